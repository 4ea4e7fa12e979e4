#pragma once

#include "common/game/play.hpp"

namespace pacman {

/// Takes whatever dot is under Pac-Man, for its points and nothing more. Returns its cell, or
/// Floor.
Cell take_dot(const Play& play, const Actor& pacman);

/// The same with all that follows in a chase: his rest, the house's counters and the fruit.
Cell eat_dot(const Play& play, Actor& pacman);

[[nodiscard]] bool is_on_fruit(const Maze& maze, const World& world, const Actor& actor);

/// Eats the fruit if he is on it.
void eat_fruit(const Play& play, Actor& pacman);

}  // namespace pacman
