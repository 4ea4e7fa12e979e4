#include "server/web/request.hpp"

#include <algorithm>

#include "common/base/error.hpp"
#include "common/base/spelling.hpp"
#include "common/base/words.hpp"
#include "protocol/net/resolve.hpp"

namespace pacman::server {
namespace {

/// Some proxies write a port after the address.
std::optional<Address> parse_forwarded(std::string_view item) {
    if (const std::optional<Address> address = parse_ip(item)) return address;
    return parse_ip(item.substr(0, item.rfind(':')));
}

/// What the proxy nearest to the browser wrote.
std::string first_item(std::string_view header) {
    const std::vector<std::string_view> items = list_items(header);
    return items.empty() ? "" : lower_case(items.front());
}

bool names_this_machine(std::string_view host_header) {
    try {
        const HostPort named = parse_host_port(host_header);
        return is_this_machine(named) || named.host.ends_with(".local") ||
               named.host.find_first_of(".:") == std::string::npos;
    } catch (const UserError&) {
        return false;
    }
}

}  // namespace

bool is_trusted(const Address& peer, std::span<const AddressRange> proxies) {
    return std::ranges::any_of(proxies, [&](const auto& range) { return range.contains(peer); });
}

Address real_address(const Address& peer, std::string_view forwarded_for,
                     std::span<const AddressRange> proxies) {
    Address address = peer;
    std::vector<std::string_view> hops = list_items(forwarded_for);
    for (; !hops.empty() && is_trusted(address, proxies); hops.pop_back()) {
        const std::optional<Address> hop = parse_forwarded(hops.back());
        if (!hop) break;
        address = {hop->ip, peer.port};
    }
    return address;
}

Address claimed_address(const Address& peer, std::string_view forwarded_for) {
    const std::vector<std::string_view> hops = list_items(forwarded_for);
    return hops.empty() ? peer : parse_forwarded(hops.back()).value_or(peer);
}

bool is_proxied(const Address& peer, const WebRequest& request,
                std::span<const AddressRange> proxies) {
    if (real_address(peer, request.forwarded_for, proxies).ip != peer.ip) return false;
    return !request.forwarded_for.empty() || !request.forwarded_host.empty() ||
           !request.forwarded_proto.empty() || request.has_other_proxy_header ||
           (is_loopback(peer) && !names_this_machine(request.host));
}

// A page cannot set headers on a WebSocket, and any other program can leave Origin out. So the
// X-Forwarded headers need no trusted proxy here, and a tunnel works with no settings.
bool is_same_origin(const WebRequest& request, const WebOptions& options) {
    const std::string origin = lower_case(request.origin);
    if (origin.empty() || (options.public_url && origin == options.public_url->origin)) return true;

    const bool is_secure = origin.starts_with("https://");
    if (!is_secure && !origin.starts_with("http://")) return false;
    if (!is_secure && first_item(request.forwarded_proto) == "https") return false;
    const std::string authority = origin.substr(origin.find('/') + 2);
    const std::string with_usual_port = authority + (is_secure ? ":443" : ":80");
    const auto matches = [&](const std::string& host) {
        return !host.empty() && (host == authority || host == with_usual_port);
    };
    return matches(lower_case(request.host)) || matches(first_item(request.forwarded_host));
}

std::vector<std::string_view> list_items(std::string_view header) {
    std::vector<std::string_view> items;
    while (!header.empty()) {
        const std::size_t end = std::min(header.find(','), header.size());
        const std::string_view item = trim_whitespace(header.substr(0, end));
        if (!item.empty()) items.push_back(item);
        header.remove_prefix(std::min(end + 1, header.size()));
    }
    return items;
}

}  // namespace pacman::server
