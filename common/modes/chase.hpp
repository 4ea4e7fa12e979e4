#pragma once

// The parts of a tick that every mode played in a maze has.

#include "common/game/play.hpp"

namespace pacman {

[[nodiscard]] int live_pacmen(const World& world);

/// Moves Pac-Man and feeds him what he finds. True if that was an energizer, which has then
/// frightened the ghosts for `fright`.
bool move_and_feed(const Play& play, Actor& pacman, int speed, Ticks fright);

/// Lets out those whose time has come, and moves them all at the level's speed plus `extra_speed`.
void move_ghosts(const Play& play, int extra_speed = 0);

/// Starts the death of a Pac-Man whom others outlive, without stopping the game.
void die_in_play(const Play& play, Actor& pacman);

/// Before the freeze of a catch: takes off the board those whose death was already being played.
void clear_away_the_dying(World& world);

}  // namespace pacman
