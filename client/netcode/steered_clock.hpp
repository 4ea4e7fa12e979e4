#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>

#include "common/game/time.hpp"

namespace pacman::client {

/// Our own time on the scale of ticks. It differs from the match's by an offset, to be measured.
inline Moment as_moment(Time time) {
    return Moment{time.time_since_epoch()};
}

/// The last three seconds' measurements of an offset, one for each snapshot.
class OffsetWindow {
public:
    void add(FractionalTicks offset) {
        samples_[count_++ % samples_.size()] = offset;
        highest_ = extreme(std::greater{});
        lowest_ = extreme(std::less{});
    }

    void clear() { count_ = 0; }
    [[nodiscard]] std::size_t size() const { return std::min(count_, samples_.size()); }
    [[nodiscard]] FractionalTicks highest() const { return highest_; }
    [[nodiscard]] FractionalTicks lowest() const { return lowest_; }

private:
    /// Once there are enough, the runner-up: one freak packet should not move a clock.
    template <typename Before>
    [[nodiscard]] FractionalTicks extreme(Before before) const {
        constexpr std::size_t enough = 16;
        FractionalTicks first = samples_[0];
        std::optional<FractionalTicks> second;
        for (std::size_t i = 1; i < size(); ++i) {
            if (second && !before(samples_[i], *second)) continue;
            second = before(samples_[i], first) ? std::exchange(first, samples_[i]) : samples_[i];
        }
        return size() >= enough ? *second : first;
    }

    std::array<FractionalTicks, 90> samples_{};
    std::size_t count_ = 0;
    FractionalTicks highest_{};
    FractionalTicks lowest_{};
};

/// A clock that runs a little fast or slow to reach the offset it is given.
class SteeredClock {
public:
    /// Further out than this, steering would take seconds: it jumps.
    static constexpr FractionalTicks jump_threshold{15};

    /// It gains or loses at most these shares of the time that passes.
    SteeredClock(double most_gain, double most_loss)
        : most_gain_(most_gain), most_loss_(most_loss) {}

    Moment steer(Time now, FractionalTicks wanted) {
        const FractionalTicks passed = now - last_;
        const FractionalTicks error = wanted - offset_;
        const bool jumps = !set_ || std::chrono::abs(error) > jump_threshold;
        offset_ += jumps ? error : std::clamp(error, -passed * most_loss_, passed * most_gain_);
        set_ = true;
        last_ = now;
        return as_moment(now) + offset_;
    }

    /// The next steer() goes straight there.
    void unset() { set_ = false; }

private:
    double most_gain_;
    double most_loss_;
    bool set_ = false;
    FractionalTicks offset_{};
    Time last_;
};

}  // namespace pacman::client
