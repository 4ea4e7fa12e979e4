#pragma once

// What a request to the game's port says, and how much of it to believe.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/web/options.hpp"

namespace pacman::server {

/// A GET or a HEAD. A header that is missing is empty, and one that is repeated has its values
/// joined with commas.
struct WebRequest {
    std::string path;   ///< Not percent-decoded.
    std::string query;  ///< With its '?'.
    std::string host;
    std::string origin;
    std::string accept_encoding;
    std::string if_none_match;
    std::string forwarded_for;
    std::string forwarded_host;
    std::string forwarded_proto;
    bool has_other_proxy_header = false;  ///< Forwarded, Via or X-Real-IP.
};

[[nodiscard]] bool is_trusted(const Address& peer, std::span<const AddressRange> proxies);

/// The peer itself or, if it is a trusted proxy, the last address in X-Forwarded-For that is not.
/// Anything before that is the client's own claim.
[[nodiscard]] Address real_address(const Address& peer, std::string_view forwarded_for,
                                   std::span<const AddressRange> proxies);

/// The last address in X-Forwarded-For, or else the peer. A page cannot forge it for a WebSocket,
/// but any other program can.
[[nodiscard]] Address claimed_address(const Address& peer, std::string_view forwarded_for);

/// Whether a proxy or a tunnel hides who made the request. One that adds no header, as a plain TCP
/// tunnel, is told only by a Host that is not this machine's, which its client could forge.
[[nodiscard]] bool is_proxied(const Address& peer, const WebRequest& request,
                              std::span<const AddressRange> proxies);

/// Whether a WebSocket is opened by this server's own page, or by a program that is no browser.
[[nodiscard]] bool is_same_origin(const WebRequest& request, const WebOptions& options);

/// The trimmed items of a comma-separated list, without empty ones.
[[nodiscard]] std::vector<std::string_view> list_items(std::string_view header);

}  // namespace pacman::server
