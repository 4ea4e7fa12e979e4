#pragma once

#include "common/modes/mode.hpp"

namespace pacman {

/// The 1980 game, for one to four Pac-Men with their own scores and shared lives.
[[nodiscard]] const Mode& classic_mode();

}  // namespace pacman
