#include "common/modes/royale/bounce.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

namespace pacman {
namespace {

/// Never towards the other or after him; then an open way, the straightest, and back if all else
/// is equal. In a dead end that leaves him against the wall.
Direction way_out(const Maze& maze, const Actor& pacman, Pixel away,
                  std::optional<Direction> taken) {
    const auto merit = [&](Direction d) {
        const int gain = away.x * step_x(d) + away.y * step_y(d);
        return std::tuple{gain >= 0 && d != taken, maze.can_go(tile_of(pacman.at), d), gain,
                          d == opposite(pacman.facing)};
    };
    return std::ranges::max(all_directions, {}, merit);
}

}  // namespace

void turn_apart(const Maze& maze, Actor& a, Actor& b, Pixel apart) {
    // Two who meet in a tunnel's mouth are on opposite sides of the maze.
    apart = {shorter_way_round(apart.x, maze.width()), shorter_way_round(apart.y, maze.height())};
    a.facing = way_out(maze, a, apart, std::nullopt);
    b.facing = way_out(maze, b, {-apart.x, -apart.y}, a.facing);
}

}  // namespace pacman
