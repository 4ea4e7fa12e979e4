#pragma once

#include <filesystem>

#include "protocol/transport/host_port.hpp"

namespace pacman::server {

// Each prints its answer and throws UserError.

/// `pacman-server status`: asks a server over UDP.
void print_status(const HostPort& where, bool json);

/// `pacman-server scores`: reads the store, whether or not a server is using it.
void print_scores(const std::filesystem::path& data_dir, bool json, bool custom);

}  // namespace pacman::server
