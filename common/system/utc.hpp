#pragma once

#include <chrono>
#include <string>

namespace pacman {

[[nodiscard]] std::chrono::sys_seconds utc_now();

/// "2026-01-31T20:00:00Z".
[[nodiscard]] std::string utc_text(std::chrono::sys_seconds time);

}  // namespace pacman
