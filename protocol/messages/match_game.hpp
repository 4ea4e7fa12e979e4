#pragma once

#include "common/game/game.hpp"
#include "protocol/messages/control.hpp"

namespace pacman {

/// The game that a MatchStart describes. If this version cannot play it, throws a UserError that
/// reads on from "the match" or from a replay's name.
[[nodiscard]] Game game_of(const notice::MatchStart& start);

}  // namespace pacman
