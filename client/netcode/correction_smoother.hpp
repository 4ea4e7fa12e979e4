#pragma once

#include "client/netcode/scene.hpp"

namespace pacman::client {

/// Hides a misprediction of one actor by reducing the error to zero over 100 ms, along corridors.
class CorrectionSmoother {
public:
    /// Drops any error, and returns `target`.
    Point snap(Point target);

    /// Returns where to draw an actor whose true position is `target`. `last_target` is its
    /// position in the last frame, `passed` ago, by the present timeline. The error goes sooner if
    /// the actor could touch another within `deadline`.
    Point follow(const Maze& maze, Point last_target, Point target, FractionalTicks passed,
                 FractionalTicks deadline);

    /// Where the actor was last drawn.
    [[nodiscard]] Point shown() const { return shown_; }

private:
    Point target_;
    Point shown_;
    float error_ = 0;  ///< Tiles from `target_` to `shown_`.
    float error_per_tick_ = 0;
};

}  // namespace pacman::client
