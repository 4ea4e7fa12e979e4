#include "protocol/replay/recorder.hpp"

#include "tests/allocations/counter.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/recorded_match.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;

TEST_CASE("The sink gets nothing until keep(), and then the match from its start") {
    const PlayedMatch match{12s};
    MemorySink sink;
    std::optional<ReplayRecorder> recorder{std::in_place, sink, match.header};
    for (const Snapshot& snapshot : match.snapshots) recorder->add(snapshot.world, snapshot.events);
    CHECK(sink.parts.empty());

    const bool is_kept = GENERATE(false, true);
    if (is_kept) recorder->keep();
    recorder.reset();
    REQUIRE(sink.parts.empty() == !is_kept);
    if (is_kept) CHECK(reader_of(sink.bytes).summary().length == 12s);
}

TEST_CASE("A match that is kept late has the last minute before that") {
    const PlayedMatch match{0s};
    MemorySink sink;
    ReplayRecorder recorder{sink, match.header};
    World world = match.snapshots[0].world;
    for (int i = 0; i < 100; ++i, world.tick += 5s) recorder.add(world, {});
    recorder.keep();
    REQUIRE(sink.parts.size() == 12);
    CHECK(sink.parts[0].frame->first == world.tick - 65s);
}

TEST_CASE("A replay ends at game over, and a match that is first seen over makes none") {
    PlayedMatch match{8s};
    for (std::size_t i = 180; i < match.snapshots.size(); ++i) {
        match.snapshots[i].world.stage.phase = Phase::Over;
    }
    ReplayBytes whole{match.header};
    for (const Snapshot& snapshot : match.snapshots) whole.add(snapshot);
    const ReplaySummary summary = reader_of(whole.bytes).summary();
    CHECK(summary.complete);
    CHECK(summary.length == 6s);

    ReplayBytes late{match.header};
    late.add(match.snapshots[200]);
    CHECK(late.finish().empty());
}

TEST_CASE("Frames that were packed on the way make the same file") {
    const PlayedMatch match{6s};
    ReplayBytes direct{match.header};
    for (const Snapshot& snapshot : match.snapshots) direct.add(snapshot);
    direct.finish();
    MemorySink relayed;
    for (ReplayPart part : direct.parts) {
        if (part.frame) relayed.packer.pack_in_place(*part.frame);
        relayed.write(part);
    }
    CHECK(relayed.parts[0].frame->bytes.size() < direct.parts[0].frame->bytes.size());
    CHECK(relayed.bytes == direct.bytes);
}

TEST_CASE("Recording takes under 20 KiB a match, and allocates only as a frame ends") {
    const PlayedMatch match{30s};
    MemorySink sink;
    const AllocationCounter setting_up;
    ReplayRecorder recorder{sink, match.header};
    const std::size_t held = sizeof recorder + setting_up.bytes();
    recorder.keep();
    std::size_t in_steady_ticks = 0;
    for (const Snapshot& snapshot : match.snapshots) {
        const std::size_t parts = sink.parts.size();
        const AllocationCounter adding;
        recorder.add(snapshot.world, snapshot.events);
        if (sink.parts.size() == parts) in_steady_ticks += adding.bytes();
    }
    CHECK(held < std::size_t{20} * 1024);
    CHECK(in_steady_ticks == 0);
}

}  // namespace
}  // namespace pacman::test
