#pragma once

// The ghosts' house: when a ghost may leave it, and the way in and out.

#include "common/game/play.hpp"

namespace pacman {

inline constexpr int eyes_speed = 2 * units_per_pixel;
inline constexpr int house_speed = units_per_pixel / 2;

void count_dot_for_house(World& world);

/// Sends on its way each waiting ghost whose time has come.
void release_ghosts(const Play& play);

/// `house_speed`, or more for a player's ghost in a house too deep to leave in three seconds.
[[nodiscard]] int leaving_speed(const Maze& maze, const World& world, const Actor& ghost);

void bob_in_house(const Maze& maze, Actor& ghost);
void leave_house(const Play& play, Actor& ghost);
void enter_house(const Play& play, Actor& ghost);

}  // namespace pacman
