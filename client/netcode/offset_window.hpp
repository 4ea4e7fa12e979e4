#pragma once

#include <array>
#include <cstddef>

#include "common/game/time.hpp"

namespace pacman::client {

/// Our own time on the scale of ticks. It differs from the match's by an offset, to be measured.
inline Moment as_moment(Time time) {
    return Moment{time.time_since_epoch()};
}

/// The latest measurements of an offset. Each includes one packet's time on the way, so their
/// spread is the link's jitter.
class OffsetWindow {
public:
    void add(FractionalTicks offset);
    void clear() { added_ = 0; }

    [[nodiscard]] std::size_t size() const;
    /// Once there are enough, these are the runners-up: one freak packet should not move a clock.
    [[nodiscard]] FractionalTicks highest() const { return highest_; }
    [[nodiscard]] FractionalTicks lowest() const { return lowest_; }

private:
    /// Three seconds, at one for each snapshot.
    static constexpr std::size_t capacity = 90;

    std::array<FractionalTicks, capacity> samples_{};
    std::size_t added_ = 0;
    FractionalTicks highest_{};
    FractionalTicks lowest_{};
};

}  // namespace pacman::client
