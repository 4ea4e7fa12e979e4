#include "server/store/sanction.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/base/words.hpp"
#include "protocol/net/resolve.hpp"
#include "protocol/transport/keys.hpp"

namespace pacman::server {

std::optional<std::string> parse_target(std::string_view text) {
    if (const auto key = public_key_from_hex(text)) return to_hex(*key);
    const bool is_prefix = text.ends_with("/64");
    const auto address = parse_ip(is_prefix ? text.substr(0, text.rfind('/')) : text);
    if (!address || (is_prefix && is_ipv4(*address))) return std::nullopt;
    return to_string(host_of(*address));
}

Sanctions parse_bans_file(std::string_view text, std::string_view file) {
    Sanctions bans;
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
        ++number;
        const std::vector<std::string> words = split_words(line);
        if (words.empty()) continue;
        const std::optional<std::string> target = parse_target(words.front());
        const auto reason = std::span{words}.subspan(1);
        if (!target || std::ranges::any_of(reason, [](const auto& word) {
                return parse_target(word).has_value();
            })) {
            throw UserError{
                fmt::format("{}:{}: a line is one key, address or IPv6 /64, with no "
                            "port, and then an optional reason",
                            file, number)};
        }
        bans[*target] = {.reason = joined(reason, " ")};
    }
    return bans;
}

}  // namespace pacman::server
