#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>

namespace pacman {

/// An IP address and a UDP port. IPv4 is held in its IPv6-mapped form, ::ffff:a.b.c.d.
struct Address {
    std::array<std::uint8_t, 16> ip{};
    std::uint16_t port = 0;
    std::uint32_t scope = 0;  ///< The interface of a link-local IPv6 address.

    auto operator<=>(const Address&) const = default;
};

constexpr Address ipv4_address(std::array<std::uint8_t, 4> ip, std::uint16_t port = 0) {
    return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, ip[0], ip[1], ip[2], ip[3]}, port};
}

[[nodiscard]] bool is_ipv4(const Address& address);
[[nodiscard]] bool is_loopback(const Address& address);

/// "192.0.2.1" or "2001:db8::1".
[[nodiscard]] std::string ip_to_string(const Address& address);
/// "192.0.2.1:7256" or "[2001:db8::1]:7256".
[[nodiscard]] std::string to_string(const Address& address);

/// The address prefix that limits and bans apply to: an IPv4 address, or an IPv6 /64, since one
/// subscriber is given a whole /64.
struct Host {
    std::array<std::uint8_t, 16> prefix{};

    auto operator<=>(const Host&) const = default;
};

[[nodiscard]] Host host_of(const Address& address);
/// "192.0.2.1" or "2001:db8::/64".
[[nodiscard]] std::string to_string(const Host& host);

/// The two ends of a datagram. A server with several addresses must answer from the one it was
/// reached on, or the client's router drops the answer.
struct Path {
    Address remote;
    Address local;  ///< All zeros leaves the choice to the system. Its port is unused.
    /// The server's number for the WebSocket that carries it; zero for UDP.
    std::uint64_t websocket = 0;
    bool is_proxied = false;  ///< That WebSocket came through a proxy or a tunnel.

    bool operator==(const Path&) const = default;
};

}  // namespace pacman
