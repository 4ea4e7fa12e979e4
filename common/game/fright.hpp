#pragma once

#include "common/game/play.hpp"

namespace pacman {

/// An energizer's effect. A second one starts the time and the points afresh.
void frighten_ghosts(World& world, Ticks length);

/// Gives the ghosts their colours back when the time is up.
void end_fright_when_due(World& world);

/// 200 points, doubling with each ghost eaten on the same energizer up to 1,600.
void eat_ghost(const Play& play, const Actor& pacman, Actor& ghost);

/// For a mode with a price of its own.
void eat_ghost_for(const Play& play, const Actor& pacman, Actor& ghost, int points);

[[nodiscard]] inline bool in_fright(const World& world) {
    return world.clock < world.hunt.fright_ends;
}

/// Whether the warning flashes have begun.
[[nodiscard]] bool fright_is_ending(const World& world);
[[nodiscard]] bool fright_flashes_white(const World& world);

}  // namespace pacman
