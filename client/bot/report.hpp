#pragma once

#include <optional>
#include <string>

#include "client/bot/crowd.hpp"

namespace pacman::client {

/// `{"players": [...]}`, as docs/bot.md describes it.
[[nodiscard]] std::string json_report(const Crowd& crowd, Time now);

/// The scores, and the state of the line, for a person.
[[nodiscard]] std::string text_report(const Crowd& crowd, Time now);

/// One line on why not every player is connected, if not every player is.
[[nodiscard]] std::optional<std::string> trouble_report(const Crowd& crowd, Time now);

}  // namespace pacman::client
