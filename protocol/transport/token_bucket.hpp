#pragma once

#include <algorithm>

#include "common/game/time.hpp"

namespace pacman {

/// Allows `burst` events at once and one more every `interval`. It starts full.
class TokenBucket {
public:
    /// Allows everything.
    constexpr TokenBucket() = default;
    constexpr TokenBucket(Duration interval, int burst)
        : interval_(interval), slack_(interval * (burst - 1)) {}

    /// A rate of zero allows everything.
    [[nodiscard]] static constexpr TokenBucket per_second(int rate, int burst) {
        if (rate <= 0) return {};
        return {Duration{std::chrono::seconds{1}} / rate, std::max(burst, 1)};
    }

    /// Spends a token, if there is one.
    constexpr bool take(Time now) {
        if (!has_token(now)) return false;
        full_at_ = std::max(full_at_, now) + interval_;
        return true;
    }

    [[nodiscard]] constexpr bool has_token(Time now) const {
        return interval_ == Duration::zero() || full_at_ <= now + slack_;
    }

    /// How long until there is a token.
    [[nodiscard]] constexpr Duration wait(Time now) const {
        return has_token(now) ? Duration::zero() : full_at_ - slack_ - now;
    }

    /// A full bucket is as good as a new one, so a table may forget it.
    [[nodiscard]] constexpr bool is_full(Time now) const { return full_at_ <= now; }

private:
    Duration interval_{};
    Duration slack_{};
    Time full_at_ = Time::min();
};

}  // namespace pacman
