#include "common/game/waves.hpp"

#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/classic_rig.hpp"

namespace pacman {
namespace {

int ticks_to_next_wave(Rig& rig) {
    const bool scattering = is_scattering(rig.world);
    return rig.until([&] { return is_scattering(rig.world) != scattering; }, 1'100 * 60);
}

Rig quiet_level(int level) {
    Rig rig({.level = level});
    rig.remove_ghosts();
    rig.park_pacman();
    return rig;
}

/// Whether Blinky, put in a long corridor, goes back on entering his next tile after `signal`.
template <typename Signal>
bool reverses_after(Rig& rig, Signal signal) {
    const Actor& ghost = Rig::put(rig.blinky(), {4, 29}, Direction::Right);
    signal();
    const std::vector<Tile> path = rig.path_of(ghost, 2);
    CHECK(path.front() == Tile{5, 29});
    return path.back() == Tile{4, 29};
}

TEST_CASE("Scatter and chase take turns for the arcade's times, and then chase is for good") {
    const auto [level, ticks] = GENERATE(table<int, std::vector<int>>({
        {1, {7 * 60, 20 * 60, 7 * 60, 20 * 60, 5 * 60, 20 * 60, 5 * 60}},
        {2, {7 * 60, 20 * 60, 7 * 60, 20 * 60, 5 * 60, 1033 * 60, 1}},
        {4, {7 * 60, 20 * 60, 7 * 60, 20 * 60, 5 * 60, 1033 * 60, 1}},
        {5, {5 * 60, 20 * 60, 5 * 60, 20 * 60, 5 * 60, 1037 * 60, 1}},
    }));
    Rig rig = quiet_level(level);
    CHECK(is_scattering(rig.world));
    for (const int expected : ticks) CHECK(ticks_to_next_wave(rig) == expected);
    CHECK(ticks_to_next_wave(rig) == Rig::never);
}

TEST_CASE("The waves' clock stops for as long as fright lasts") {
    Rig rig = quiet_level(1);
    rig.tick(99);
    rig.eat_energizer();
    SECTION("with one energizer") {
        CHECK(ticks_to_next_wave(rig) == 6 * 60 + 7 * 60 - 100);
    }
    SECTION("with a second on top of it") {
        rig.tick(50);
        rig.eat_energizer();
        CHECK(ticks_to_next_wave(rig) == 6 * 60 + 7 * 60 - 100);
    }
}

TEST_CASE("The waves start again with each life and each level") {
    Rig rig = quiet_level(1);
    rig.tick(10 * 60);
    SECTION("a life") {
        rig.lose_a_life();
    }
    SECTION("a level") {
        rig.leave_dots(1);
        rig.eat_dots(1);
        rig.until(Phase::Playing);
    }
    rig.park_pacman();
    CHECK(is_scattering(rig.world));
    CHECK(ticks_to_next_wave(rig) == 7 * 60);
}

TEST_CASE("A ghost reverses on entering its next tile at each switch between scatter and chase") {
    Rig rig = quiet_level(1);
    CHECK_FALSE(reverses_after(rig, [] {}));
    for (const int second : {7, 27, 34, 54, 59, 79, 84}) {
        rig.tick(second * 60 - 1 - count_of(rig.world.clock));
        CHECK(reverses_after(rig, [&] { rig.tick(); }));
    }
}

TEST_CASE("A ghost reverses at each energizer, even on a level with no fright") {
    Rig rig = quiet_level(GENERATE(1, 17));
    CHECK(reverses_after(rig, [&] { rig.eat_energizer(); }));
    CHECK(reverses_after(rig, [&] { rig.eat_energizer(); }));
}

TEST_CASE("A ghost does not reverse when fright ends") {
    Rig rig = quiet_level(1);
    rig.eat_energizer();
    rig.tick(6 * 60 - 1);
    REQUIRE(rig.blinky().frightened);
    CHECK_FALSE(reverses_after(rig, [&] { rig.tick(); }));
    CHECK_FALSE(rig.blinky().frightened);
}

}  // namespace
}  // namespace pacman
