#pragma once

#include "common/modes/mode.hpp"

namespace pacman {

/// A crawl for one to four Pac-Men together: clear each room of its enemies, then take the exit.
[[nodiscard]] const Mode& dungeon_mode();

}  // namespace pacman
