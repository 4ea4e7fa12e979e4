#pragma once

#include <cstdint>

#include "common/game/time.hpp"

namespace pacman {

/// The low 16 bits of a Tick, which is all that most packets carry. It wraps every 18 minutes.
enum class ShortTick : std::uint16_t {};

constexpr ShortTick shorten(Tick tick) {
    return static_cast<ShortTick>(count_of(tick));
}

/// The tick with those low bits that is nearest to `near`.
constexpr Tick widen(ShortTick low, Tick near) {
    const auto ahead = static_cast<int>(low) - static_cast<int>(shorten(near));
    return near + Ticks{static_cast<std::int16_t>(ahead)};
}

}  // namespace pacman
