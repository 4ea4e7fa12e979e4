#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "client/netcode/ghost_view.hpp"
#include "client/netcode/net_stats.hpp"
#include "client/netcode/scene.hpp"
#include "protocol/messages/snapshot.hpp"

namespace pacman::client {

/// Gives the input for the tick after `predicted`, in which we drive the actor `self`.
using Controls = std::function<Input(const World& predicted, ActorIndex self)>;

/// The client's side of one match: snapshots in, inputs out, and a Scene for each frame.
class LiveMatch {
public:
    /// Nothing until the first snapshot. Call it once a frame: each cue is given out once.
    [[nodiscard]] const Scene* scene(Time now);

    [[nodiscard]] const Game& game() const;
    [[nodiscard]] const notice::MatchStart& start() const;
    /// Differs for each match that this process sees.
    [[nodiscard]] std::uint64_t serial() const;
    [[nodiscard]] std::optional<SeatId> seat() const;
    /// The newest snapshot's world; null before the first.
    [[nodiscard]] const World* confirmed() const;
};

}  // namespace pacman::client
