#include "protocol/transport/address.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>

namespace pacman {
namespace {

constexpr std::size_t ipv4_offset = 12;
constexpr std::size_t ipv6_groups = 8;
constexpr std::size_t subscriber_prefix_bytes = 8;

unsigned group_of(const Address& address, std::size_t index) {
    return address.ip[2 * index] * 256U + address.ip[2 * index + 1];
}

/// The short form: the first of the longest runs of two or more zero groups becomes "::".
std::string ipv6_text(const Address& address) {
    std::size_t gap = ipv6_groups;
    std::size_t gap_length = 1;
    for (std::size_t i = 0, run = 0; i < ipv6_groups; ++i) {
        run = group_of(address, i) == 0 ? run + 1 : 0;
        if (run > gap_length) {
            gap = i + 1 - run;
            gap_length = run;
        }
    }
    std::string text;
    for (std::size_t i = 0; i < ipv6_groups; ++i) {
        if (i == gap) text += "::";
        if (i >= gap && i < gap + gap_length) continue;
        if (!text.empty() && text.back() != ':') text += ':';
        std::array<char, 4> digits{};
        char* const first = digits.data();
        text.append(first, std::to_chars(first, first + 4, group_of(address, i), 16).ptr);
    }
    if (address.scope != 0) text += "%" + std::to_string(address.scope);
    return text;
}

}  // namespace

bool is_ipv4(const Address& address) {
    constexpr Address mapped = ipv4_address({});
    return std::equal(mapped.ip.begin(), mapped.ip.begin() + ipv4_offset, address.ip.begin());
}

bool is_loopback(const Address& address) {
    if (is_ipv4(address)) return address.ip[ipv4_offset] == 127;
    return address.ip ==
           std::array<std::uint8_t, 16>{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
}

std::string ip_to_string(const Address& address) {
    if (!is_ipv4(address)) return ipv6_text(address);
    std::string text;
    for (std::size_t i = ipv4_offset; i < address.ip.size(); ++i) {
        text += (text.empty() ? "" : ".") + std::to_string(address.ip[i]);
    }
    return text;
}

std::string to_string(const Address& address) {
    const std::string ip = ip_to_string(address);
    return (is_ipv4(address) ? ip : "[" + ip + "]") + ":" + std::to_string(address.port);
}

Host host_of(const Address& address) {
    Host host{address.ip};
    if (!is_ipv4(address)) {
        std::fill(host.prefix.begin() + subscriber_prefix_bytes, host.prefix.end(), 0);
    }
    return host;
}

std::string to_string(const Host& host) {
    const Address address{host.prefix};
    return ip_to_string(address) + (is_ipv4(address) ? "" : "/64");
}

}  // namespace pacman
