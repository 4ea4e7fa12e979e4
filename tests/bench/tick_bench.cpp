// What a tick of each mode costs, beside copying a World. It fails if a tick allocates.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "common/game/step.hpp"
#include "common/maze/builtin.hpp"
#include "common/modes/mode.hpp"
#include "tests/allocations/counter.hpp"

namespace pacman {
namespace {

constexpr int recorded_ticks = 10'000;
constexpr int repeats = 9;

/// Unbroken play, with no freeze or READY! to flatter the average.
struct Stretch {
    World start;
    std::vector<Inputs> inputs;
};

std::vector<Stretch> record_bots(const Game& game) {
    std::vector<Stretch> stretches;
    World world = start_match(game, {}, 0);
    PerSeat<std::unique_ptr<Bot>> bots;
    for (const SeatId seat : all_seats) {
        bots[seat] = game.mode->make_bot(Skill::Hard, static_cast<std::uint32_t>(seat));
    }
    bool was_playing = false;
    for (int ticks = 0; ticks < recorded_ticks;) {
        if (world.stage.phase == Phase::Over) world = start_match(game, {}, ticks);
        Inputs inputs;
        for (const Actor& actor : world.actors) {
            if (driver_of(world, actor) != Driver::Bot) continue;
            inputs[*actor.seat] = bots[*actor.seat]->decide(game, world, index_in(world, actor));
        }
        const bool playing = world.stage.phase == Phase::Playing;
        if (playing && !was_playing) stretches.push_back({world, {}});
        if (playing) stretches.back().inputs.push_back(inputs);
        ticks += playing ? 1 : 0;
        was_playing = playing;
        step(game, world, inputs);
    }
    return stretches;
}

/// The best of several runs, which is the one least disturbed by other programs.
template <typename Work>
double nanoseconds_each(const std::vector<Stretch>& stretches, Work work) {
    Duration best = Duration::max();
    for (int run = 0; run < repeats; ++run) {
        const Time began = std::chrono::steady_clock::now();
        for (const Stretch& stretch : stretches) {
            World world = stretch.start;
            for (const Inputs& inputs : stretch.inputs) work(world, inputs);
        }
        best = std::min(best, std::chrono::steady_clock::now() - began);
    }
    return std::chrono::duration<double, std::nano>(best).count() / recorded_ticks;
}

Game game_of(const Mode& mode) {
    Game game{&mode, {.mode = std::string(mode.info().name)}, {}};
    for (const std::string_view name : mode.info().mazes) {
        game.mazes.push_back(std::make_shared<const Maze>(builtin_maze(name)->layout()));
    }
    return game;
}

/// Returns the allocations made in ticks.
long print_row(const Mode& mode) {
    const std::vector<Stretch> stretches = record_bots(game_of(mode));
    // Fresh mazes, in which the bots have not had any table of distances made.
    const Game game = game_of(mode);
    const test::AllocationCounter counter;
    const double tick = nanoseconds_each(
        stretches, [&](World& world, const Inputs& inputs) { step(game, world, inputs); });
    const auto made = static_cast<long>(counter.calls());

    World copy;
    World* volatile target = &copy;  // So that the copying cannot be left out.
    const double baseline =
        nanoseconds_each(stretches, [&](const World& world, const Inputs&) { *target = world; });
    std::printf("%-10s %6zu %8.0f %14.0f %6.1f %12ld\n", game.rules.mode.c_str(),
                stretches.front().start.actors.size(), tick, baseline, tick / baseline, made);
    return made;
}

}  // namespace
}  // namespace pacman

int main() {
    std::puts("Mode       Actors  ns/tick  ns/World copy  Ratio  Allocations");
    long made = 0;
    for (const pacman::Mode* mode : pacman::all_modes()) made += pacman::print_row(*mode);
    return made == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
