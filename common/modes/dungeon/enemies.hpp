#pragma once

#include "common/game/step_context.hpp"

namespace pacman {

/// The actor slots that four Pac-Men leave free.
inline constexpr int max_enemies = max_actors - seats_per_side;

constexpr bool is_enemy_actor(const Actor& actor) {
    switch (actor.kind) {
        case ActorKind::Slicer:
        case ActorKind::Skeleton: return true;
        case ActorKind::PacMan:
        case ActorKind::Ghost: break;
    }
    return false;
}

constexpr bool is_live_enemy(const Actor& actor) {
    return is_enemy_actor(actor) && is_roaming(actor);
}

[[nodiscard]] int enemies_in(const Maze& room);
[[nodiscard]] int enemies_left(const World& world);
/// The first live enemy within reach of a place, or null.
[[nodiscard]] const Actor* enemy_near(const World& world, Pixel at, int reach);

/// Gives the room's marks to the actors with no seat. Any left over are Out.
void place_enemies(const StepContext& ctx);

void move_enemy(const StepContext& ctx, Actor& enemy);

}  // namespace pacman
