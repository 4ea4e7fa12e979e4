#pragma once

#include "common/game/play.hpp"

namespace pacman {

inline constexpr int dot_points = 10;
inline constexpr int energizer_points = 50;

/// Eats whatever dot is under Pac-Man, with all that follows in every mode: points, his rest, the
/// house's counters and the fruit. Returns the cell eaten, or Floor.
Cell eat_dot(const Play& play, Actor& pacman);

[[nodiscard]] bool is_on_fruit(const Maze& maze, const World& world, const Actor& actor);

/// Eats the fruit if he is on it.
void eat_fruit(const Play& play, Actor& pacman);

}  // namespace pacman
