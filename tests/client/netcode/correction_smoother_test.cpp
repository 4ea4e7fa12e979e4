#include "client/netcode/correction_smoother.hpp"

#include "common/maze/builtin.hpp"
#include "tests/support/catch.hpp"

namespace pacman::client {

TEST_CASE("A correction is smoothed evenly in six ticks, or one when contact is near") {
    const Maze& maze = *builtin_maze("arcade");
    const Point right_place{4.5F, 5.5F};
    const auto ticks = GENERATE(6, 1);
    CorrectionSmoother smoother;
    smoother.snap({5.7F, 5.5F});
    for (int tick = 1; tick <= ticks; ++tick) {
        const Point shown =
            smoother.follow(maze, right_place, right_place, Ticks{1}, Ticks{ticks == 6 ? 100 : 0});
        CHECK(shown.x == Approx(5.7 - 1.2 * tick / ticks));
    }
}

TEST_CASE("However large and urgent a correction, it moves an actor two tiles a tick at most") {
    const Point right_place{2.5F, 5.5F};
    CorrectionSmoother smoother;
    smoother.snap({10.5F, 5.5F});
    for (int tick = 1; tick <= 4; ++tick) {
        const Point shown =
            smoother.follow(*builtin_maze("arcade"), right_place, right_place, Ticks{1}, Ticks{0});
        CHECK(shown.x == Approx(10.5 - 2 * tick));
    }
}

}  // namespace pacman::client
