#pragma once

// What the loop learns about its own load.

#include <array>
#include <bitset>
#include <cstdint>

#include "common/game/time.hpp"
#include "server/rooms/context.hpp"

namespace pacman::server {

/// One second of the loop, or longer if it stalled.
struct LoadSample {
    double matches = 0;  ///< The mean number being played.
    double busy_share = 0;
    double late_share = 0;  ///< Of their ticks.
};

/// Decides when to refuse new rooms: when ticks keep running late because of the matches, or are
/// about to. A stall of any length spoils at most two samples, which is too few.
class OverloadGauge {
public:
    void add(const LoadSample& sample);
    [[nodiscard]] bool is_overloaded() const { return overloaded_; }

private:
    bool overloaded_ = false;
    std::bitset<5> was_strained_;  ///< The latest samples.
    int easy_run_ = 0;
};

/// How long the work of each tick took, all rooms together.
struct TickTimes {
    static constexpr std::array bounds_seconds{0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004,
                                               0.008,  0.016,   0.033,  0.1,   0.25};

    /// How many took no longer than each bound.
    std::array<std::uint64_t, bounds_seconds.size()> within{};
    std::uint64_t count = 0;
    double sum_seconds = 0;

    void add(Duration work);
};

struct Load {
    double busy_share = 0;  ///< Of the last second.
    bool overloaded = false;
    bool overdue = false;  ///< In the last second, rooms were kept waiting for over a second.
    TickTimes tick_times;
};

/// Works out the Load from the loop's iterations.
class LoadMeter {
public:
    explicit LoadMeter(Time now) : second_began_(now) {}

    /// An iteration that began `delay` after something was due, and left these counters.
    void add_iteration(Time start, Time end, Duration delay, const TickCounters& counters);
    /// Call a second or more after second_began(), once the rooms have counted what they skipped.
    void close_second(Time now, const TickCounters& counters);

    [[nodiscard]] Time second_began() const { return second_began_; }
    [[nodiscard]] const Load& load() const { return load_; }

private:
    Load load_;
    OverloadGauge gauge_;
    std::uint64_t ticks_ = 0;  ///< Of all matches, after the last iteration.

    Time second_began_;
    TickCounters counters_at_second_;
    Duration busy_{};
    bool overdue_ = false;

    Duration::rep tick_number_ = 0;
    Duration tick_work_{};
    bool tick_had_play_ = false;
};

}  // namespace pacman::server
