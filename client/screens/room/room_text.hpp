#pragma once

// The text that the pages show for a room's values.

#include <string>
#include <vector>

#include "client/netcode/lobby.hpp"

namespace pacman::client {

/// "Ann", "Ann and Bob", "Ann and 2 others".
[[nodiscard]] std::string listed_briefly(const std::vector<std::string>& names);
/// "23 ms", or "away".
[[nodiscard]] std::string ping_text(const Member& member);
/// That of the room's next match. An uploaded maze is marked, since it can have any name.
[[nodiscard]] std::string maze_title(const Lobby& lobby);
/// The name of the room's owner.
[[nodiscard]] std::string owner_name(const notice::RoomState& room);
/// "Ann, Bob, Cat".
[[nodiscard]] std::string member_list(const notice::RoomState& room);
/// Those who have no seat.
[[nodiscard]] std::vector<std::string> spectator_names(const notice::RoomState& room);
/// Whom the room is waiting for, or how soon it starts.
[[nodiscard]] std::string start_status(const Lobby& lobby, Time now);
/// The next match's mode and maze, and who sits it out.
[[nodiscard]] std::string next_match_text(const Lobby& lobby);

}  // namespace pacman::client
