#pragma once

// Moving between two points without ever leaving the corridors.

#include "client/netcode/scene.hpp"

namespace pacman::client {

/// From `from` to `to` the short way round, which may be through a tunnel.
[[nodiscard]] Point displacement(const Maze& maze, Point from, Point to);

/// In a straight line, the short way round.
[[nodiscard]] float distance(const Maze& maze, Point a, Point b);

[[nodiscard]] Point wrapped(const Maze& maze, Point at);
[[nodiscard]] bool is_in_wall(const Maze& maze, Point at);

/// The way between two points: straight where they are close or in line, else round the corners.
class CorridorPath {
public:
    CorridorPath(const Maze& maze, Point from, Point to);

    /// In tiles.
    [[nodiscard]] float length() const { return length_; }
    /// False when the two are too far apart for one to have walked to the other.
    [[nodiscard]] bool exists() const { return !points_.empty(); }
    /// The point this many tiles along a path that exists.
    [[nodiscard]] Point at(float tiles) const;

private:
    void add(Point point);
    void add_one_corner(Point from, Point to);

    const Maze& maze_;
    BoundedList<Point, 20> points_;
    float length_ = 0;
};

/// From 0 at the earlier world's tick to 1 at the later's.
[[nodiscard]] float fraction_between(const World& earlier, const World& later, Moment moment);

/// Where an actor is a `fraction` of the way from one world to a later one. One that was put
/// somewhere in between stays where it was, and never slides.
[[nodiscard]] Point position_between(const Game& game, const World& earlier, const World& later,
                                     ActorIndex actor, float fraction);

/// Everything at one moment between two worlds, as a spectator or a replay sees it. No cues.
[[nodiscard]] Scene scene_between(const Game& game, const World& earlier, const World& later,
                                  Moment moment);

}  // namespace pacman::client
