#include "platform/host_port.hpp"

namespace pacman {

std::string to_string(const HostPort& server) {
    const bool ipv6 = server.host.find(':') != std::string::npos;
    return (ipv6 ? "[" + server.host + "]" : server.host) + ":" + std::to_string(server.port);
}

}  // namespace pacman
