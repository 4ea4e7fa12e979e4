#pragma once

#include <optional>
#include <string>

#include "client/backend/link.hpp"

namespace pacman::client {

/// What is known of a server that does not answer.
struct SilentServer {
    std::string server;  ///< HOST:PORT.
    Address address;     ///< The last that was tried.
    Transport transport = Transport::Auto;
    std::optional<std::string> stream_error;
    std::optional<std::string> udp_problem;  ///< Why UDP was given up, if it was.
    bool is_https = false;
    bool was_admitted = false;
    bool has_sent_hello = false;
};

/// One line with the likely cause and the remedy.
[[nodiscard]] std::string describe_silence(const SilentServer& silent);

}  // namespace pacman::client
