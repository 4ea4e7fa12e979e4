#include "server/host/load.hpp"

namespace pacman::server {

void OverloadGauge::add(double busy_share) {
    const bool disagrees = overloaded_ ? busy_share < easy_share : busy_share > saturated_share;
    run_ = disagrees ? run_ + 1 : 0;
    if (run_ < samples_in_a_run) return;
    overloaded_ = !overloaded_;
    run_ = 0;
}

void TickTimes::add(Duration work) {
    const double seconds = std::chrono::duration<double>(work).count();
    for (std::size_t i = 0; i < within.size(); ++i)
        within[i] += seconds <= bounds_seconds[i] ? 1 : 0;
    ++count;
    sum_seconds += seconds;
}

Time next_turn_after(Time now) {
    // The grid on which RoomList places its rooms.
    constexpr int turns = 4;
    constexpr Duration tick = to_duration(Ticks{1});
    const Time tick_start = now - now.time_since_epoch() % tick;
    int turn = 1;
    while (tick_start + tick * turn / turns <= now) ++turn;
    return tick_start + tick * turn / turns;
}

}  // namespace pacman::server
