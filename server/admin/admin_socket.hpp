#pragma once

// Each server has a socket of its own in the data folder, admin-PORT-RANDOM.sock. It takes a line,
// {"version":1,"command":["kick","3"]}, and answers {"text":"...","json":"..."} or {"error":"..."}.

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/admin/commands.hpp"
#include "server/stream/stream.hpp"

namespace pacman::server {

/// Also clears away the sockets of servers that were killed. Null, with a warning logged, if the
/// folder cannot hold a socket.
[[nodiscard]] std::unique_ptr<StreamServer> open_admin_socket(Server& server, const Log& log,
                                                              std::chrono::seconds usual_drain);

/// Gives a command to the server that is running on this folder; `port` chooses among several.
/// Throws UserError.
[[nodiscard]] AdminAnswer ask_admin(const std::filesystem::path& data_dir,
                                    const std::optional<std::string>& port,
                                    const std::vector<std::string>& words);

}  // namespace pacman::server
