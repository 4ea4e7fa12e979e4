// What the costliest mazes that a room's owner can upload cost a server, beside the arcade's.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <functional>
#include <utility>
#include <vector>

#include <malloc.h>

#include "common/maze/builtin.hpp"
#include "common/maze/generator/generator.hpp"
#include "protocol/messages/maze_upload.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/maze_uploads.hpp"

namespace pacman::server {
namespace {

constexpr int repeats = 3;
constexpr int ticks_played = 60 * ticks_per_second;

/// The process's own, so that other work on the machine does not count.
double cpu_microseconds() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

double timed(const std::function<void()>& work) {
    const double began = cpu_microseconds();
    work();
    return cpu_microseconds() - began;
}

Layout largest(const char* name, const std::function<Cell(int x, int y)>& cell) {
    Layout layout{name, max_maze_side, max_maze_side};
    for_each_tile(layout, [&](Tile tile) { layout.cells.push_back(cell(tile.x, tile.y)); });
    return layout;
}

std::vector<Layout> costly_mazes() {
    using enum Cell;
    Layout generated = generate_maze(1, max_generated_size);
    generated.name = "generated";
    Layout crowded = largest("open, 32 marks", [](int, int) { return Dot; });
    for (int i = 0; std::cmp_less(i, max_marks); ++i)
        crowded.marks.push_back({MarkKind::Blinky, centre_of({2 * i, 2 * i})});
    for_each_tile(crowded, [&](Tile tile) { crowded.slow_tiles.push_back(tile); });
    crowded.no_up_tiles = crowded.slow_tiles;
    return {
        builtin_maze("arcade")->layout(),
        generated,
        largest("open", [](int, int) { return Dot; }),
        crowded,
        {"open, 32x32", 32, 32, std::vector(std::size_t{32} * 32, Dot)},
        {"open, 16x16", 16, 16, std::vector(std::size_t{16} * 16, Dot)},
        largest("open, few dots", [](int x, int y) { return x % 32 + y % 32 == 0 ? Dot : Floor; }),
        largest("one corridor",
                [](int x, int y) {
                    return x < 63 && y < 63 && (y % 2 == 0 || x == (y % 4 == 1 ? 62 : 0)) ? Dot
                                                                                          : Wall;
                }),
        largest("all house",
                [](int, int y) {
                    return y == 0 ? Dot : y == 1 ? Door : y < 63 ? Floor : Wall;
                }),
        largest("sealed pockets",
                [](int x, int y) {
                    return y == 0 ? Dot : y > 1 && y < 63 && (x + y) % 2 == 0 ? Floor : Wall;
                }),
        largest("open dungeon", [](int x, int y) { return x + y == 0 ? Exit : Floor; })};
}

Rules busiest_rules(const Mode& mode, GhostAi ghosts) {
    const ModeInfo& info = mode.info();
    return {std::string(info.name), ghosts, max_lives, max_target, info.max_bots, Skill::Hard};
}

double check_microseconds(const Layout& layout) {
    Bytes bytes;
    for (const request::UploadMaze& piece : maze_upload_pieces(layout))
        bytes.insert(bytes.end(), piece.bytes.begin(), piece.bytes.end());
    double least = 1e9;
    for (int i = 0; i < repeats; ++i) {
        const GameOptions options;
        MazeUploads uploads{options};
        const auto upload = std::make_shared<MazeUpload>(MazeUpload{bytes});
        uploads.submit(upload);
        least = std::min(least, timed([&] { uploads.update(Time{}); }));
        if (!upload->maze) std::printf("%s\n", upload->refusal.c_str());
    }
    return least;
}

/// What the heap holds for it after a match, which could add tables of distances.
double kilobytes_held(const Layout& layout, const Mode& mode) {
    const std::size_t before = mallinfo2().uordblks;
    const MazePtr maze = std::make_shared<const Maze>(layout);
    {
        Match match("", /*is_private=*/false, {&mode, busiest_rules(mode, GhostAi::Greedy), {maze}},
                    {}, 1);
        for (int tick = 0; tick < ticks_played; ++tick) match.play_tick({});
    }
    return static_cast<double>(mallinfo2().uordblks - before) / 1e3;
}

struct TickCost {
    double mean = 0;
    double longest = 0;
};

/// With hard bots in every seat and no table of distances made yet. Each tick counts at the least
/// of its repeats.
TickCost tick_cost(const Layout& layout, const Mode& mode, GhostAi ghosts) {
    const Rules rules = busiest_rules(mode, ghosts);
    std::vector<double> costs;
    for (int i = 0; i < repeats; ++i) {
        Match match("", /*is_private=*/false,
                    {&mode, rules, {std::make_shared<const Maze>(layout)}}, {}, 1);
        for (std::size_t tick = 0; tick < ticks_played && !match.is_over(); ++tick) {
            const double cost = timed([&] { match.play_tick({}); });
            if (tick == costs.size()) costs.push_back(cost);
            costs[tick] = std::min(costs[tick], cost);
        }
    }
    TickCost cost{.longest = std::ranges::max(costs)};
    for (const double each : costs) cost.mean += each / static_cast<double>(costs.size());
    return cost;
}

void print_row(const Layout& layout) {
    const Maze maze(layout);
    TickCost worst;
    std::string_view worst_mode;
    for (const Mode* mode : all_modes()) {
        if (mode->why_unsuitable(maze)) continue;
        for (const GhostAi ghosts : {GhostAi::Arcade, GhostAi::Greedy}) {
            if (ghosts == GhostAi::Greedy && !mode->info().uses_ghost_ai) continue;
            const TickCost cost = tick_cost(layout, *mode, ghosts);
            if (cost.mean > worst.mean) worst_mode = mode->info().name;
            worst = {std::max(worst.mean, cost.mean), std::max(worst.longest, cost.longest)};
        }
    }
    std::printf("%-16s %9.0f %12.0f %13.1f %-8s %12.0f\n", layout.name.c_str(),
                check_microseconds(layout), kilobytes_held(layout, *find_mode(worst_mode)),
                worst.mean, std::string(worst_mode).c_str(), worst.longest);
}

}  // namespace
}  // namespace pacman::server

int main() {
    using namespace pacman;
    std::puts("Maze              Check us    Memory kB  Mean tick us In         Longest us");
    for (const Layout& layout : server::costly_mazes()) server::print_row(layout);
    constexpr int count = 100;
    const double spent = server::timed([] {
        for (std::uint32_t seed = 0; seed < count; ++seed)
            static_cast<void>(Maze(generate_maze(seed)));
    });
    std::printf("Generating a maze for the rooms: %.0f us\n", spent / count);
}
