#pragma once

#include <cstdint>
#include <memory>

#include "common/bots/bot.hpp"

namespace pacman {

/// Plays either side, and as a ghost also follows a trail.
[[nodiscard]] std::unique_ptr<Bot> make_versus_bot(Skill skill, std::uint32_t seed);

}  // namespace pacman
