#pragma once

#include <array>
#include <cstdint>

namespace pacman {

/// In the order in which the arcade breaks ties.
enum class Direction : std::uint8_t { Up, Left, Down, Right };

inline constexpr std::array all_directions{Direction::Up, Direction::Left, Direction::Down,
                                           Direction::Right};

constexpr Direction opposite(Direction d) {
    return static_cast<Direction>((static_cast<int>(d) + 2) % 4);
}

constexpr Direction clockwise(Direction d) {
    return static_cast<Direction>((static_cast<int>(d) + 3) % 4);
}

constexpr bool is_horizontal(Direction d) {
    return d == Direction::Left || d == Direction::Right;
}

constexpr int step_x(Direction d) {
    return static_cast<int>(d == Direction::Right) - static_cast<int>(d == Direction::Left);
}

constexpr int step_y(Direction d) {
    return static_cast<int>(d == Direction::Down) - static_cast<int>(d == Direction::Up);
}

/// Column and row from the top left. A ghost's target may lie outside the maze.
struct Tile {
    int x = 0;
    int y = 0;
    bool operator==(const Tile&) const = default;
};

/// A point in sixteenths of an arcade pixel, the unit in which every arcade speed is a whole
/// number per tick.
struct Pixel {
    int x = 0;
    int y = 0;
    bool operator==(const Pixel&) const = default;
};

inline constexpr int units_per_pixel = 16;
inline constexpr int tile_units = 8 * units_per_pixel;
inline constexpr int max_maze_side = 64;
inline constexpr int max_tiles = max_maze_side * max_maze_side;

constexpr Tile moved(Tile tile, Direction d, int tiles = 1) {
    return {tile.x + step_x(d) * tiles, tile.y + step_y(d) * tiles};
}

constexpr Pixel moved(Pixel at, Direction d, int units) {
    return {at.x + step_x(d) * units, at.y + step_y(d) * units};
}

constexpr Tile tile_of(Pixel at) {
    return {at.x / tile_units, at.y / tile_units};
}

constexpr Pixel centre_of(Tile tile) {
    return {tile.x * tile_units + tile_units / 2, tile.y * tile_units + tile_units / 2};
}

constexpr int distance_squared(Tile a, Tile b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

constexpr int manhattan(Pixel a, Pixel b) {
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

/// An offset in units across a maze of so many tiles, taken through the edge if that is shorter.
constexpr int shorter_way_round(int offset, int tiles) {
    const int around = tiles * tile_units;
    if (2 * offset > around) return offset - around;
    return 2 * offset < -around ? offset + around : offset;
}

/// A tile's number, the same in every maze whatever its width.
constexpr int index_of(Tile tile) {
    return tile.y * max_maze_side + tile.x;
}

constexpr Tile tile_at(int index) {
    return {index % max_maze_side, index / max_maze_side};
}

}  // namespace pacman
