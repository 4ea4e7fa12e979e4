#include <algorithm>
#include <cmath>

#include "tests/support/catch.hpp"
#include "tests/support/classic_rig.hpp"

namespace pacman {
namespace {

Rig alone(const RigOptions& options = {}) {
    Rig rig(options);
    rig.remove_ghosts();
    return rig;
}

TEST_CASE("Everyone starts where the arcade puts them") {
    Rig rig;
    const auto starts = [](const Actor& who, int left_column, int row, Direction facing) {
        return who.at == Pixel{(left_column + 1) * tile_units, centre_of({0, row}).y} &&
               who.facing == facing;
    };
    CHECK(starts(rig.pacman(), 13, 23, Direction::Left));
    CHECK(starts(rig.blinky(), 13, 11, Direction::Left));
    CHECK(starts(rig.ghost(Persona::Pinky), 13, 14, Direction::Down));
    CHECK(starts(rig.ghost(Persona::Inky), 11, 14, Direction::Up));
    CHECK(starts(rig.ghost(Persona::Clyde), 15, 14, Direction::Up));
}

TEST_CASE("Pac-Man rests one tick for a dot worth 10 and three for an energizer worth 50") {
    const auto [row, rest, points] =
        GENERATE(table<const char*, int, int>({{"#P .      .#", 1, 10}, {"#P o      .#", 3, 50}}));
    Rig rig = alone({.mazes = {draw_maze({"############", row, "############"})}});
    rig.press(Direction::Right);
    rig.until([&] { return rig.score() > 0; });
    const Pixel at = rig.pacman().at;
    CHECK(rig.until([&] { return rig.pacman().at != at; }) == rest + 1);
    CHECK(rig.score() == points);
}

TEST_CASE("Along a row of dots his 80, 90, 95 and 100% come to 71, 79, 83 and 87%") {
    const auto [level, fright, percent] = GENERATE(
        table<int, bool, int>({{1, false, 71}, {2, false, 79}, {2, true, 83}, {5, false, 87}}));
    Rig rig = alone({.level = level});
    if (fright) rig.eat_energizer();
    const Actor& pacman = Rig::put(rig.pacman(), {1, 29}, Direction::Right);
    rig.path_of(pacman, 1);
    const int ticks = rig.until([&] { return tile_of(pacman.at).x == 26; });
    CHECK(std::abs(100 * (24 * 8 / 1.25) / ticks - percent) < 1);
}

TEST_CASE("A turn pressed early is taken diagonally from the edge of the junction's tile") {
    const MazePtr maze = draw_maze({"#######",  //
                                    "####.##",  //
                                    "#### ##",  //
                                    "#### ##",  //
                                    "#P    #",  //
                                    "#######"});
    // At a pixel a tick, from the centre of (1,4) until he is in (4,2).
    const auto ticks_if_pressed_after = [&](int ticks) {
        Rig rig = alone({.mazes = {maze}});
        Rig::put(rig.pacman(), {1, 4}, Direction::Right);
        rig.tick(ticks);
        rig.press(Direction::Up);
        return ticks + rig.until([&] { return tile_of(rig.pacman().at) == Tile{4, 2}; });
    };
    const int square = ticks_if_pressed_after(24);
    CHECK(square == 24 + 13);
    CHECK(ticks_if_pressed_after(0) == square - 4);
    CHECK(ticks_if_pressed_after(27) == square + 3);

    Rig rig = alone({.mazes = {maze}});
    const Actor& pacman = Rig::put(rig.pacman(), {1, 4}, Direction::Right);
    rig.press(Direction::Up);
    rig.tick(20);
    for (int pixels = 1; pixels <= 6; ++pixels) {
        rig.tick();
        CHECK(pacman.at.x == centre_of({4, 4}).x - std::max(0, 4 - pixels) * units_per_pixel);
        CHECK(pacman.at.y == centre_of({4, 4}).y - pixels * units_per_pixel);
    }
}

TEST_CASE("He cuts a corner alike from any side, either way") {
    const Direction from = GENERATE(from_range(all_directions));
    const Direction to = GENERATE(false, true) ? clockwise(from) : opposite(clockwise(from));
    const Tile crossroads{6, 5};
    Rig rig = alone();
    rig.world.dots.set(crossroads, false);
    Actor& pacman = Rig::put(rig.pacman(), crossroads, from);
    pacman.at = moved(pacman.at, from, -3 * units_per_pixel);
    rig.press(to);
    rig.tick(3);
    CHECK(pacman.at == moved(centre_of(crossroads), to, 3 * units_per_pixel));
}

TEST_CASE("Pac-Man reverses at once, anywhere in a tile") {
    Rig rig = alone();
    const Actor& pacman = Rig::put(rig.pacman(), {10, 17}, Direction::Right);
    rig.tick(GENERATE(range(1, 9)));
    const int x = pacman.at.x;
    rig.press(Direction::Left);
    rig.tick();
    CHECK(pacman.at.x == x - units_per_pixel);
}

TEST_CASE("A direction is remembered after its key is let go, until taken or replaced") {
    Rig rig = alone();
    rig.inputs[pacman_seat(0)] = {Direction::Down, false};
    const bool replaced = GENERATE(false, true);
    rig.tick(10);
    if (replaced) rig.press(Direction::Left);
    rig.tick(200);
    CHECK(rig.pacman().at == centre_of(replaced ? Tile{6, 23} : Tile{9, 26}));
}

TEST_CASE("Nobody can turn out of the tunnel at the edge of the board") {
    const Direction sideways = GENERATE(Direction::Up, Direction::Down);
    const Direction along = GENERATE(Direction::Left, Direction::Right);
    const SeatId seat = GENERATE(pacman_seat(0), ghost_seat(0));
    Rig rig = alone({.people = {pacman_seat(0), ghost_seat(0)}});
    const int from = along == Direction::Left ? 2 : 25;
    const Actor& who = Rig::put(rig.actor(seat), {from, 14}, along);
    rig.press(sideways, seat);
    CHECK(rig.path_of(who, 5).back() == Tile{27 - from, 14});
    CHECK(who.at.y == centre_of({0, 14}).y);
}

TEST_CASE("Pac-Man cannot go through the door of the house") {
    Rig rig = alone();
    Rig::put(rig.pacman(), {12, 11}, Direction::Right);
    rig.press(Direction::Down);
    CHECK(rig.path_of(rig.pacman(), 6).back() == Tile{18, 11});
}

TEST_CASE("Each step of a handicap is 5% of full speed, for either side") {
    const int steps = GENERATE(-3, 1, 3);
    Rig rig = alone({.people = {pacman_seat(0), ghost_seat(0)}});
    rig.world.seats[pacman_seat(0)].handicap = steps;
    rig.world.seats[ghost_seat(0)].handicap = -steps;
    CHECK(rig.speed_of(Rig::put(rig.pacman(), {10, 17}, Direction::Right)) == 80 + 5 * steps);
    CHECK(rig.speed_of(Rig::put(rig.blinky(), {10, 11}, Direction::Right)) == 75 - 5 * steps);
}

}  // namespace
}  // namespace pacman
