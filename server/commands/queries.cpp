#include "server/commands/queries.hpp"

#include <algorithm>
#include <iostream>
#include <system_error>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "common/base/error.hpp"
#include "common/system/utc.hpp"
#include "protocol/messages/text.hpp"
#include "protocol/net/status_prober.hpp"
#include "server/admin/json_text.hpp"
#include "server/status/scores_json.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"

namespace pacman::server {
namespace {

constexpr std::chrono::seconds status_timeout{2};

std::vector<HighScore> stored_scores(const std::filesystem::path& data_dir) {
    const std::filesystem::path file = chosen_data_dir(data_dir) / database_file_name;
    std::error_code error;
    if (!data_dir.empty() && !std::filesystem::is_directory(data_dir, error)) {
        throw UserError{
            fmt::format("there is no folder {}: give the --data-dir that the server was given",
                        data_dir.string())};
    }
    std::vector<HighScore> scores;
    if (!std::filesystem::exists(file, error) && !error) return scores;
    for (const auto& [score, key] : Database::peek(file).scores) {
        scores.push_back({tidy_text(score.name, max_title_characters), score.score,
                          tidy_text(score.mode, max_title_characters),
                          tidy_text(score.rules, max_rules_phrase_bytes), score.level,
                          tidy_text(score.maze, max_title_characters), score.date});
    }
    return scores;
}

std::string score_line(std::size_t place, const HighScore& entry) {
    const std::string line = fmt::format("{:3}{:11}  {:10}", place, entry.score, entry.mode);
    if (entry.date == std::chrono::sys_seconds{}) return fmt::format("{}{}\n", line, entry.name);
    return fmt::format("{}{:16}  {:.10}  {:5}  {}\n", line, entry.name, utc_text(entry.date),
                       entry.level, entry.maze);
}

}  // namespace

void print_status(const HostPort& where, bool json) {
    const ProbeAnswer answer = query_status(where, status_timeout);
    const std::optional<ServerStatus> status = read_status(answer.status.payload);
    if (!status) {
        throw UserError{
            fmt::format("cannot read the answer from {}: check that it is a Pac-Man server, and "
                        "update this program",
                        to_string(where))};
    }
    const double ping_ms = std::chrono::duration<double, std::milli>(answer.ping).count();
    if (json) {
        const nlohmann::json report{{"name", status->name},
                                    {"version", status->version},
                                    {"players", status->players},
                                    {"rooms", status->rooms},
                                    {"needs_password", status->needs_password},
                                    {"ping_ms", ping_ms}};
        std::cout << json_text(report);
        return;
    }
    std::cout << fmt::format(
        "{} at {}\n  version   {}\n  players   {}\n  rooms     {}\n  password  {}\n"
        "  ping      {:.1f} ms\n",
        status->name, to_string(answer.address), status->version, status->players, status->rooms,
        status->needs_password ? "yes" : "no", ping_ms);
}

void print_scores(const std::filesystem::path& data_dir, bool json, bool custom) {
    std::vector<HighScore> scores = stored_scores(data_dir);
    const auto left_out =
        std::erase_if(scores, [&](const HighScore& s) { return s.rules.empty() == custom; });
    if (json) {
        std::cout << json_text(scores_json(scores));
        return;
    }
    if (scores.empty()) std::cout << "No scores yet.\n";
    std::ranges::stable_sort(scores, {}, &HighScore::rules);
    for (std::size_t i = 0, place = 0; i < scores.size(); ++i) {
        const HighScore& entry = scores[i];
        if (i == 0 || entry.rules != scores[i - 1].rules) {
            if (custom) std::cout << fmt::format("{}With {}:\n", i == 0 ? "" : "\n", entry.rules);
            std::cout << "  #      SCORE  MODE      NAME              DATE        LEVEL  MAZE\n";
            place = 0;
        }
        std::cout << score_line(++place, entry);
    }
    if (!custom && left_out > 0)
        std::cout << "--custom lists the games with other rules or mazes.\n";
}

}  // namespace pacman::server
