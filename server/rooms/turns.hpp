#pragma once

#include "common/game/time.hpp"

namespace pacman::server {

/// Rooms take turns at this many points of a tick, so that the work comes evenly and the loop
/// still wakes no more often than that.
inline constexpr int turns_per_tick = 4;

/// When a turn comes, counting from the start of the tick that `now` is in.
constexpr Time time_of_turn(int turn, Time now) {
    constexpr Duration tick = to_duration(Ticks{1});
    return now - now.time_since_epoch() % tick + tick * turn / turns_per_tick;
}

}  // namespace pacman::server
