#include "server/app/load.hpp"

#include "common/game/random.hpp"
#include "server/rooms/time_slices.hpp"
#include "tests/support/catch.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

/// A loop in virtual time. A match costs a thousandth of the core.
class VirtualLoop {
public:
    void run(Duration length) {
        for (const Time end = now_ + length; now_ < end;) iterate();
    }

    /// With a stall in every second.
    void run_stalling(int seconds, Duration each) {
        for (int i = 0; i < seconds; ++i) {
            stall = each;
            run(1s);
        }
    }

    [[nodiscard]] bool is_overloaded() const { return meter.load().overloaded; }

    int matches = 0;
    Duration stall{};  ///< Is added to the next iteration.
    TickCounters counters;
    LoadMeter meter{Time{}};
    int changes = 0;  ///< Of the verdict.

private:
    static constexpr Duration tick = to_duration(Ticks{1});

    /// As a room does, it skips what it is too far behind with.
    void iterate() {
        const Time start = std::max(now_, due_);
        const Duration delay = start - due_;
        const auto ticks = 1 + (delay > 12 * tick ? delay / tick : 0);
        due_ += ticks * tick;
        counters.ticks += ticks * matches;
        if (delay > tick) counters.late += ticks * matches;
        const bool was_overloaded = is_overloaded();
        if (start - meter.second_began() >= 1s) meter.close_second(start, counters);
        changes += is_overloaded() != was_overloaded ? 1 : 0;
        now_ = start + tick * matches / 1000 + std::exchange(stall, {});
        meter.add_iteration(start, now_, delay, counters);
    }

    Time now_;
    Time due_;
};

TEST_CASE("A growing server refuses rooms before any tick is late, and recovers as they close") {
    VirtualLoop loop;
    for (loop.matches = 500; !loop.is_overloaded() && loop.matches < 2000; loop.matches += 10)
        loop.run(1s);
    CHECK(loop.matches > 800);
    CHECK(loop.matches < 900);
    CHECK(loop.counters.late == 0);
    loop.matches = 600;
    loop.run(9s);
    CHECK(loop.is_overloaded());
    loop.run(3s);
    CHECK_FALSE(loop.is_overloaded());
}

TEST_CASE("Late ticks overload a server that has time to spare, for as long as they go on") {
    VirtualLoop loop;
    loop.matches = 550;
    loop.run(20s);
    CHECK_FALSE(loop.is_overloaded());
    loop.run_stalling(5, 40ms);
    CHECK(loop.is_overloaded());
    for (int i = 0; i < 10; ++i) {
        loop.run(5s);
        loop.run_stalling(1, 40ms);
    }
    CHECK(loop.changes == 1);
    loop.run(12s);
    CHECK_FALSE(loop.is_overloaded());
}

TEST_CASE("A load that wavers about the limit is overloaded once") {
    VirtualLoop loop;
    Random random{1};
    for (int second = 0; second < 300; ++second) {
        loop.matches = random.between(680, 900);
        loop.run(1s);
    }
    CHECK(loop.changes == 1);
}

TEST_CASE("One stall or suspension is no overload, however long and whenever it comes") {
    VirtualLoop loop;
    loop.matches = 750;
    loop.run(5s + GENERATE(0ms, 500ms, 950ms, 1050ms));
    const Duration stall = GENERATE(Duration{190ms}, Duration{900ms}, Duration{3s}, Duration{8h});
    loop.stall = stall;
    loop.run(stall);
    loop.run(10s);
    CHECK(loop.counters.late > 0);
    CHECK(loop.changes == 0);
}

TEST_CASE("A noisy machine is not overloaded by a few matches, nor by many that leave it idle") {
    VirtualLoop loop;
    const auto [matches, stall] = GENERATE(std::pair{10, 990ms}, std::pair{200, 100ms});
    loop.matches = matches;
    loop.run_stalling(60, stall);
    CHECK(loop.counters.late > loop.counters.ticks / 20);
    CHECK(loop.changes == 0);
}

TEST_CASE("The load gives the busy share, each tick's work, and a wait of over a second") {
    VirtualLoop loop;
    loop.matches = 300;
    loop.run(3s);
    const Load& load = loop.meter.load();
    CHECK(std::abs(load.busy_share - 0.3) < 0.01);
    CHECK(std::abs(load.tick_times.sum_seconds - 0.9) < 0.02);
    CHECK_FALSE(load.overdue);
    loop.stall = 2s;
    loop.run(3500ms);
    CHECK(load.overdue);
    loop.run(2s);
    CHECK_FALSE(load.overdue);
}

TEST_CASE("There are eight time slices in a tick") {
    const Time start = Time{} + 1000 * to_duration(Ticks{1});
    Time now = start;
    for (int slice = 0; slice < 8; ++slice) now = next_slice_after(now);
    CHECK(now - start == to_duration(Ticks{1}));
    CHECK(next_slice_after(start + 1ms) == next_slice_after(start));
}

}  // namespace
}  // namespace pacman::server
