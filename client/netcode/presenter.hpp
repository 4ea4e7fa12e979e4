#pragma once

#include <array>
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
    /// What was shown of one actor in the last frame.
    struct Track {
        bool shown = false;
        int level = 0;
        std::uint8_t placings = 0;
        FractionalTicks delay{};  ///< Behind the predicted moment.
        Moment moment;
        Blend blend;
    };

    struct Sample {
        const Actor* actor = nullptr;  ///< Null before it joined the match.
        int level = 0;
        Point at;
    };

    [[nodiscard]] Sample sample(ActorIndex actor, Moment moment) const;
    [[nodiscard]] bool leads(const Scene& scene, const Actor& actor) const;
    [[nodiscard]] Ticks time_to_contact(const Scene& scene, const Actor& actor) const;
    [[nodiscard]] FractionalTicks wanted_delay(const Stage& stage, Ticks to_contact,
                                               FractionalTicks full) const;
    [[nodiscard]] Actor show(Scene& scene, ActorIndex index, const Moments& moments,
                             FractionalTicks passed);

    const Game& game_;
    const Timeline& timeline_;
    GhostView view_;
    std::array<Track, max_actors> tracks_{};
    std::optional<Time> last_frame_;
};

}  // namespace pacman::client
