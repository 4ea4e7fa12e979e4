#pragma once

#include "common/game/play.hpp"

namespace pacman {

/// How long a player's ghost looks back before it turns round. It is longer than most round
/// trips, so the other clients hear of the turn before it happens.
inline constexpr std::uint8_t wind_up_ticks = 10;

/// One tick of a ghost in any state, at `speed` units while it is out in the corridors.
void move_ghost(const Play& play, Actor& ghost, int speed);

/// The level's speed for it where it is, in units a tick.
[[nodiscard]] int ghost_speed(const Game& game, const World& world, const Actor& ghost);

}  // namespace pacman
