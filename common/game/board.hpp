#pragma once

// Setting the board out, for a level, a life or one actor.

#include <span>

#include "common/game/play.hpp"

namespace pacman {

inline constexpr Ticks first_ready_length{150};
inline constexpr Ticks ready_length{120};
inline constexpr Ticks ghost_eaten_length{60};
inline constexpr Ticks caught_length{60};
inline constexpr Ticks dying_length{150};
inline constexpr Ticks cleared_length{180};
/// Of a death that does not stop the game.
inline constexpr Ticks dying_in_play_length{90};
inline constexpr Ticks shield_length{120};

/// Adds the actor of a seat: a Pac-Man, or the seat's own ghost. It is Out until placed.
Actor& add_actor(World& world, SeatId seat);

/// Gives the first `bots` empty ones of these seats to bots, and adds an actor for each that is
/// held.
void fill_seats(World& world, std::span<const SeatId> seats, int bots);

/// The match's Pac-Men take the maze's starts in order, whatever their seats.
void place_pacman(const Maze& maze, const World& world, Actor& pacman);
void place_ghost(const Maze& maze, World& world, Actor& ghost);

/// Puts a Pac-Man at his start in the middle of play, untouchable for a moment.
void respawn_pacman(const Maze& maze, const World& world, Actor& pacman);

/// Everyone back at the start, with no fright or fruit and the first wave. Dots stay as they are.
void reset_board(const Play& play);

/// All the dots as well, and the house's counters from zero.
void start_level(const Play& play);

void get_ready(const Play& play);

/// From the freeze of a catch to the death animation.
void begin_dying(const Play& play);

/// Changes who drives a seat that has an actor, which forgets what the last driver had planned.
void set_driver(World& world, SeatId seat, Driver driver);

}  // namespace pacman
