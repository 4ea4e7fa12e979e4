#pragma once

#include <cstdint>
#include <memory>

#include "common/bots/bot.hpp"

namespace pacman {

/// Judges where the ball will arrive, and at every skill misjudges a fast one now and then.
[[nodiscard]] std::unique_ptr<Bot> make_pong_bot(Skill skill, std::uint32_t seed);

}  // namespace pacman
