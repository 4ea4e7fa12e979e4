#pragma once

#include <algorithm>

#include "client/netcode/offset_window.hpp"
#include "common/game/time.hpp"

namespace pacman::client {

/// A clock that runs a little fast or slow to reach the offset it is given, so that the picture
/// never skips or runs backwards for a small error.
class SteeredClock {
public:
    /// As shares of the time that passes.
    struct Limits {
        double most_gain = 0;
        double most_loss = 0;
    };

    explicit SteeredClock(Limits limits) : limits_(limits) {}

    /// Moves its offset from our own time towards `wanted`, and says what it now shows.
    Moment steer(Time now, FractionalTicks wanted) {
        const FractionalTicks passed = now - last_;
        const FractionalTicks error = wanted - offset_;
        if (!set_ || std::chrono::abs(error) > jump_threshold) {
            offset_ = wanted;
        } else {
            offset_ += std::clamp(error, -passed * limits_.most_loss, passed * limits_.most_gain);
        }
        set_ = true;
        last_ = now;
        return as_moment(now) + offset_;
    }

    /// The next steer() goes straight there.
    void unset() { set_ = false; }

private:
    /// Further out than this, steering would take seconds: it jumps.
    static constexpr FractionalTicks jump_threshold{15};

    Limits limits_;
    bool set_ = false;
    FractionalTicks offset_{};
    Time last_;
};

}  // namespace pacman::client
