#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pacman::client {

/// Which moment the actors that you do not drive are shown at.
enum class GhostView : std::uint8_t {
    Auto,         ///< Interpolated when far, and predicted by the time they can touch you.
    Interpolate,  ///< All but Pac-Men between true worlds: smooth, and out of date.
    Predict,      ///< Always at the predicted tick: current, and often corrected.
};

inline constexpr std::array<std::string_view, 3> ghost_view_names{"auto", "interpolate", "predict"};

}  // namespace pacman::client
