#include "common/modes/royale/bounce.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "common/maze/layout_tiles.hpp"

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

/// Two who meet in a tunnel's mouth are on opposite sides of the maze.
int across_the_edge(int offset, int tiles) {
    const int around = tiles * tile_units;
    return wrap(offset + around / 2, around) - around / 2;
}

}  // namespace

void turn_apart(const Maze& maze, Actor& a, Actor& b, Pixel apart) {
    apart = {across_the_edge(apart.x, maze.width()), across_the_edge(apart.y, maze.height())};
    a.facing = way_out(maze, a, apart, std::nullopt);
    b.facing = way_out(maze, b, {-apart.x, -apart.y}, a.facing);
}

}  // namespace pacman
