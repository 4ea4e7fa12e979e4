#pragma once

// What the game remembers about the player between runs. Failures are UserErrors.

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client/backend/files.hpp"
#include "protocol/messages/notice.hpp"

namespace pacman::client {

/// Of each ScoreKind, but each day's maze and each custom maze has this many to itself.
inline constexpr std::size_t scores_kept_per_mode = 10;
/// Of each kind that has a table for each maze, the tables kept: those that were last added to.
inline constexpr std::size_t maze_tables_kept = 30;
inline constexpr std::size_t recent_servers_kept = 8;

struct Records {
    std::vector<HighScore> scores;            ///< Best first.
    std::vector<std::string> recent_servers;  ///< HOST:PORT, the latest first.
    std::vector<std::string> modes_played;    ///< The other modes still show hints.
    PerLocal<int> unfinished_scores{};        ///< Saved on leaving a match that went on.
    PerLocal<std::string> player_names;       ///< The first player's is in the settings instead.

    /// Returns its rank among the scores of the same mode and rules: 1 is a record, and 0 is too
    /// low to be kept.
    int add_score(const HighScore& score);
    /// The player has taken a seat that has `so_far` of their own. If that carries on from the
    /// unfinished score, as after a reload, that is removed: the whole will be saved in its place.
    void take_seat(const HighScore& so_far, LocalIndex local = 0);
    void add_server(const std::string& server);
    void add_mode(std::string_view mode);
    [[nodiscard]] bool has_played(std::string_view mode) const;
    /// Among the games with these `HighScore::rules`; 0 if there is none.
    [[nodiscard]] int best_score(std::string_view mode, std::string_view rules = {}) const;

    bool operator==(const Records&) const = default;
};

[[nodiscard]] Records load_records(Files& files);

/// Changes the stored records, which another window may have added to, and returns the result.
Records update_records(Files& files, const std::function<void(Records&)>& change);

}  // namespace pacman::client
