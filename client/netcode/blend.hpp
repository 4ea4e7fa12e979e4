#pragma once

#include "client/netcode/scene.hpp"

namespace pacman::client {

/// Hides a correction to one actor by working it off over 100 ms, along the corridors.
class Blend {
public:
    /// Shows `target` as it is.
    Point snap(Point target);

    /// Where to draw an actor whose right place is `target`. `last_target` is where the timeline
    /// now says that it should have been in the last frame, `passed` ago. A correction is worked
    /// off sooner if the actor could touch someone by `deadline`.
    Point follow(const Maze& maze, Point last_target, Point target, FractionalTicks passed,
                 FractionalTicks deadline);

private:
    Point target_;
    Point shown_;
    float error_ = 0;  ///< Tiles from `target_` to `shown_`.
    float error_per_tick_ = 0;
};

}  // namespace pacman::client
