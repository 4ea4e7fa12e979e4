#pragma once

// The admin thread's view of who is on the server.

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/app/server.hpp"

namespace pacman::server {

/// A player who is here, or who left in the last day.
struct KnownPlayer {
    PlayerId id{};
    std::string name;
    std::string key;      ///< In hex.
    std::string host;     ///< What a ban of their address would cover.
    std::string address;  ///< Empty once they have left.
    std::string room;
    bool is_connected = false;
    std::chrono::milliseconds ping{};
    std::optional<std::chrono::sys_seconds> left_at;
    PlayerId client{};  ///< The same for players who share a connection.
    /// No player, but it can be kicked and banned as one.
    bool is_party_screen = false;
    /// `host` is a private address, such as a local proxy's, and may stand for any number of
    /// people.
    bool is_address_hidden = false;
};

/// Runs `work` on the loop's thread and waits for it. It may outlast a call that throws UserError
/// for a stuck loop, so it must own all that it uses.
void run_on_loop(Server& server, std::function<void(GameServer&)> work);

/// Those who are here by client, and then those who have left, latest first.
[[nodiscard]] std::vector<KnownPlayer> known_players(Server& server);

}  // namespace pacman::server
