#include "client/netcode/correction_smoother.hpp"

#include <algorithm>

#include "client/netcode/corridor.hpp"

namespace pacman::client {
namespace {

/// Long enough to read as movement, and short enough that nobody acts on the wrong place.
constexpr FractionalTicks max_smoothing_time{6};
constexpr FractionalTicks min_smoothing_time{1};
/// In tiles a tick: about a body's width. Any faster and it would seem to vanish and reappear.
constexpr float max_smoothing_speed = 2;
/// In tiles. Less is rounding.
constexpr float smallest_correction = 0.004F;

/// Whether a body centred there is clear of the walls on all four sides.
bool has_room(const Maze& maze, Point at) {
    constexpr float reach = 0.45F;
    return std::none_of(all_directions.begin(), all_directions.end(), [&](Direction d) {
        return is_in_wall(maze, wrapped(maze, {at.x + static_cast<float>(step_x(d)) * reach,
                                               at.y + static_cast<float>(step_y(d)) * reach}));
    });
}

}  // namespace

Point CorrectionSmoother::snap(Point target) {
    error_ = 0;
    return shown_ = target_ = target;
}

Point CorrectionSmoother::follow(const Maze& maze, Point last_target, Point target,
                                 FractionalTicks passed, FractionalTicks deadline) {
    const bool corrected = distance(maze, last_target, target_) > smallest_correction;
    if (!corrected && error_ <= 0) return snap(target);

    // The drawn position moves as the actor did, if walls allow, and is then pulled towards it.
    const Point step = displacement(maze, last_target, target);
    const Point carried = wrapped(maze, {shown_.x + step.x, shown_.y + step.y});
    const CorridorPath way_back(maze, target, has_room(maze, carried) ? carried : shown_);
    if (!way_back.exists()) return snap(target);

    if (corrected) {
        const FractionalTicks allowed =
            std::clamp(deadline, min_smoothing_time, max_smoothing_time);
        error_ = way_back.length();
        error_per_tick_ =
            std::min(error_ / static_cast<float>(allowed.count()), max_smoothing_speed);
    }
    error_ =
        std::min(error_ - error_per_tick_ * static_cast<float>(passed.count()), way_back.length());
    target_ = target;
    return shown_ = way_back.at(error_);
}

}  // namespace pacman::client
