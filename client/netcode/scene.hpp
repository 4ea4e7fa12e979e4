#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/base/bounded_list.hpp"
#include "common/game/event.hpp"
#include "common/game/game.hpp"
#include "common/game/world.hpp"
#include "protocol/messages/ids.hpp"

namespace pacman::client {

/// A position in tiles: (0.5, 0.5) is the centre of the top left one.
struct Point {
    float x = 0;
    float y = 0;
    bool operator==(const Point&) const = default;
};

/// An event whose sound and effect start in this frame.
struct Cue {
    Event event;
    Point at;  ///< Of `event.other`, which is `event.actor` when only one took part.
};

/// Everything needed to draw one frame, in a window or a terminal, live or from a replay.
struct Scene {
    const Game* game = nullptr;
    /// What to show. Each actor is as it was at the moment chosen for it, and scores and lives
    /// are those that the server has confirmed.
    World world;
    Moment moment;  ///< `world.tick` and the fraction since, for animation.
    /// Where to draw each of `world.actors`. Always inside the maze: an actor in a tunnel's mouth
    /// shows at both edges.
    BoundedList<Point, max_actors> positions;
    /// The actor of each player at this screen who has one.
    PerLocal<std::optional<ActorIndex>> locals;
    std::vector<Cue> cues;

    /// Which player at this screen the actor belongs to.
    [[nodiscard]] std::optional<LocalIndex> local_of(ActorIndex actor) const;
    [[nodiscard]] bool is_local(ActorIndex actor) const { return local_of(actor).has_value(); }
    [[nodiscard]] int local_count() const;
    /// The actor of the first local player who has one; nothing for a spectator.
    [[nodiscard]] std::optional<ActorIndex> first_local() const;
};

constexpr Point to_point(Pixel at) {
    return {static_cast<float>(at.x) / tile_units, static_cast<float>(at.y) / tile_units};
}

constexpr Tile to_tile(Point at) {
    return {static_cast<int>(at.x), static_cast<int>(at.y)};
}

/// A scene of one world, with no interpolation and no cues.
[[nodiscard]] Scene still_scene(const Game& game, const World& world);

/// Ignores the event if the scene does not have its actors yet.
void add_cue(Scene& scene, const Event& event);

/// The name of the player in each seat; empty for the computer.
using SeatNames = PerSeat<std::string>;

/// The person's name, or else computer_name().
[[nodiscard]] std::string seat_label(const SeatNames& names, SeatId seat);

}  // namespace pacman::client
