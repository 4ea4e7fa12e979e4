#include "server/app/load.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {
namespace {

/// Fewer cannot fill a core, so whatever delays them would not be cured by refusing rooms.
constexpr double min_matches_to_overload = 16;
/// Late ticks in a loop that is less busy than this are the machine's stalls, and not its load.
constexpr double loaded_share = 0.5;
constexpr double max_late_share = 0.005;
/// Ticks begin to run late about here, and the rooms that are in their lobbies have yet to play.
constexpr double saturated_share = 0.8;
/// The gap below saturated_share, and the long run, keep the verdict steady.
constexpr double easy_share = 0.7;
constexpr int easy_samples_to_recover = 10;
constexpr std::size_t strained_samples_to_overload = 3;
constexpr Duration overdue_after = std::chrono::seconds{1};

}  // namespace

void OverloadGauge::add(const LoadSample& sample) {
    const bool has_crowd = sample.matches >= min_matches_to_overload;
    const bool is_late = sample.late_share > max_late_share && sample.busy_share > loaded_share;
    const bool is_strained = has_crowd && (is_late || sample.busy_share > saturated_share);
    const bool is_easy = !has_crowd || (!is_late && sample.busy_share < easy_share);
    was_strained_ <<= 1;
    was_strained_[0] = is_strained;
    easy_run_ = is_easy ? std::min(easy_run_ + 1, easy_samples_to_recover) : 0;
    overloaded_ = overloaded_ ? easy_run_ < easy_samples_to_recover
                              : was_strained_.count() >= strained_samples_to_overload;
}

void TickTimes::add(Duration work) {
    const double seconds = std::chrono::duration<double>(work).count();
    for (std::size_t i = 0; i < within.size(); ++i)
        within[i] += seconds <= bounds_seconds[i] ? 1 : 0;
    ++count;
    sum_seconds += seconds;
}

void LoadMeter::add_iteration(Time start, Time end, Duration delay, const TickCounters& counters) {
    const auto tick = start.time_since_epoch() / to_duration(Ticks{1});
    if (tick != std::exchange(tick_number_, tick)) {
        if (std::exchange(tick_had_play_, false)) load_.tick_times.add(tick_work_);
        tick_work_ = {};
    }
    busy_ += end - start;
    tick_work_ += end - start;
    tick_had_play_ = tick_had_play_ || counters.ticks != ticks_;
    overdue_ = overdue_ || delay > overdue_after;
    ticks_ = counters.ticks;
}

void LoadMeter::close_second(Time now, const TickCounters& counters) {
    const FractionalTicks elapsed = now - std::exchange(second_began_, now);
    const TickCounters before = std::exchange(counters_at_second_, counters);
    const auto ticks = static_cast<double>(counters.ticks - before.ticks);
    const auto late = static_cast<double>(counters.late - before.late);
    load_.busy_share = std::min(1.0, std::exchange(busy_, {}) / elapsed);
    gauge_.add({.matches = ticks / elapsed.count(),
                .busy_share = load_.busy_share,
                .late_share = late / std::max(ticks, 1.0)});
    load_.overloaded = gauge_.is_overloaded();
    load_.overdue = std::exchange(overdue_, false);
}

}  // namespace pacman::server
