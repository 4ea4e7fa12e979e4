#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/maze/layout_tiles.hpp"
#include "common/maze/maze.hpp"

// What the game relies on of every Maze, for the property tests and the fuzzer.

namespace pacman {

inline bool stands_in_corridor(const Maze& maze, Pixel at) {
    return (at.x % tile_units == half_tile_units || at.y % tile_units == half_tile_units) &&
           std::ranges::all_of(tiles_under(at), [&](Tile tile) { return maze.is_corridor(tile); });
}

inline std::string fault_in_route(const Maze& maze, const std::vector<Pixel>& route) {
    std::set<std::pair<int, int>> visited{{route.front().x, route.front().y}};
    const auto is_clear = [&](Tile tile) {
        return maze.in_house(tile) || maze.cell(tile) == Cell::Door || maze.is_corridor(tile);
    };
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        const Pixel to = route[leg];
        Pixel at = route[leg - 1];
        if ((at.x == to.x) == (at.y == to.y)) return "a leg is slanted or has no length";
        while (at != to) {
            at.x += std::clamp(to.x - at.x, -half_tile_units, half_tile_units);
            at.y += std::clamp(to.y - at.y, -half_tile_units, half_tile_units);
            if (!std::ranges::all_of(tiles_under(at), is_clear)) return "a route crosses a wall";
            if (!visited.emplace(at.x, at.y).second) return "a route overlaps itself";
        }
    }
    return {};
}

inline std::string fault_in_home(const Maze& maze, const GhostHome& home) {
    if (home.route.empty()) return "a ghost has no route";
    if (!stands_in_corridor(maze, home.route.back())) return "a route ends off the corridors";
    if ((home.route.size() > 1) != maze.has_house()) return "a route disagrees with has_house()";
    if (home.starts_inside && !maze.has_house()) return "a ghost starts in no house";
    if ((home.starts_inside || !maze.has_house()) && home.start != home.route.front()) {
        return "a ghost starts off its route";
    }
    if (home.starts_inside == stands_in_corridor(maze, home.start)) {
        return "a ghost starts neither in the house nor in a corridor";
    }
    if (maze.distance(tile_of(maze.pacman_start(0)), tile_of(home.route.back())) ==
        Maze::unreachable) {
        return "eyes cannot get home";
    }
    return fault_in_route(maze, home.route);
}

/// Empty if the maze keeps every promise.
inline std::string broken_promise(const Maze& maze) {
    for (int number = 0; number < 4; ++number) {
        const Pixel start = maze.pacman_start(number);
        const auto opens = [&](Direction d) { return maze.can_go(tile_of(start), d); };
        if (!stands_in_corridor(maze, start)) return "Pac-Man starts off the corridors";
        if (std::ranges::none_of(all_directions, opens)) return "Pac-Man cannot move";
    }
    if (!stands_in_corridor(maze, maze.fruit_spot())) return "the fruit is off the corridors";
    if (maze.dots().size() != std::ranges::count_if(maze.layout().cells, is_edible)) {
        return "a dot is out of reach";
    }
    for (const Persona persona : all_personas) {
        std::string fault = fault_in_home(maze, maze.home(persona));
        if (!fault.empty()) return fault;
    }
    return {};
}

}  // namespace pacman
