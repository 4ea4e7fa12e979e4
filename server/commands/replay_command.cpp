#include "server/commands/replay_command.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "common/system/utc.hpp"
#include "protocol/replay_files/library.hpp"
#include "server/admin/json_text.hpp"
#include "server/rooms/match_record.hpp"

namespace pacman::server {
namespace {

std::vector<std::string> maze_names(const ReplayHeader& header) {
    std::vector<std::string> names(header.start.mazes.size());
    std::ranges::transform(header.start.mazes, names.begin(), &Layout::name);
    return names;
}

/// To the hundredth.
double seconds_of(const ReplaySummary& summary) {
    return std::round(std::chrono::duration<double>{summary.length}.count() * 100) / 100;
}

std::string summary_as_json(const ReplaySummary& summary) {
    const ReplayHeader& header = summary.header;
    auto players = nlohmann::json::array();
    for (const ReplayScore& player : summary.standing.players) {
        players.push_back(
            {{"name", player.name}, {"score", player.score}, {"person", player.person}});
    }
    const nlohmann::json report{
        {"mode", header.start.rules.mode}, {"seconds", seconds_of(summary)},
        {"complete", summary.complete},    {"players", players},
        {"began", utc_text(header.began)}, {"room", header.room},
        {"viewer", header.viewer},         {"mazes", maze_names(header)},
        {"level", summary.standing.level}, {"outcome", word_for(summary.standing.outcome)}};
    return json_text(report);
}

std::string summary_as_text(const ReplaySummary& summary) {
    const ReplayHeader& header = summary.header;
    std::string text = fmt::format(
        "mode     {}\nmazes    {}\nroom     {}\nbegan    {}\nview     {}\nlength   {:.1f} s{}\n"
        "outcome  {}, on level {}\nplayers\n",
        header.start.rules.mode, fmt::join(maze_names(header), " "), header.room,
        utc_text(header.began),
        header.viewer.empty() ? "the whole world" : fmt::format("{}'s", header.viewer),
        seconds_of(summary),
        summary.complete ? "" : " (cut short, or still being recorded; it plays up to there)",
        word_for(summary.standing.outcome), summary.standing.level);
    for (const ReplayScore& player : summary.standing.players) {
        text += fmt::format("{:9}  {}\n", player.score, player.name);
    }
    return text;
}

}  // namespace

std::string describe_replay(const std::filesystem::path& path, bool json) {
    ReplayReader reader = open_replay(path);
    const Game game = reader.game();
    for (std::size_t i = 0; i < reader.frame_count(); ++i) static_cast<void>(reader.frame(i, game));
    return json ? summary_as_json(reader.summary()) : summary_as_text(reader.summary());
}

}  // namespace pacman::server
