#include "server/web/options.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/base/error.hpp"
#include "common/base/spelling.hpp"
#include "common/base/whole_number.hpp"
#include "common/base/words.hpp"
#include "protocol/net/interfaces.hpp"
#include "protocol/net/resolve.hpp"
#include "protocol/transport/invitation.hpp"

namespace pacman::server {
namespace {

constexpr int ipv6_bits = 128;
constexpr int ipv4_bits = 32;

}  // namespace

PublicUrl parse_public_url(std::string_view text) {
    text = trim_whitespace(text);
    const std::string lower = lower_case(text);
    if ((!lower.starts_with("http://") && !lower.starts_with("https://")) ||
        text.find_first_of("?# \t\r\n\"<>()|") != std::string_view::npos) {
        throw UserError{
            fmt::format("{} is not valid; give a URL such as https://example.org/pacman/, with no "
                        "? or # after it",
                        in_quotes(text))};
    }
    ServerUrl url = parse_invitation(text).url;
    std::string prefix = std::exchange(url.server.path, {});
    std::string origin = to_string(url);
    origin.pop_back();
    return {std::move(origin), std::move(prefix)};
}

bool AddressRange::contains(const Address& address) const {
    return has_prefix(address, first, prefix_bits);
}

AddressRange parse_address_range(std::string_view text) {
    text = trim_whitespace(text);
    const std::size_t slash = text.find('/');
    if (const std::optional<Address> address = parse_ip(text.substr(0, slash))) {
        const int width = is_ipv4(*address) ? ipv4_bits : ipv6_bits;
        if (slash == std::string_view::npos) return {*address, width};
        const int bits = whole_number<int>(text.substr(slash + 1)).value_or(-1);
        if (bits >= 0 && bits <= width) return {*address, bits};
    }
    throw UserError{fmt::format(
        "{} is not valid; give an IP address, or a range such as 172.16.0.0/12", in_quotes(text))};
}

}  // namespace pacman::server
