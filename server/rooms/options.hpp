#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/rules.hpp"
#include "common/maze/maze.hpp"
#include "common/modes/maze_choice.hpp"
#include "protocol/messages/ids.hpp"
#include "protocol/transport/address.hpp"
#include "protocol/transport/limits.hpp"

namespace pacman::server {

struct GameOptions {
    std::string name = "Pac-Man";
    std::string password;  ///< Empty for none.
    std::string welcome;   ///< Shown to each player who joins; empty for nothing.
    /// Shown to each player who joins a room as its owner; empty for nothing.
    std::string owner_notice;
    bool logs_chat = false;
    /// Matches are seeded with this and counting; with none, at random.
    std::optional<std::uint32_t> seed;
    Rules rules;  ///< Of new rooms.
    /// The rotation of new rooms; empty for the mode's own. Null stands for a generated maze.
    std::vector<MazePtr> mazes;
    /// What new rooms start with instead, as if their owner had picked it.
    MazeChoice first_choice;
    bool takes_uploads = true;
    int max_uploaded_tiles = 100'000;  ///< Of all the uploaded mazes that rooms hold.
    /// For the maze of the day. If empty, it is always 1970.
    std::function<std::chrono::sys_seconds()> utc_now;
    int max_rooms = 1000;
    /// From one player, after a burst of five. Zero is no limit.
    int chats_per_second = 1;
    TransportLimits limits;
    /// Hosted from a client. Outside its own networks, only the invited get an answer.
    bool is_home_computer = false;
    /// For a home computer. If empty, only loopback is its own.
    std::function<bool(const Address&)> is_own_network;
    /// A client whose Hello has this is the server's host.
    std::optional<Token> host_token;
    std::string public_url;   ///< What invitations start with; empty if the host has not said.
    std::string lan_url;      ///< Where its own network reaches it; empty if nowhere.
    bool lacks_page = false;  ///< Its links open no browser client.
    /// Takes one line at a time, at a limited rate. Players' text in it is tidy.
    std::function<void(std::string_view)> log;
};

/// A dropped player's seat is kept this long after the connection times out.
inline constexpr std::chrono::seconds reconnect_window{60};

}  // namespace pacman::server
