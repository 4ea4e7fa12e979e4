#pragma once

#include <cstdint>
#include <memory>

#include "common/bots/bot.hpp"

namespace pacman {

/// Plays Pac-Man or a ghost, whichever its actor is.
[[nodiscard]] std::unique_ptr<Bot> make_maze_bot(Skill skill, std::uint32_t seed);

}  // namespace pacman
