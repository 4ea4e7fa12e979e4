#pragma once

#include <variant>

#include "common/modes/dungeon/state.hpp"
#include "common/modes/pong/state.hpp"
#include "common/modes/royale/state.hpp"
#include "common/modes/versus/state.hpp"

namespace pacman {

/// What a mode keeps in the World besides the parts that all modes share. It is sent whole
/// whenever any of it changes, so it is small and its timers are the times at which they end.
using ModeState = std::variant<std::monostate, VersusState, RoyaleState, DungeonState, PongState>;

}  // namespace pacman
