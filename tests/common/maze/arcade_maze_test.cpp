#include <algorithm>
#include <vector>

#include "common/maze/builtin.hpp"
#include "common/maze/maze.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/mazes.hpp"

namespace pacman {
namespace {

Pixel after_column(int column, int row) {
    return {(column + 1) * tile_units, centre_of({0, row}).y};
}

std::vector<Tile> tiles_where(const Maze& maze, bool (Maze::*holds)(Tile) const) {
    std::vector<Tile> tiles;
    for_each_tile(maze.layout(), [&](Tile tile) {
        if ((maze.*holds)(tile)) tiles.push_back(tile);
    });
    return tiles;
}

TEST_CASE("The arcade maze has 240 dots and 4 energizers on 300 tiles") {
    const Maze& maze = *builtin_maze("arcade");
    CHECK(maze.width() == 28);
    CHECK(maze.height() == 31);
    CHECK(maze.dots().size() == 244);
    CHECK(std::ranges::count(maze.layout().cells, Cell::Energizer) == 4);
    CHECK(tiles_where(maze, &Maze::is_corridor).size() == 300);
    CHECK(tiles_where(maze, &Maze::in_house).size() == 18);
}

TEST_CASE("Everyone in the arcade maze starts between two columns") {
    const Maze& maze = *builtin_maze("arcade");
    CHECK(maze.pacman_start(0) == after_column(13, 23));
    CHECK(maze.home(Persona::Blinky).start == after_column(13, 11));
    CHECK(maze.home(Persona::Pinky).start == after_column(13, 14));
    CHECK(maze.home(Persona::Inky).start == after_column(11, 14));
    CHECK(maze.home(Persona::Clyde).start == after_column(15, 14));
    CHECK(maze.fruit_spot() == after_column(13, 17));
}

TEST_CASE("The arcade's ghosts leave sideways and then up, whether or not they are marked") {
    Layout layout = builtin_maze("arcade")->layout();
    if (GENERATE(false, true)) layout.marks.clear();
    const Maze maze(layout);
    const Pixel lane = after_column(13, 14);
    const Pixel outside = after_column(13, 11);
    CHECK(!maze.home(Persona::Blinky).starts_inside);
    CHECK(maze.home(Persona::Blinky).start == outside);
    CHECK(maze.home(Persona::Blinky).route == std::vector{lane, outside});
    CHECK(maze.home(Persona::Pinky).route == std::vector{lane, outside});
    CHECK(maze.home(Persona::Inky).route == std::vector{after_column(11, 14), lane, outside});
    CHECK(maze.home(Persona::Clyde).route == std::vector{after_column(15, 14), lane, outside});
    CHECK(tile_of(maze.pacman_start(0)) == Tile{14, 23});
    CHECK(tile_of(maze.fruit_spot()) == Tile{14, 17});
}

TEST_CASE("The arcade's tunnel is slow up to column 5 and from 22, and four tiles forbid up") {
    const Maze& maze = *builtin_maze("arcade");
    std::vector<Tile> tunnel;
    for (const int x : {0, 1, 2, 3, 4, 5, 22, 23, 24, 25, 26, 27}) tunnel.push_back({x, 14});
    CHECK(tiles_where(maze, &Maze::is_slow) == tunnel);
    CHECK(tiles_where(maze, &Maze::forbids_up) ==
          std::vector<Tile>{{12, 11}, {15, 11}, {12, 23}, {15, 23}});
    CHECK(maze.distance({1, 14}, {26, 14}) == 3);
}

}  // namespace
}  // namespace pacman
