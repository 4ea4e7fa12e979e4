#pragma once

// What the pages call modes, seats, rules and mazes.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/modes/mode.hpp"

namespace pacman::client {

/// For the rules of the room or the match, whose mode the connection has checked.
[[nodiscard]] const Mode& mode_of(const Rules& rules);
/// For a name from a file or a server's list, which is shown as it is if no mode has it.
[[nodiscard]] std::string mode_title(std::string_view mode);
[[nodiscard]] std::string seat_title(const Mode& mode, std::optional<SeatId> seat);
[[nodiscard]] std::string target_title(const ModeInfo& info, int target);
/// "+10%", or "Normal".
[[nodiscard]] std::string handicap_title(int handicap);
/// The name of a rotation of mazes. An empty one is the mode's own.
[[nodiscard]] std::string rotation_title(const ModeInfo& info,
                                         const std::vector<std::string>& mazes);
/// "28x31 tiles, 244 dots."
[[nodiscard]] std::string maze_summary(const Maze& maze);
/// In the order of all_modes().
[[nodiscard]] std::vector<std::string> mode_names();

}  // namespace pacman::client
