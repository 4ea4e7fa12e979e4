#pragma once

#include <optional>

#include "client/netcode/scene.hpp"
#include "protocol/messages/control.hpp"

namespace pacman::client {

/// What the server has told us outside the match itself.
struct Lobby {
    std::optional<notice::Welcome> welcome;
    std::optional<notice::RoomList> rooms;
    std::optional<notice::ScoreList> scores;
    std::optional<notice::RoomState> room;  ///< Nothing while we are in none.
    std::optional<Time> starts_at;          ///< The end of the room's countdown.
    std::optional<notice::MazeMenu> maze_menu;
    MazePtr preview;
    std::optional<notice::MatchResult> result;

    /// Null while we are in no room.
    [[nodiscard]] const Member* me() const;
    [[nodiscard]] SeatNames seat_names() const;
};

}  // namespace pacman::client
