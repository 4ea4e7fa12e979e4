#pragma once

// This machine's networks. Only network_interfaces() asks the system; the choices are pure.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/game/time.hpp"
#include "protocol/transport/address.hpp"

namespace pacman {

/// One address of an interface. Its ports are zero.
struct NetworkInterface {
    std::string name;  ///< On Windows, its description.
    Address address;
    int prefix_length = 0;  ///< Up to 32 for IPv4, and 128 for IPv6.
    bool is_point_to_point = false;
    std::optional<Address> gateway;  ///< The router of an IPv4 default route on this interface.
};

/// Those that are running, without loopback and link-local IPv6.
[[nodiscard]] std::vector<NetworkInterface> network_interfaces();

/// The one on the home or office network. A VPN is the last resort, even if it has the default
/// route, and a bridge to containers or virtual machines is never chosen.
[[nodiscard]] std::optional<NetworkInterface> interface_for_friends(
    std::span<const NetworkInterface> interfaces);
/// The address of this machine's interface_for_friends().
[[nodiscard]] std::optional<Address> address_for_friends();

/// The IPv4 broadcast address of each of this machine's networks that has one.
[[nodiscard]] std::vector<Address> broadcast_addresses();

/// Whether a socket bound to it listens on all of this machine's addresses.
[[nodiscard]] bool is_wildcard(const Address& bound);
/// Where a program on this machine reaches a socket, with its port.
[[nodiscard]] Address local_address_of(const Address& bound);

/// Whether both are of one family and share their first `length` bits, of IPv4's 32 or IPv6's 128.
[[nodiscard]] bool has_prefix(const Address& address, const Address& network, int length);
[[nodiscard]] bool is_in_subnet(const Address& address, const NetworkInterface& subnet);
/// False for an IPv4 address that the internet cannot reach: private, carrier-grade NAT and so on.
[[nodiscard]] bool is_public_ipv4(const Address& address);
/// The same for either family.
[[nodiscard]] bool is_public(const Address& address);

/// Loopback, or the address of one of the interfaces.
[[nodiscard]] bool is_own_address(const Address& peer,
                                  std::span<const NetworkInterface> interfaces);
[[nodiscard]] bool is_gateway(const Address& peer, std::span<const NetworkInterface> interfaces);

/// True for this machine and its neighbours. A point-to-point VPN's subnet does not count, since
/// strangers share it. Nor does the router, since some forward outsiders under their own address.
[[nodiscard]] bool is_on_own_network(const Address& peer,
                                     std::span<const NetworkInterface> interfaces);

/// This machine's interfaces, read at most once a second.
class OwnNetworks {
public:
    [[nodiscard]] std::span<const NetworkInterface> interfaces(Time now);

private:
    std::vector<NetworkInterface> interfaces_;
    std::optional<Time> read_at_;
};

}  // namespace pacman
