#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "client/netcode/blend.hpp"
#include "client/netcode/ghost_view.hpp"
#include "client/netcode/scene.hpp"
#include "client/netcode/timeline.hpp"

namespace pacman::client {

/// The two times that a frame is drawn from.
struct Moments {
    Moment predicted;     ///< Ahead of the server; for a spectator, the same as the other.
    Moment interpolated;  ///< A jitter buffer behind the newest snapshot.
};

/// Turns the timeline into a Scene, by choosing for each actor the moment to show it at.
class Presenter {
public:
    Presenter(const Game& game, const Timeline& timeline, GhostView view);

    /// Fills in all of `scene` but its cues.
    void present(Scene& scene, const Moments& moments, Time now);

private:
    /// An actor's time on the board from one placing to the next. It moves continuously within a
    /// stint, and is never drawn moving from one into another.
    struct Stint {
        int level = 0;
        Kind kind = Kind::PacMan;
        std::uint8_t placings = 0;
        bool operator==(const Stint&) const = default;
    };

    /// One actor at one moment of the timeline.
    struct Sample {
        const Actor* actor = nullptr;
        std::optional<Stint> stint;  ///< Nothing, and no actor, before it joined the match.
        Point at;
    };

    /// How one actor was shown in the last frame.
    struct Track {
        std::optional<Stint> stint;  ///< Nothing if it was not on the board.
        FractionalTicks delay{};     ///< Behind the predicted moment.
        Moment moment;
        Blend blend;
    };

    /// What all the actors of one frame are shown against.
    struct Frame {
        const World& world;  ///< At the predicted moment.
        std::optional<ActorIndex> you;
        Moments moments;
        bool is_predicted;       ///< False for a spectator, who is behind the newest snapshot.
        FractionalTicks passed;  ///< Since the last frame.
    };

    struct Shown {
        Actor actor;
        Point at;
    };

    [[nodiscard]] static Stint stint_of(const World& world, ActorIndex index);
    [[nodiscard]] Shown show(const Frame& frame, ActorIndex index);
    [[nodiscard]] bool leads(const Frame& frame, ActorIndex index) const;
    [[nodiscard]] Ticks time_to_contact(const Frame& frame, ActorIndex index) const;
    [[nodiscard]] FractionalTicks choose_delay(const Frame& frame, ActorIndex index,
                                               Ticks to_contact) const;
    [[nodiscard]] Sample sample(ActorIndex index, Moment moment) const;

    const Game& game_;
    const Timeline& timeline_;
    GhostView view_;
    std::array<Track, max_actors> tracks_{};
    std::optional<Time> last_frame_;
};

}  // namespace pacman::client
