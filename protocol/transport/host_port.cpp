#include "protocol/transport/host_port.hpp"

#include <algorithm>
#include <array>

#include <arpa/inet.h>
#include <fmt/format.h>

#include "common/base/error.hpp"
#include "common/base/spelling.hpp"
#include "common/base/whole_number.hpp"
#include "common/base/words.hpp"
#include "protocol/transport/pasted_text.hpp"

namespace pacman {
namespace {

constexpr std::size_t max_host_name_bytes = 253;

[[noreturn]] void reject_address(std::string_view text, std::string_view remedy) {
    constexpr std::size_t shown_bytes = 64;
    std::string shown{text.substr(0, shown_bytes)};
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
    throw UserError{fmt::format("\"{}\" is not an address: {}", shown, remedy)};
}

std::uint16_t read_port(std::string_view digits, std::string_view whole) {
    const std::uint16_t port = whole_number<std::uint16_t>(digits).value_or(0);
    if (port == 0) reject_address(whole, "the port must be a number from 1 to 65535");
    return port;
}

bool is_ip_text(int family, std::string_view text) {
    std::array<std::uint8_t, 16> ip{};
    return ::inet_pton(family, std::string{text}.c_str(), ip.data()) == 1;
}

std::string read_host_name(std::string_view text, std::string_view whole) {
    std::string name = lower_case(text);
    if (name.empty() || name.size() > max_host_name_bytes ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") != std::string::npos) {
        reject_address(whole, "write one like example.org, 192.168.1.5:7256 or [fd00::5]:7256");
    }
    // The system would take "192.168.1" for 192.168.0.1, which nobody means.
    if (name.find_first_not_of("0123456789.") == std::string::npos && !is_ip_text(AF_INET, name)) {
        reject_address(whole, "an IPv4 address is four numbers from 0 to 255, like 192.168.1.5");
    }
    return name;
}

/// It may end with a '%' and the name of an interface.
bool is_ipv6_text(std::string_view text) {
    const auto is_plain = [](char c) { return is_alphanumeric_or(":.%-_", c); };
    return std::ranges::all_of(text, is_plain) &&
           is_ip_text(AF_INET6, text.substr(0, text.find('%')));
}

}  // namespace

HostPort parse_host_port(std::string_view text, std::uint16_t usual_port) {
    const std::string plain = plain_text(text);
    text = trim_whitespace(plain);
    if (text.empty()) throw UserError{"no address was given: write a server's name or IP address"};
    if (is_ipv6_text(text)) return {std::string{text}, usual_port};
    if (text.find("://") != std::string_view::npos) {
        reject_address(text, "leave out the :// and what comes before it");
    }

    HostPort server{.port = usual_port};
    std::size_t host_end = std::min(text.find(':'), text.size());
    if (text.starts_with('[')) {
        const std::size_t bracket = text.find(']');
        server.host = text.substr(1, bracket - 1);
        if (bracket == std::string_view::npos || !is_ipv6_text(server.host)) {
            reject_address(text, "brackets go around an IPv6 address, like [fd00::5]:7256");
        }
        host_end = bracket + 1;
    } else if (std::ranges::count(text, ':') > 1) {
        reject_address(text, "write an IPv6 address and its port like [fd00::5]:7256");
    } else {
        server.host = read_host_name(text.substr(0, host_end), text);
    }
    if (host_end == text.size()) return server;
    if (text[host_end] != ':') reject_address(text, "put a colon before the port");
    server.port = read_port(text.substr(host_end + 1), text);
    return server;
}

std::string to_string(const HostPort& server) {
    const bool ipv6 = server.host.find(':') != std::string::npos;
    return ipv6 ? fmt::format("[{}]:{}{}", server.host, server.port, server.path)
                : fmt::format("{}:{}{}", server.host, server.port, server.path);
}

bool is_this_machine(const HostPort& server) {
    const std::string& host = server.host;
    return host == "localhost" || host == "::1" || host == "0.0.0.0" ||
           (host.starts_with("127.") && is_ip_text(AF_INET, host));
}

}  // namespace pacman
