#pragma once

#include <cstdint>
#include <memory>

#include "common/bots/bot.hpp"

namespace pacman {

/// Hunts the enemies, gathers the treasure and takes the exit. Skill is how soon it reacts.
[[nodiscard]] std::unique_ptr<Bot> make_dungeon_bot(Skill skill, std::uint32_t seed);

}  // namespace pacman
