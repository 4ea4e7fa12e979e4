#pragma once

#include <chrono>
#include <deque>
#include <optional>

#include "common/game/time.hpp"

namespace pacman::server {

/// How long the players of an allocation have to arrive.
inline constexpr std::chrono::seconds allocation_patience{30};
/// How long a change may take to show at the sidecar.
inline constexpr std::chrono::seconds sidecar_lag{2};

/// Keeps the fleet's `rooms` counter right though two parties add to it. An allocation counts a
/// room before it opens, which is a promise; a room that players open directly is counted here.
class RoomLedger {
public:
    /// What to add to the counter, given what it reads and how many rooms are open.
    [[nodiscard]] int correction(int count, int capacity, int rooms, Time now);
    /// No room is counted, promised or on its way off the counter.
    [[nodiscard]] bool is_clear(Time now) const {
        return counted_ == 0 && promises_.empty() && now >= settled_at_;
    }

private:
    int counted_ = 0;
    std::deque<Time> promises_;  ///< When each lapses.
    std::optional<Time> uncounted_since_;
    Time settled_at_;
};

}  // namespace pacman::server
