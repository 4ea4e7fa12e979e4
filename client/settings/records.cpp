#include "client/settings/records.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/settings/toml_file.hpp"
#include "common/base/error.hpp"
#include "common/modes/custom_rules.hpp"
#include "protocol/messages/text.hpp"

namespace pacman::client {
namespace {

constexpr std::string_view records_file = "records.toml";

const toml::array& list_in(std::string_view file, const toml::table& table, std::string_view key) {
    static const toml::array none;
    const toml::node* node = table.get(key);
    if (node == nullptr) return none;
    if (node->is_array()) return *node->as_array();
    throw UserError(message_at(file, node->source(), fmt::format("{} must be a list", key)));
}

/// The epoch for a score that has no date.
std::chrono::sys_seconds from_toml(const std::optional<toml::date_time>& when) {
    using namespace std::chrono;
    if (!when) return {};
    const sys_days date{year{when->date.year} / when->date.month / when->date.day};
    const int offset = when->offset.value_or(toml::time_offset{}).minutes;
    return date + hours{when->time.hour} + minutes{when->time.minute - offset} +
           seconds{when->time.second};
}

toml::date_time to_toml(std::chrono::sys_seconds when) {
    using namespace std::chrono;
    const year_month_day date{floor<days>(when)};
    const hh_mm_ss time{when - floor<days>(when)};
    return {{int{date.year()}, unsigned{date.month()}, unsigned{date.day()}},
            {time.hours().count(), time.minutes().count(), time.seconds().count()},
            toml::time_offset{}};
}

Records records_in(std::string_view file, const toml::table& table) {
    Records records;
    for (const toml::node& node : list_in(file, table, "scores")) {
        const toml::node_view entry{node};
        const int score = entry["score"].value_or(-1);
        if (score < 0 || !entry["name"].is_string() || !entry["mode"].is_string()) {
            throw UserError(
                message_at(file, node.source(), "a score needs a name, a score and a mode"));
        }
        records.add_score({tidy_text(entry["name"].value_or(""), max_name_characters), score,
                           entry["mode"].value_or(""),
                           tidy_text(entry["rules"].value_or(""), max_rules_phrase_bytes),
                           std::max(entry["level"].value_or(0), 0),
                           tidy_text(entry["maze"].value_or(""), max_title_characters),
                           from_toml(entry["date"].value<toml::date_time>())});
    }
    for (const toml::node& node : list_in(file, table, "recent_servers")) {
        if (records.recent_servers.size() == recent_servers_kept) break;
        records.recent_servers.emplace_back(node.value_or(""));
    }
    for (const toml::node& node : list_in(file, table, "modes_played")) {
        records.add_mode(node.value_or(""));
    }
    for (LocalIndex local = 0; local < max_local_players; ++local) {
        records.unfinished_scores[local] = table["unfinished_scores"][local].value_or(0);
        records.player_names[local] =
            tidy_text(table["player_names"][local].value_or(""), max_name_characters);
    }
    return records;
}

template <typename Values>
toml::array as_list(const Values& values) {
    toml::array list;
    for (const auto& value : values) list.push_back(value);
    return list;
}

bool share_table(const HighScore& a, const HighScore& b) {
    return a.mode == b.mode && a.rules == b.rules;
}

/// If the new table of `added` is one too many of its kind.
void drop_oldest_table(std::vector<HighScore>& scores, const HighScore& added) {
    std::vector<HighScore> latest;  // Of each other table.
    for (const HighScore& score : scores) {
        if (score_kind(score.rules) != score_kind(added.rules) || share_table(score, added))
            continue;
        const auto table = std::ranges::find_if(
            latest, [&](const HighScore& other) { return share_table(other, score); });
        if (table == latest.end()) {
            latest.push_back(score);
        } else {
            table->date = std::max(table->date, score.date);
        }
    }
    if (latest.size() < maze_tables_kept) return;
    const HighScore& oldest = *std::ranges::min_element(latest, {}, &HighScore::date);
    std::erase_if(scores, [&](const HighScore& score) { return share_table(score, oldest); });
}

}  // namespace

int Records::add_score(const HighScore& score) {
    // Of two equal scores, the earlier stays ahead.
    const auto place =
        std::ranges::upper_bound(scores, score.score, std::greater{}, &HighScore::score);
    const ScoreKind kind = score_kind(score.rules);
    const bool is_of_one_maze = kind == ScoreKind::DailyMaze || kind == ScoreKind::CustomMaze ||
                                kind == ScoreKind::HostMaze;
    const auto shares_limit = [&](const HighScore& other) {
        return is_of_one_maze ? share_table(other, score)
                              : other.mode == score.mode && score_kind(other.rules) == kind;
    };
    if (std::cmp_greater_equal(std::count_if(scores.begin(), place, shares_limit),
                               scores_kept_per_mode))
        return 0;
    const auto ahead = std::count_if(
        scores.begin(), place, [&](const HighScore& other) { return share_table(other, score); });
    scores.insert(place, score);
    std::size_t seen = 0;
    std::erase_if(scores, [&](const HighScore& other) {
        return shares_limit(other) && ++seen > scores_kept_per_mode;
    });
    if (is_of_one_maze && seen == 1) drop_oldest_table(scores, score);
    return static_cast<int>(ahead) + 1;
}

void Records::take_seat(const HighScore& so_far, LocalIndex local) {
    const int points = std::exchange(unfinished_scores.at(local), 0);
    const auto part = std::ranges::find_if(scores, [&](const HighScore& each) {
        return each.score == points && each.name == so_far.name && each.mode == so_far.mode;
    });
    if (part != scores.end() && so_far.score >= points) scores.erase(part);
}

void Records::add_server(const std::string& server) {
    std::erase(recent_servers, server);
    recent_servers.insert(recent_servers.begin(), server);
    if (recent_servers.size() > recent_servers_kept) recent_servers.pop_back();
}

void Records::add_mode(std::string_view mode) {
    if (!has_played(mode)) modes_played.emplace_back(mode);
}

bool Records::has_played(std::string_view mode) const {
    return std::ranges::find(modes_played, mode) != modes_played.end();
}

int Records::best_score(std::string_view mode, std::string_view rules) const {
    const auto best = std::ranges::find_if(
        scores, [&](const HighScore& each) { return each.mode == mode && each.rules == rules; });
    return best == scores.end() ? 0 : best->score;
}

Records load_records(Files& files) {
    return records_in(files.location(records_file), read_toml(files, records_file));
}

Records update_records(Files& files, const std::function<void(Records&)>& change) {
    Records records;
    update_toml(files, records_file, [&](toml::table& table) {
        records = records_in(files.location(records_file), table);
        change(records);
        toml::array scores;
        for (const HighScore& each : records.scores) {
            toml::table entry{{"name", each.name}, {"score", each.score}, {"mode", each.mode}};
            if (!each.rules.empty()) entry.insert("rules", each.rules);
            if (each.level > 0) entry.insert("level", each.level);
            if (!each.maze.empty()) entry.insert("maze", each.maze);
            if (each.date > std::chrono::sys_seconds{}) entry.insert("date", to_toml(each.date));
            scores.push_back(std::move(entry));
        }
        table.insert_or_assign("scores", std::move(scores));
        table.insert_or_assign("recent_servers", as_list(records.recent_servers));
        table.insert_or_assign("modes_played", as_list(records.modes_played));
        table.insert_or_assign("unfinished_scores", as_list(records.unfinished_scores));
        table.insert_or_assign("player_names", as_list(records.player_names));
    });
    return records;
}

}  // namespace pacman::client
