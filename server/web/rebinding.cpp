#include "server/web/rebinding.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "common/base/error.hpp"
#include "protocol/net/resolve.hpp"
#include "protocol/transport/invitation.hpp"

namespace pacman::server {
namespace {

/// Only a network's own resolver answers for these.
constexpr std::array<std::string_view, 7> private_domains{
    ".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal"};

bool is_strangers_name(std::string_view page_host, std::span<const std::string> own_names) {
    try {
        const std::string name = parse_host_port(page_host).host;
        const auto is_under = [&](std::string_view domain) { return name.ends_with(domain); };
        return name.find('.') != std::string::npos && !parse_ip(name) &&
               std::ranges::none_of(private_domains, is_under) &&
               std::ranges::count(own_names, name) == 0;
    } catch (const UserError&) {
        return true;
    }
}

/// Docker and Podman each leave a file to say so.
bool runs_in_container() {
    std::error_code unknown;
    return std::filesystem::exists("/.dockerenv", unknown) ||
           std::filesystem::exists("/run/.containerenv", unknown);
}

}  // namespace

bool RebindingRules::suspects(std::string_view page_host, const Address& peer,
                              std::span<const NetworkInterface> interfaces) const {
    if (page_host.empty() || !is_strangers_name(page_host, names)) return false;
    if (is_loopback(peer)) return true;
    // Routers and rootless engines forward the public under these addresses. Such a server may be
    // public under any name, until its host gives one.
    const bool is_forwarder =
        is_gateway(peer, interfaces) || (is_in_container && is_own_address(peer, interfaces));
    if (is_forwarder) return !names.empty();
    return !is_public(peer) || is_on_own_network(peer, interfaces);
}

RebindingGuard::RebindingGuard(const WebOptions& options)
    : rules_{options.allowed_hosts, runs_in_container()} {
    if (!options.public_url) return;
    rules_.names.push_back(parse_invitation(options.public_url->origin).url.server.host);
}

bool RebindingGuard::suspects(std::string_view page_host, const Address& peer, Time now) {
    return rules_.suspects(page_host, peer, networks_.interfaces(now));
}

}  // namespace pacman::server
