#include "tests/allocations/counter.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/recorded_match.hpp"

namespace pacman::test {
namespace {

TEST_CASE("Recording takes under 16 KiB a match, and allocates only as a frame ends") {
    const PlayedMatch match{std::chrono::seconds{30}};
    SnapshotWriter writer;
    writer.write({}, nullptr, match.snapshots[0].world, {});
    const AllocationCounter setting_up;
    ReplayEncoder encoder{writer, {}};
    const std::size_t held = sizeof encoder + setting_up.bytes();
    std::size_t in_steady_ticks = 0;
    for (const Snapshot& snapshot : match.snapshots) {
        const AllocationCounter adding;
        if (!encoder.add(snapshot.world, snapshot.events)) in_steady_ticks += adding.bytes();
    }
    CHECK(held < std::size_t{16} * 1024);
    CHECK(in_steady_ticks == 0);
}

}  // namespace
}  // namespace pacman::test
