#include "common/modes/custom_rules.hpp"

#include <fmt/format.h>

#include "common/base/words.hpp"
#include "common/modes/mode.hpp"

namespace pacman {
namespace {

constexpr std::string_view daily_prefix = "maze of the day ";
constexpr std::string_view custom_prefix = "custom maze ";
constexpr std::string_view host_prefix = "host's maze ";

}  // namespace

std::string custom_rules(const Mode& mode, const Rules& rules, const Assists& assists) {
    const ModeInfo& info = mode.info();
    const Rules standard;
    std::vector<std::string> parts;
    // A shorter match is the start of a standard one, so its scores compare fairly.
    const int standard_target = info.targets.front();
    if (standard_target != 0 && rules.target > standard_target) {
        parts.push_back(fmt::format("{} {}", rules.target, info.target_unit));
    }
    if (info.uses_lives && rules.lives != standard.lives) {
        parts.push_back(fmt::format("{} {}", rules.lives, rules.lives == 1 ? "life" : "lives"));
    }
    if (info.uses_ghost_ai && rules.ghost_ai != standard.ghost_ai) {
        const auto index = static_cast<std::size_t>(rules.ghost_ai);
        parts.push_back(fmt::format("{} ghosts", ghost_ai_names.at(index)));
    }
    if (info.has_fog && !rules.fog) parts.emplace_back("no fog");
    if (assists.bot_skill && *assists.bot_skill != standard.bot_skill) {
        const auto index = static_cast<std::size_t>(*assists.bot_skill);
        parts.push_back(fmt::format("{} bots", skill_names.at(index)));
    }
    if (assists.has_handicap) parts.emplace_back("speed handicap");
    parts.push_back(assists.maze_table);
    return joined(parts, ", ");
}

std::string daily_maze_table(std::chrono::sys_days day) {
    const std::chrono::year_month_day date{day};
    return fmt::format("{}{:04}-{:02}-{:02}", daily_prefix, int{date.year()},
                       unsigned{date.month()}, unsigned{date.day()});
}

std::string custom_maze_table(std::string_view fingerprint) {
    return fmt::format("{}{}", custom_prefix, fingerprint);
}

std::string host_maze_table(std::string_view fingerprint) {
    return fmt::format("{}{}", host_prefix, fingerprint);
}

ScoreKind score_kind(std::string_view rules) {
    if (rules.empty()) return ScoreKind::Standard;
    if (rules.starts_with(daily_prefix)) return ScoreKind::DailyMaze;
    if (rules.ends_with(random_mazes_table)) return ScoreKind::RandomMazes;
    if (rules.find(custom_prefix) != std::string_view::npos) return ScoreKind::CustomMaze;
    if (rules.find(host_prefix) != std::string_view::npos) return ScoreKind::HostMaze;
    return ScoreKind::CustomRules;
}

}  // namespace pacman
