#pragma once

#include "common/game/play.hpp"

namespace pacman {

/// Turns Pac-Man as his stick asks, if he can, and moves him by `speed` units.
void move_pacman(const Maze& maze, Actor& pacman, int speed);

/// The level's speed for him, in units a tick.
[[nodiscard]] int pacman_speed(const World& world, const Actor& pacman);

}  // namespace pacman
