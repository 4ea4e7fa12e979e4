#pragma once

// Actors travel along lanes, the lines that join the centres of tiles.

#include <algorithm>

#include "common/game/world.hpp"
#include "common/maze/geometry.hpp"

namespace pacman {

/// How far ahead the centre of the tile under `at` is; negative once past it.
constexpr int centre_ahead(Pixel at, Direction facing) {
    const Pixel centre = centre_of(tile_of(at));
    return (centre.x - at.x) * step_x(facing) + (centre.y - at.y) * step_y(facing);
}

constexpr int approach(int from, int to, int most) {
    return from + std::clamp(to - from, -most, most);
}

/// `wanted` (left or right), unless `at` lies between two rows and the lane runs up and down.
constexpr Direction along_lane(Pixel at, Direction wanted) {
    return centre_ahead(at, Direction::Up) == 0 ? wanted : clockwise(wanted);
}

/// Units a tick to add to an actor's speed.
inline int handicap_of(const World& world, const Actor& actor) {
    return actor.seat ? world.seats[*actor.seat].handicap : 0;
}

}  // namespace pacman
