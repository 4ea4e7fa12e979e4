#include "client/screens/room/game_text.hpp"

#include <fmt/core.h>

#include "client/view/mode_look.hpp"
#include "common/base/words.hpp"
#include "common/maze/generator/generator.hpp"

namespace pacman::client {
namespace {

constexpr int percent_per_handicap = 5;

}  // namespace

const Mode& mode_of(const Rules& rules) {
    return *find_mode(rules.mode);
}

std::string mode_title(std::string_view mode) {
    const Mode* found = find_mode(mode);
    return std::string(found != nullptr ? found->info().title : mode);
}

std::string seat_title(const Mode& mode, std::optional<SeatId> seat) {
    return seat ? look_for(mode).seat_title(*seat) : "Spectator";
}

std::string target_title(const ModeInfo& info, int target) {
    if (target == 0) target = info.targets.front();
    if (target == 0) return "Endless";
    std::string_view unit = info.target_unit;
    if (unit.ends_with('s')) unit.remove_suffix(1);
    return counted(target, unit);
}

std::string handicap_title(int handicap) {
    if (handicap == 0) return "Normal";
    return fmt::format("{:+}%", handicap * percent_per_handicap);
}

std::string rotation_title(const ModeInfo& info, const std::vector<std::string>& mazes) {
    if (mazes.size() > 1) return fmt::format("{} mazes in turn", mazes.size());
    if (mazes.size() == 1) {
        if (mazes.front() == random_maze_name) return "Surprise me";
        return mazes.front() == daily_maze_name ? "Maze of the day" : capitalised(mazes.front());
    }
    if (info.mazes.size() == 1) return capitalised(info.mazes.front());
    return fmt::format("The usual {}", info.mazes.size());
}

std::string maze_summary(const Maze& maze) {
    const int dots = maze.dots().size();
    return fmt::format("{}x{} tiles{}.", maze.width(), maze.height(),
                       dots > 0 ? ", " + counted(dots, "dot") : "");
}

std::vector<std::string> mode_names() {
    std::vector<std::string> names;
    for (const Mode* mode : all_modes()) names.emplace_back(mode->info().name);
    return names;
}

}  // namespace pacman::client
