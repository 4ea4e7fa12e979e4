#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/rules.hpp"

namespace pacman {

class Mode;

/// What made a match easier or harder besides its Rules.
struct Assists {
    bool has_handicap = false;
    std::optional<Skill> bot_skill;  ///< Empty if no bot played.
    std::string maze_table;          ///< As in Game.
};

/// How a match differs from the mode's standard game, such as "99 lives, random ghosts"; empty if
/// it does not. Built-in mazes and the number of bots do not count. The phrase is at most
/// 120 bytes and is stored as the key of a high-score table, so rewording it would split tables.
[[nodiscard]] std::string custom_rules(const Mode& mode, const Rules& rules,
                                       const Assists& assists);

// The values of Game::maze_table. None has a maze's name, which anyone can choose.
inline constexpr std::size_t max_maze_table_bytes = 32;
inline constexpr std::string_view random_mazes_table = "random mazes";
/// "maze of the day 2027-01-31", so that later days sort after earlier ones.
[[nodiscard]] std::string daily_maze_table(std::chrono::sys_days day);
/// Of a maze that a player brought.
[[nodiscard]] std::string custom_maze_table(std::string_view fingerprint);
/// Of a rotation with the server's own files in it.
[[nodiscard]] std::string host_maze_table(std::string_view fingerprint);

/// Each kind of score is limited by itself, so that no number of one can push out another. These
/// numbers are stored.
enum class ScoreKind : std::uint8_t {
    Standard,
    CustomRules,
    DailyMaze,
    RandomMazes,
    CustomMaze,
    HostMaze
};

/// Of a phrase from custom_rules(). The maze of the day with other changes is CustomRules.
[[nodiscard]] ScoreKind score_kind(std::string_view rules);

}  // namespace pacman
