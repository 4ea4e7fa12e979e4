#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "common/maze/geometry.hpp"

namespace pacman {

/// These numbers travel on the wire and in replays: add at the end only.
enum class Cell : std::uint8_t {
    Wall,
    Floor,
    Dot,
    Energizer,
    Door,  ///< Of the ghosts' house.
    Lantern,
    FirePot,
    SideDoor,
    Exit,
};

/// These numbers travel on the wire and in replays: add at the end only.
enum class MarkKind : std::uint8_t { PacMan, Blinky, Pinky, Inky, Clyde, Fruit, Slicer, Skeleton };

/// Where something starts: a tile's centre, or midway between two.
struct Mark {
    MarkKind kind = MarkKind::PacMan;
    Pixel at;
    bool operator==(const Mark&) const = default;
};

inline constexpr std::size_t max_marks = 32;
inline constexpr std::size_t max_maze_name_bytes = 32;

/// A maze as it is written down and sent, before anything is checked or derived.
struct Layout {
    std::string name;
    int width = 0;
    int height = 0;
    std::vector<Cell> cells;  ///< Row by row.
    std::vector<Mark> marks;
    std::vector<Tile> slow_tiles;          ///< Tunnel tiles, which slow ghosts.
    std::vector<Tile> no_up_tiles;         ///< Where a hunting ghost may not turn up.
    std::uint32_t wall_colour = 0x2121ff;  ///< 0xRRGGBB.
    bool operator==(const Layout&) const = default;
};

}  // namespace pacman
