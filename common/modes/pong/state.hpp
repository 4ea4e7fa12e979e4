#pragma once

#include "common/game/time.hpp"
#include "common/maze/geometry.hpp"

namespace pacman {

struct PongState {
    /// The ball's, in units a tick. Zero while it waits to be served.
    Pixel velocity;
    PlayTime serve_at;
    bool operator==(const PongState&) const = default;
};

}  // namespace pacman
