#pragma once

// Each server has a socket of its own in the data folder, admin-PORT-RANDOM.sock. It takes a line,
// {"version":2,"command":["kick","3"]}, and answers {"text":"...","json":"..."} or {"error":"..."}.
// With no command, it answers {"ip":"::","port":7256}.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "protocol/net/line_socket.hpp"
#include "server/admin/commands.hpp"

namespace pacman::server {

/// A running server's end.
class AdminSocket {
public:
    /// Also removes the sockets of servers that were killed. Logs a warning if the folder cannot
    /// hold a socket.
    AdminSocket(Server& server, const Log& log, std::chrono::seconds usual_drain);

private:
    std::optional<LineServer> listener_;
};

[[nodiscard]] bool has_running_server(const std::filesystem::path& data_dir);

/// Where the server that is running on this folder is bound; `port` chooses among several. Nothing
/// if there is none. Throws UserError.
[[nodiscard]] std::optional<Address> running_address(const std::filesystem::path& data_dir,
                                                     std::uint16_t port);

/// Gives a command to the server that is running on this folder; `port` chooses among several.
/// Throws UserError.
[[nodiscard]] AdminAnswer ask_admin(const std::filesystem::path& data_dir,
                                    const std::optional<std::string>& port,
                                    const AdminRequest& request);

}  // namespace pacman::server
