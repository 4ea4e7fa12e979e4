#include "common/game/levels.hpp"

#include <algorithm>
#include <array>

namespace pacman {
namespace {

constexpr int dots_in_arcade_maze = 244;

// The last row serves every later level.
constexpr std::array<LevelSpec, 21> level_table{{
    {Fruit::Cherries, 100, 80, 75, 40, {20, 80}, {10, 85}, 90, 50, 6, 5},
    {Fruit::Strawberry, 300, 90, 85, 45, {30, 90}, {15, 95}, 95, 55, 5, 5},
    {Fruit::Peach, 500, 90, 85, 45, {40, 90}, {20, 95}, 95, 55, 4, 5},
    {Fruit::Peach, 500, 90, 85, 45, {40, 90}, {20, 95}, 95, 55, 3, 5},
    {Fruit::Apple, 700, 100, 95, 50, {40, 100}, {20, 105}, 100, 60, 2, 5},
    {Fruit::Apple, 700, 100, 95, 50, {50, 100}, {25, 105}, 100, 60, 5, 5},
    {Fruit::Grapes, 1000, 100, 95, 50, {50, 100}, {25, 105}, 100, 60, 2, 5},
    {Fruit::Grapes, 1000, 100, 95, 50, {50, 100}, {25, 105}, 100, 60, 2, 5},
    {Fruit::Galaxian, 2000, 100, 95, 50, {60, 100}, {30, 105}, 100, 60, 1, 3},
    {Fruit::Galaxian, 2000, 100, 95, 50, {60, 100}, {30, 105}, 100, 60, 5, 5},
    {Fruit::Bell, 3000, 100, 95, 50, {60, 100}, {30, 105}, 100, 60, 2, 5},
    {Fruit::Bell, 3000, 100, 95, 50, {80, 100}, {40, 105}, 100, 60, 1, 3},
    {Fruit::Key, 5000, 100, 95, 50, {80, 100}, {40, 105}, 100, 60, 1, 3},
    {Fruit::Key, 5000, 100, 95, 50, {80, 100}, {40, 105}, 100, 60, 3, 5},
    {Fruit::Key, 5000, 100, 95, 50, {100, 100}, {50, 105}, 100, 60, 1, 3},
    {Fruit::Key, 5000, 100, 95, 50, {100, 100}, {50, 105}, 100, 60, 1, 3},
    {Fruit::Key, 5000, 100, 95, 50, {100, 100}, {50, 105}, 100, 95, 0, 0},
    {Fruit::Key, 5000, 100, 95, 50, {100, 100}, {50, 105}, 100, 60, 1, 3},
    {Fruit::Key, 5000, 100, 95, 50, {120, 100}, {60, 105}, 100, 95, 0, 0},
    {Fruit::Key, 5000, 100, 95, 50, {120, 100}, {60, 105}, 100, 95, 0, 0},
    {Fruit::Key, 5000, 90, 95, 50, {120, 100}, {60, 105}, 90, 95, 0, 0},
}};

}  // namespace

const LevelSpec& level_spec(int level) {
    return level_table[std::clamp(level, 1, static_cast<int>(level_table.size())) - 1];
}

int scaled_dots(const Maze& maze, int arcade_dots) {
    return arcade_dots * maze.dots().size() / dots_in_arcade_maze;
}

}  // namespace pacman
