#pragma once

#include <array>
#include <optional>

#include "client/netcode/scene.hpp"

namespace pacman::client {

/// What a player's screen showed at each recent tick, to hold against the server's word.
class ViewLog {
public:
    void add(const Scene& scene);

    /// How many tiles apart two actors were drawn in the first frame that had reached `tick`.
    /// Nothing if the view has not got there; infinite if one of them was not on show.
    [[nodiscard]] std::optional<float> gap_at(Tick tick, ActorIndex a, ActorIndex b) const;

private:
    struct Frame {
        Tick tick = Tick::min();
        const Maze* maze = nullptr;
        BoundedList<std::optional<Point>, max_actors> drawn;
    };

    /// Enough for the longest prediction.
    static constexpr std::size_t frames_kept = 192;

    std::array<Frame, frames_kept> frames_{};
    std::optional<Tick> reached_;
};

}  // namespace pacman::client
