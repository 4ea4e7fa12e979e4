#pragma once

#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "protocol/messages/notice.hpp"

namespace pacman::server {

/// As `scores --json` and /status.json list them. What the store does not know is left out.
[[nodiscard]] nlohmann::json scores_json(const std::vector<HighScore>& scores);

}  // namespace pacman::server
