#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/transport/address.hpp"

namespace pacman::server {

/// Where players' browsers find the page, when a proxy or a tunnel is in between.
struct PublicUrl {
    std::string origin;  ///< As a browser writes it: lower case, and with no default port.
    std::string prefix;  ///< "/pacman", with no last slash; empty for the root.

    [[nodiscard]] std::string text() const { return origin + prefix + '/'; }
};

/// Reads http[s]://HOST[:PORT][/PATH]. Throws UserError.
[[nodiscard]] PublicUrl parse_public_url(std::string_view text);

struct AddressRange {
    Address first;
    int prefix_bits = 0;

    [[nodiscard]] bool contains(const Address& address) const;
};

/// Reads ADDRESS or ADDRESS/BITS. Throws UserError.
[[nodiscard]] AddressRange parse_address_range(std::string_view text);

struct WebOptions {
    bool enabled = true;
    std::filesystem::path folder;  ///< Of the browser client. Empty to look beside the program.
    std::optional<PublicUrl> public_url;
    std::vector<AddressRange> trusted_proxies;
    std::vector<std::string> allowed_hosts;  ///< In lower case.
};

}  // namespace pacman::server
