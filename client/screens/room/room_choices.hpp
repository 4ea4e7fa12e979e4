#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/ui/page.hpp"
#include "common/modes/mode.hpp"
#include "protocol/messages/notice.hpp"

namespace pacman::client {

/// A row for each setting that the mode has, yet to be given its box. Each calls `change` with the
/// settings as they would then be. `maze` goes after the mode.
[[nodiscard]] std::vector<Item> room_choices(const RoomSettings& settings, Item maze,
                                             const std::function<void(RoomSettings)>& change);

/// The seats that `me` could hold, and then none, for watching.
[[nodiscard]] std::vector<std::optional<SeatId>> seat_choices(const notice::RoomState& room,
                                                              const Mode& mode, PlayerId me);

}  // namespace pacman::client
