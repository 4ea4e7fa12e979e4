#include "client/backend/desktop/udp_browser.hpp"

#include <algorithm>

#include "client/hosting/hosting.hpp"
#include "common/base/error.hpp"
#include "common/system/background.hpp"
#include "protocol/net/interfaces.hpp"

namespace pacman::client {
namespace {

constexpr std::chrono::seconds ask_interval{1};
constexpr std::chrono::seconds gone_after{4};
constexpr std::size_t max_lan_servers = 64;
/// The two sockets take turns to be waited on, which bounds the error of a ping.
constexpr std::chrono::milliseconds wait_slice{2};

std::vector<Address> addresses_of(const HostPort& server) {
    try {
        return resolve(server);
    } catch (const UserError&) {
        return {};  // It is listed as silent, and choosing it gives the reason.
    }
}

}  // namespace

UdpBrowser::UdpBrowser(const std::vector<HostPort>& recent) {
    for (const NetworkInterface& own : network_interfaces()) own_addresses_.push_back(own.address);
    for (const HostPort& server : recent) {
        recent_.push_back({{server}, in_background([server] { return addresses_of(server); })});
    }
}

void UdpBrowser::refresh_list(Time now) {
    for (Recent& recent : recent_) {
        if (now - recent.listed.heard_at > gone_after) recent.listed.status.reset();
        if (!is_ready(recent.lookup)) continue;
        recent.addresses = recent.lookup.get();
        next_ask_ = now;
    }
    std::erase_if(lan_, [&](const ListedServer& each) { return now - each.heard_at > gone_after; });
}

void UdpBrowser::listen_until(Time deadline) {
    // Asked from here, the answers are timed as they come and not after a frame is drawn.
    Time now = Time::clock::now();
    refresh_list(now);
    collect(now);
    if (now >= next_ask_) ask(now);
    while (now < deadline) {
        if (!lan_prober_.wait_until(now)) {
            recent_prober_.wait_until(std::min(deadline, now + wait_slice));
        }
        now = Time::clock::now();
        collect(now);
    }
}

void UdpBrowser::ask(Time now) {
    next_ask_ = now + ask_interval;
    for (int i = 0; i < usual_ports; ++i) {
        lan_prober_.ask_lan(static_cast<std::uint16_t>(default_port + i), now);
    }
    for (const Recent& recent : recent_) {
        for (const Address& address : recent.addresses) recent_prober_.ask(address, now);
    }
}

void UdpBrowser::collect(Time now) {
    for (const ProbeAnswer& answer : lan_prober_.collect(now)) {
        if (const auto status = read_status(answer.status.payload))
            found_on_lan(answer, *status, now);
    }
    for (const ProbeAnswer& answer : recent_prober_.collect(now)) {
        for (Recent& recent : recent_) {
            if (std::ranges::count(recent.addresses, answer.address) == 0) continue;
            recent.listed = {recent.listed.server, false, read_status(answer.status.payload),
                             answer.ping, now};
        }
    }
}

void UdpBrowser::found_on_lan(const ProbeAnswer& answer, const ServerStatus& status, Time now) {
    const auto is_here = [&](const Address& address) {
        return is_loopback(address) ||
               std::ranges::count(own_addresses_, address.ip, &Address::ip) > 0;
    };
    const HostPort server{ip_to_string(answer.address), answer.address.port};
    // A server on this machine answers at each of its addresses.
    const auto known = std::ranges::find_if(lan_, [&](const ListedServer& other) {
        const bool both_here =
            is_here(answer.address) && is_here(parse_ip(other.server.host).value_or(Address{}));
        return other.server == server || (both_here && other.server.port == server.port);
    });
    if (known != lan_.end()) {
        *known = {known->server, true, status, answer.ping, now};
    } else if (lan_.size() < max_lan_servers) {
        lan_.push_back({server, true, status, answer.ping, now});
    }
}

std::vector<ListedServer> UdpBrowser::servers() const {
    std::vector<ListedServer> all = lan_;
    for (const Recent& recent : recent_) {
        if (std::ranges::count(lan_, recent.listed.server, &ListedServer::server) > 0) continue;
        all.push_back(recent.listed);
    }
    return all;
}

}  // namespace pacman::client
