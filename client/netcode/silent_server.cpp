#include "client/netcode/silent_server.hpp"

#include <fmt/core.h>

namespace pacman::client {
namespace {

std::string what_to_check(std::string_view port) {
    return fmt::format(
        "Check the address, that the server is running, and that firewalls and routers let {} "
        "through.",
        port);
}

}  // namespace

std::string describe_silence(const SilentServer& silent) {
    const std::string stream_error = silent.stream_error.value_or("no answer");
    if (silent.udp_problem) {
        return fmt::format("{} Its WebSocket failed too ({}).", *silent.udp_problem, stream_error);
    }
    const bool is_stream = silent.transport == Transport::WebSocket;
    const std::string server = is_stream
                                   ? silent.server
                                   : fmt::format("{} ({}, UDP port {})", silent.server,
                                                 ip_to_string(silent.address), silent.address.port);
    if (silent.was_admitted) {
        return fmt::format(
            "Lost the connection to {}. The server may have stopped, or the network may be down.",
            server);
    }
    if (is_stream && (!silent.has_sent_hello || silent.stream_error)) {
        return fmt::format("Cannot reach {} by WebSocket ({}). {}", server, stream_error,
                           what_to_check("that TCP port"));
    }
    if (silent.transport == Transport::Auto && silent.is_https && !silent.has_sent_hello) {
        return fmt::format(
            "This program cannot use https, and {} does not answer directly. Open the link in a "
            "browser.",
            silent.server);
    }
    if (silent.transport == Transport::Auto) {
        return fmt::format("No answer from {}, nor by WebSocket on that TCP port ({}). {}", server,
                           stream_error, what_to_check("the port"));
    }
    if (silent.has_sent_hello) {
        return fmt::format("{} has not let us in yet. After wrong passwords it takes longer.",
                           server);
    }
    return fmt::format("No answer from {}. {}", server, what_to_check("that UDP port"));
}

}  // namespace pacman::client
