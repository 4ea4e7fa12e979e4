#include "protocol/net/interfaces.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string_view>
#include <tuple>

namespace pacman {
namespace {

constexpr int ipv4_mapped_prefix_bits = 96;

bool is_link_local(const Address& address) {
    return has_prefix(address, ipv4_address({169, 254}), 16) ||
           has_prefix(address, {{0xfe, 0x80}}, 10);
}

bool is_named(const NetworkInterface& found, std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](auto start) { return found.name.starts_with(start); });
}

bool is_vpn(const NetworkInterface& found) {
    return found.is_point_to_point ||
           is_named(found, {"tun", "tap", "wg", "zt", "ham", "vpn", "TAP-", "ZeroTier",
                            "LogMeIn Hamachi", "Famatech Radmin"});
}

/// A bridge with a gateway joins the real network, whatever its name.
bool is_guest_bridge(const NetworkInterface& found) {
    return !found.gateway && is_named(found, {"docker", "br-", "virbr", "podman", "cni", "flannel",
                                              "lxc", "lxd", "incus", "vbox", "vmnet", "waydroid",
                                              "Hyper-V Virtual", "VirtualBox", "VMware Virtual"});
}

/// The lower the rank, the likelier it is the network that the host's friends are on.
int lan_rank(const Address& address) {
    if (is_link_local(address)) return 4;
    if (!is_ipv4(address)) return 3;
    if (is_public_ipv4(address)) return 2;
    return has_prefix(address, ipv4_address({192, 168}), 16) ? 0 : 1;
}

}  // namespace

bool has_prefix(const Address& address, const Address& network, int length) {
    if (is_ipv4(address) != is_ipv4(network)) return false;
    const int bits = is_ipv4(network) ? ipv4_mapped_prefix_bits + length : length;
    for (int bit = 0; bit < bits; ++bit) {
        if (((address.ip[bit / 8] ^ network.ip[bit / 8]) & (0x80 >> bit % 8)) != 0) return false;
    }
    return true;
}

bool is_wildcard(const Address& bound) {
    return bound.ip == Address{}.ip || bound.ip == ipv4_address({}).ip;
}

Address local_address_of(const Address& bound) {
    return is_wildcard(bound) ? ipv4_address({127, 0, 0, 1}, bound.port) : bound;
}

std::optional<NetworkInterface> interface_for_friends(
    std::span<const NetworkInterface> interfaces) {
    const auto rank = [](const NetworkInterface& found) {
        return std::tuple{is_guest_bridge(found), is_vpn(found), !found.gateway,
                          lan_rank(found.address), found.address};
    };
    const auto best = std::ranges::min_element(interfaces, {}, rank);
    if (best == interfaces.end() || is_guest_bridge(*best)) return std::nullopt;
    return *best;
}

std::optional<Address> address_for_friends() {
    const std::optional<NetworkInterface> found = interface_for_friends(network_interfaces());
    return found ? std::optional{found->address} : std::nullopt;
}

std::vector<Address> broadcast_addresses() {
    std::vector<Address> addresses;
    for (const NetworkInterface& found : network_interfaces()) {
        // A subnet of one or two addresses has no room for one.
        if (!is_ipv4(found.address) || found.is_point_to_point || found.prefix_length > 30)
            continue;
        Address all = found.address;
        for (int bit = ipv4_mapped_prefix_bits + found.prefix_length; bit < 128; ++bit) {
            all.ip[bit / 8] |= static_cast<std::uint8_t>(0x80 >> bit % 8);
        }
        if (std::ranges::count(addresses, all) == 0) addresses.push_back(all);
    }
    return addresses;
}

bool is_in_subnet(const Address& address, const NetworkInterface& subnet) {
    // DHCPv6 gives out a /128, though the link is a /64.
    const int length =
        is_ipv4(subnet.address) ? subnet.prefix_length : std::min(subnet.prefix_length, 64);
    return has_prefix(address, subnet.address, length);
}

bool is_public_ipv4(const Address& address) {
    struct Block {
        std::array<std::uint8_t, 4> ip;
        int length;
    };
    constexpr std::array<Block, 10> reserved{{{{0}, 8},
                                              {{10}, 8},
                                              {{100, 64}, 10},
                                              {{127}, 8},
                                              {{169, 254}, 16},
                                              {{172, 16}, 12},
                                              {{192, 0, 0}, 24},
                                              {{192, 168}, 16},
                                              {{198, 18}, 15},
                                              {{224}, 3}}};
    return is_ipv4(address) && std::ranges::none_of(reserved, [&](const Block& block) {
               return has_prefix(address, ipv4_address(block.ip), block.length);
           });
}

bool is_public(const Address& address) {
    return is_public_ipv4(address) || has_prefix(address, {{0x20}}, 3);
}

bool is_own_address(const Address& peer, std::span<const NetworkInterface> interfaces) {
    const auto has_it = [&](const NetworkInterface& own) { return own.address.ip == peer.ip; };
    return is_loopback(peer) || std::ranges::any_of(interfaces, has_it);
}

bool is_gateway(const Address& peer, std::span<const NetworkInterface> interfaces) {
    return std::ranges::any_of(interfaces, [&](const NetworkInterface& own) {
        return own.gateway && own.gateway->ip == peer.ip;
    });
}

bool is_on_own_network(const Address& peer, std::span<const NetworkInterface> interfaces) {
    const auto is_neighbour = [&](const NetworkInterface& own) {
        return !own.is_point_to_point && is_in_subnet(peer, own);
    };
    if (is_gateway(peer, interfaces)) return false;
    return is_own_address(peer, interfaces) || is_link_local(peer) ||
           std::ranges::any_of(interfaces, is_neighbour);
}

std::span<const NetworkInterface> OwnNetworks::interfaces(Time now) {
    if (!read_at_ || now - *read_at_ >= std::chrono::seconds{1}) {
        interfaces_ = network_interfaces();
        read_at_ = now;
    }
    return interfaces_;
}

}  // namespace pacman
