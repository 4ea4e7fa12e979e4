#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "common/maze/geometry.hpp"
#include "common/maze/layout.hpp"
#include "common/maze/tile_set.hpp"

namespace pacman {

enum class Persona : std::uint8_t { Blinky, Pinky, Inky, Clyde };

inline constexpr std::array all_personas{Persona::Blinky, Persona::Pinky, Persona::Inky,
                                         Persona::Clyde};

/// Where one ghost starts, and how it gets in and out of the house.
struct GhostHome {
    Pixel start;
    bool starts_inside = false;  ///< Then `start` is `route.front()`.
    /// From its place in the house to the corridor outside the door, in horizontal and vertical
    /// legs that do not wrap. With no house, the one point where it starts and is revived.
    std::vector<Pixel> route;
};

/// A checked, immutable maze. Its edges wrap: a tunnel is an open tile facing an open tile.
class Maze {
public:
    static constexpr int unreachable = 0xffff;

    /// Throws UserError unless the layout can be played, whoever wrote it.
    explicit Maze(Layout layout);

    [[nodiscard]] const Layout& layout() const;
    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;
    [[nodiscard]] bool contains(Tile tile) const;
    [[nodiscard]] Cell cell(Tile tile) const;
    [[nodiscard]] Tile neighbour(Tile tile, Direction d) const;
    /// Brings a point up to one maze's size outside the maze back in through the opposite edge.
    [[nodiscard]] Pixel wrapped(Pixel at) const;

    /// Whether Pac-Man can get there: not a wall, the door, the house or a sealed pocket.
    [[nodiscard]] bool is_corridor(Tile tile) const;
    [[nodiscard]] bool can_go(Tile from, Direction d) const;
    [[nodiscard]] bool is_slow(Tile tile) const;
    [[nodiscard]] bool forbids_up(Tile tile) const;
    [[nodiscard]] bool has_house() const;
    [[nodiscard]] bool in_house(Tile tile) const;

    /// Every dot and energizer.
    [[nodiscard]] const TileSet& dots() const;
    /// For Pac-Man 0 to 3, always in a corridor. They share marks where there are too few.
    [[nodiscard]] Pixel pacman_start(int number) const;
    [[nodiscard]] const GhostHome& home(Persona persona) const;
    [[nodiscard]] Pixel fruit_spot() const;

    /// Steps along corridors and through tunnels, or `unreachable`. The table for each `to` is
    /// made on first use, safely from any thread; those for the ends of the ghosts' routes are
    /// made up front, so that a tick never allocates.
    [[nodiscard]] int distance(Tile from, Tile to) const;
};

using MazePtr = std::shared_ptr<const Maze>;

}  // namespace pacman
