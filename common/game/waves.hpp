#pragma once

// The ghosts take turns to scatter to their corners and to chase.

#include "common/game/world.hpp"

namespace pacman {

/// With each life and level.
void restart_waves(World& world);

void advance_waves(World& world);

[[nodiscard]] inline bool is_scattering(const World& world) {
    return world.hunt.wave % 2 == 0;
}

/// The sign of a change of mood: arcade ghosts turn round, or will leave the house the other way.
void reverse_ghosts(World& world);

}  // namespace pacman
