#pragma once

#include "common/game/world.hpp"
#include "common/maze/maze.hpp"

namespace pacman {

/// Turns two Pac-Men who have met away from each other. `apart` leads from where `b` was to where
/// `a` was before they moved, since by now they may have passed.
void turn_apart(const Maze& maze, Actor& a, Actor& b, Pixel apart);

}  // namespace pacman
