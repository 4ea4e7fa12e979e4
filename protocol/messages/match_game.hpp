#pragma once

#include "common/game/game.hpp"
#include "protocol/messages/notice.hpp"

namespace pacman {

/// The game that a MatchStart describes. Throws a UserError, whose text is a sentence for the
/// player, unless this program has that mode at that revision and can play the mazes.
[[nodiscard]] Game game_of(const notice::MatchStart& start);

}  // namespace pacman
