#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "client/netcode/correction_smoother.hpp"
#include "client/netcode/ghost_view.hpp"
#include "client/netcode/scene.hpp"
#include "client/netcode/timeline.hpp"

namespace pacman::client {

/// The two times that a frame is drawn from.
struct FrameMoments {
    Moment predicted;     ///< Ahead of the server; for a spectator, equal to `interpolated`.
    Moment interpolated;  ///< A jitter buffer behind the newest snapshot.
};

/// Turns the timeline into a Scene, by choosing for each actor the moment to show it at.
class SceneBuilder {
public:
    SceneBuilder(const Game& game, const Timeline& timeline, GhostView view);

    /// Fills in all of `scene` but its cues.
    void build(Scene& scene, const FrameMoments& moments, Time now);

private:
    /// Changes whenever an actor respawns or is teleported. Positions with different ids are never
    /// interpolated or smoothed into each other.
    struct SpawnId {
        int level = 0;
        ActorKind kind = ActorKind::PacMan;
        std::uint8_t teleports = 0;
        bool operator==(const SpawnId&) const = default;
    };

    /// One actor at one moment of the timeline.
    struct Sample {
        const Actor* actor = nullptr;
        std::optional<SpawnId> spawn;  ///< Nothing, and no actor, before it joined the match.
        Point at;
    };

    /// How one actor was shown in the last frame.
    struct Track {
        std::optional<SpawnId> spawn;  ///< Nothing if it was not on the board.
        FractionalTicks delay{};       ///< Behind the predicted moment.
        Moment moment;
        CorrectionSmoother smoother;
    };

    /// What is common to all the actors of one frame.
    struct Frame {
        const World& world;  ///< At the predicted moment.
        const PerLocal<std::optional<ActorIndex>>& locals;
        FrameMoments moments;
        bool is_predicted;       ///< False for a spectator, who is behind the newest snapshot.
        FractionalTicks passed;  ///< Since the last frame.

        [[nodiscard]] bool is_local(ActorIndex index) const;
    };

    /// How near an actor is to those that it must keep time with.
    struct Nearness {
        Ticks to_contact;            ///< The soonest that it could touch one, or seem to.
        FractionalTicks most_delay;  ///< Behind the predicted moment.
    };

    struct Shown {
        Actor actor;
        Point at;
    };

    [[nodiscard]] static SpawnId spawn_of(const World& world, ActorIndex index);
    [[nodiscard]] Shown show(const Frame& frame, ActorIndex index);
    void restore_food_ahead(World& shown, ActorIndex pacman) const;
    [[nodiscard]] Nearness nearness(const Frame& frame, ActorIndex index) const;
    [[nodiscard]] FractionalTicks choose_delay(const Frame& frame, ActorIndex index,
                                               FractionalTicks most_delay) const;
    [[nodiscard]] Sample sample(ActorIndex index, Moment moment) const;

    const Game& game_;
    const Timeline& timeline_;
    GhostView view_;
    std::array<Track, max_actors> tracks_{};
    std::optional<Time> last_frame_;
};

}  // namespace pacman::client
