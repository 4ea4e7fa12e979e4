#pragma once

#include <cstdint>

namespace pacman {

/// Four bytes of state that give the same numbers on every platform, which the standard
/// distributions do not promise. A counter is passed through an integer hash, so every seed is
/// a good one.
struct Random {
    std::uint32_t state = 0;

    constexpr std::uint32_t next() {
        std::uint32_t x = state += 0x9e3779b9U;
        x = (x ^ (x >> 16U)) * 0x85ebca6bU;
        x = (x ^ (x >> 13U)) * 0xc2b2ae35U;
        return x ^ (x >> 16U);
    }

    /// From 0 to `bound - 1`.
    constexpr int below(int bound) {
        return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint64_t>(bound)) >> 32U);
    }

    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    bool operator==(const Random&) const = default;
};

}  // namespace pacman
