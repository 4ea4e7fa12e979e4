#pragma once

#include <cstdint>
#include <span>

#include "common/game/event.hpp"
#include "common/game/world.hpp"

namespace pacman {

/// What both ends assume has become of a baseline by `tick`: the play clock ran on, and each dot
/// that `events` says was eaten is gone and scored. A snapshot then spells out only where that is
/// wrong, which in steady play is nowhere. This is part of the wire format, not of the rules.
[[nodiscard]] World carried_forward(const World& baseline, Tick tick,
                                    std::span<const Event> events);

// Values with a special meaning in snapshot.fbs.
inline constexpr std::uint8_t no_shared_dots = 255;
inline constexpr std::int16_t no_input_report = -32768;
inline constexpr double report_steps_per_tick = 16;

}  // namespace pacman
