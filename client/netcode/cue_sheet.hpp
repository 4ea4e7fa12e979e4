#pragma once

#include <span>
#include <vector>

#include "client/netcode/scene.hpp"

namespace pacman::client {

/// Sees that each event is heard once: when it is first predicted if a mistake would be harmless,
/// and otherwise when the server confirms it.
class CueSheet {
public:
    /// The same tick may be predicted many times.
    void add_predicted(std::span<const Event> events);
    /// Each confirmed event must be added once.
    void add_confirmed(std::span<const Event> events);
    /// Drops what is too old to play, or to be confirmed any more.
    void forget_stale(Tick newest_snapshot);
    void drop_waiting() { waiting_.clear(); }

    /// Moves the events that the scene has reached into its cues.
    void give_out(Scene& scene);

private:
    [[nodiscard]] bool was_predicted(const Event& event) const;

    std::vector<Event> predicted_;
    std::vector<Event> waiting_;
};

}  // namespace pacman::client
