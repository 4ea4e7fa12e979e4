#include "client/view/net_overlay.hpp"

#include <chrono>

#include "tests/support/catch.hpp"

namespace pacman::client {

TEST_CASE("The graphs keep twelve seconds and count each correction once, at any frame rate") {
    const int frames_a_second = GENERATE(25, 200);
    NetOverlay overlay;
    NetStats stats;
    Time now;
    for (int frame = 0; frame < 20 * frames_a_second; ++frame) {
        // One correction falls before the last twelve seconds, and two inside them.
        if (frame > 0 && frame % (6 * frames_a_second) == 0) ++stats.corrections;
        overlay.record(stats, now);
        now += std::chrono::milliseconds(1000 / frames_a_second);
    }
    float corrections = 0;
    for (const auto& sample : overlay.history()) corrections += sample.corrections;
    CHECK(overlay.history().size() == 120);
    CHECK(corrections == 2);
}

}  // namespace pacman::client
