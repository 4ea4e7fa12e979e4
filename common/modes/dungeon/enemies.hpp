#pragma once

#include "common/game/play.hpp"

namespace pacman {

/// The actors that are left when four Pac-Men play.
inline constexpr int max_enemies = max_actors - seats_per_side;

constexpr bool is_live_enemy(const Actor& actor) {
    return (actor.kind == Kind::Slicer || actor.kind == Kind::Skeleton) && is_roaming(actor);
}

[[nodiscard]] int enemies_in(const Maze& room);
[[nodiscard]] int enemies_left(const World& world);

/// Gives the room's marks to the actors with no seat. Any left over are Out.
void place_enemies(const Play& play);

void move_enemy(const Play& play, Actor& enemy);

}  // namespace pacman
