#include "client/netcode/cue_sheet.hpp"

#include <array>

#include "protocol/messages/snapshot.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace pacman::client {

TEST_CASE("An event is cued once, however often it is predicted and then confirmed") {
    Scene scene = arcade_scene();
    const Tick now = scene.world.tick;
    const std::array predicted{Event{now, EventKind::Dot, 0, 0, 70},
                               Event{now, EventKind::Caught, 0, 1}};
    CueSheet sheet;
    sheet.add_predicted(predicted);
    sheet.add_predicted(predicted);
    sheet.give_out(scene);
    REQUIRE(scene.cues.size() == 1);
    CHECK(scene.cues[0].event.kind == EventKind::Dot);

    const std::array confirmed{Event{now - Ticks{3}, EventKind::Dot, 0, 0, 70}, predicted[1]};
    sheet.add_confirmed(confirmed);
    sheet.give_out(scene);
    REQUIRE(scene.cues.size() == 1);
    CHECK(scene.cues[0].event.kind == EventKind::Caught);
}

TEST_CASE("A cue waits until the picture has reached its tick") {
    Scene scene = arcade_scene();
    CueSheet sheet;
    sheet.add_confirmed(std::array{Event{scene.world.tick + Ticks{1}, EventKind::Fruit}});
    sheet.give_out(scene);
    CHECK(scene.cues.empty());
    ++scene.world.tick;
    sheet.give_out(scene);
    CHECK(scene.cues.size() == 1);
}

TEST_CASE("Events that nobody came for, or that were never confirmed, are forgotten") {
    Scene scene = arcade_scene();
    const std::array dot{Event{scene.world.tick, EventKind::Dot, 0, 0, 70}};
    CueSheet sheet;
    sheet.add_predicted(dot);
    sheet.forget_stale(scene.world.tick + event_lifetime + Ticks{1});
    sheet.give_out(scene);
    CHECK(scene.cues.empty());
    sheet.add_predicted(dot);
    sheet.give_out(scene);
    CHECK(scene.cues.size() == 1);
}

}  // namespace pacman::client
