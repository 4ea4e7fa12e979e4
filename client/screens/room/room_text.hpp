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
[[nodiscard]] bool has_uploaded_maze(const RoomSettings& settings);
/// That of the room's next match. An uploaded maze is marked, since it can have any name.
[[nodiscard]] std::string maze_title(const Lobby& lobby);
/// Null if nobody in the room has that id.
[[nodiscard]] const Member* find_member(const notice::RoomState& room, PlayerId id);
/// Whether every member plays at this computer.
[[nodiscard]] bool has_room_to_itself(const Lobby& lobby);
/// Whether any player at this computer has a seat.
[[nodiscard]] bool has_local_seat(const Lobby& lobby);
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
/// Whole seconds, rounded up, while there is a countdown.
[[nodiscard]] std::optional<int> seconds_to_start(const Lobby& lobby, Time now);

}  // namespace pacman::client
