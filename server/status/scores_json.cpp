#include "server/status/scores_json.hpp"

#include <nlohmann/json.hpp>

#include "common/system/utc.hpp"

namespace pacman::server {

nlohmann::json scores_json(const std::vector<HighScore>& scores) {
    auto list = nlohmann::json::array();
    for (const HighScore& entry : scores) {
        list.push_back({{"name", entry.name}, {"score", entry.score}, {"mode", entry.mode}});
        nlohmann::json& row = list.back();
        if (!entry.rules.empty()) row["rules"] = entry.rules;
        if (entry.date != std::chrono::sys_seconds{}) row["date"] = utc_text(entry.date);
        if (entry.level > 0) row["level"] = entry.level;
        if (!entry.maze.empty()) row["maze"] = entry.maze;
    }
    return list;
}

}  // namespace pacman::server
