#pragma once

#include "common/game/time.hpp"

namespace pacman::server {

/// Each room's ticks fall due at the start of one of these slices of a tick. That spreads the work
/// evenly. A busy loop wakes only for these, so an input waits up to 2 ms to be read and passed on.
inline constexpr int slices_per_tick = 8;

/// Slice 0 starts the tick that `now` is in.
constexpr Time start_of_slice(int slice, Time now) {
    constexpr Duration tick = to_duration(Ticks{1});
    return now - now.time_since_epoch() % tick + tick * slice / slices_per_tick;
}

/// The first time after `now` at which some rooms may be due.
constexpr Time next_slice_after(Time now) {
    int slice = 1;
    while (start_of_slice(slice, now) <= now) ++slice;
    return start_of_slice(slice, now);
}

}  // namespace pacman::server
