#include <algorithm>
#include <cstdlib>
#include <new>

#include "tests/support/catch.hpp"
#include "tests/support/recorded_match.hpp"

namespace {
thread_local std::size_t bytes_allocated = 0;
}

// Kept out of line, or GCC pairs the standard `new` with our free() and warns.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    bytes_allocated += size;
    return std::malloc(std::max<std::size_t>(size, 1));
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* const memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace pacman::test {
namespace {

TEST_CASE("Recording takes under 16 KiB a match, and allocates only as a frame ends") {
    const PlayedMatch match{std::chrono::seconds{30}};
    SnapshotWriter writer;
    writer.write({}, nullptr, match.snapshots[0].world, {});
    bytes_allocated = 0;
    ReplayEncoder encoder{writer, {}};
    const std::size_t held = sizeof encoder + bytes_allocated;
    std::size_t in_steady_ticks = 0;
    for (const Snapshot& snapshot : match.snapshots) {
        bytes_allocated = 0;
        if (!encoder.add(snapshot.world, snapshot.events)) in_steady_ticks += bytes_allocated;
    }
    CHECK(held < std::size_t{16} * 1024);
    CHECK(in_steady_ticks == 0);
}

}  // namespace
}  // namespace pacman::test
