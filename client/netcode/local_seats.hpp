#pragma once

#include <optional>

#include "common/game/input.hpp"
#include "protocol/messages/ids.hpp"

namespace pacman::client {

/// The seat of each player at this client who has one.
using LocalSeats = PerLocal<std::optional<SeatId>>;
/// One tick's input of each of those players.
using LocalInputs = PerLocal<std::optional<Input>>;

}  // namespace pacman::client
