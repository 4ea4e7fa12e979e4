#pragma once

#include "common/game/world.hpp"
#include "common/maze/maze.hpp"

namespace pacman {

/// There is always exactly one.
[[nodiscard]] ActorIndex the_pacman(const World& world);

/// Call it when he has moved, with what he was before.
void note_turn(VersusState& state, const Actor& before, const Actor& pacman);

/// The tiles that he has just left or, in the ghosts' view, their clues.
[[nodiscard]] Trail trail_of(const Maze& maze, const World& world);

}  // namespace pacman
