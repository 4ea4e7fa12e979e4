#pragma once

#include <optional>

#include "common/game/play.hpp"

namespace pacman {

// Chance is drawn from the world at a serve and at a return, and for nothing else. So a client
// that knows of the other player's last return predicts its own exactly.

void serve(World& world);

/// One tick of flight. If the ball has gone out, returns the paddle that scores.
[[nodiscard]] std::optional<ActorIndex> move_ball(const Play& play);

}  // namespace pacman
