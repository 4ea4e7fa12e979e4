#pragma once

#include "common/game/play.hpp"

namespace pacman {

/// Turns Pac-Man as his stick asks, if he can, and moves him by `speed` units.
void move_pacman(const Maze& maze, Actor& pacman, int speed);

/// Moves an actor the way it faces, no further than its tile's centre unless the way is open, and
/// says by how many units. Off the lane it closes on it at full speed too, so an early turn gains
/// ground and a doorway needs no lining up.
int walk_and_corner(const Maze& maze, Actor& actor, int speed, bool way_is_open);

/// The level's speed for him, in units a tick.
[[nodiscard]] int pacman_speed(const World& world, const Actor& pacman);

}  // namespace pacman
