#pragma once

#include "common/modes/mode.hpp"

namespace pacman {

/// A quick duel: two ghosts are the paddles, and Pac-Man is the ball.
[[nodiscard]] const Mode& pong_mode();

}  // namespace pacman
