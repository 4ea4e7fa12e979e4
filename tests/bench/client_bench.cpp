// The netcode's share of a client's frame, in a five-player match. bench-frame has the picture's.

#include <cstdio>
#include <ctime>
#include <exception>

#include "tests/support/simulation.hpp"

int main() try {
    using namespace pacman;
    using namespace std::chrono_literals;
    constexpr int players = 5;
    constexpr auto length = 300s;

    std::printf("| Round trip ms | Netcode per frame, microseconds |\n");
    for (const auto round_trip : {0ms, 200ms}) {
        sim::Simulation simulation({.seed = 1});
        for (int i = 0; i < players; ++i) {
            simulation.add(
                sim::as(i == 0 ? Role::PacMan : Role::Ghost, each_way(round_trip), "room"));
        }
        // An upper bound: the server, the links and the bots are in it too.
        const std::clock_t before = std::clock();
        simulation.run_for(length);
        const double microseconds =
            1e6 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
        std::printf("| %3d | %.1f |\n", static_cast<int>(round_trip.count()),
                    microseconds / (players * Ticks{length}.count()));
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench-client: %s\n", error.what());
    return 1;
}
