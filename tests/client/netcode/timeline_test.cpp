#include "client/netcode/timeline.hpp"

#include "client/netcode/cue_sheet.hpp"
#include "client/netcode/presenter.hpp"
#include "common/game/step.hpp"
#include "common/maze/builtin.hpp"
#include "common/modes/mode.hpp"
#include "tests/support/catch.hpp"

namespace pacman::client {
namespace {

constexpr Input go_left{Direction::Left, true};
constexpr Input go_right{Direction::Right, true};

/// A lone Pac-Man at the start of play, and a timeline that has had that snapshot.
struct Predicting {
    explicit Predicting(bool same_rules = true) : timeline(game, same_rules) {
        PerSeat<Seat> people;
        people[pacman_seat(0)].driver = Driver::Person;
        server = start_match(game, people, 1);
        while (server.stage.phase != Phase::Playing) serve(go_left, 1);
        timeline.set_seat(pacman_seat(0));
    }

    void serve(Input input, int ticks) {
        Inputs inputs;
        inputs[pacman_seat(0)] = input;
        for (int i = 0; i < ticks; ++i) step(game, server, inputs);
    }

    void predict(Input input, int ticks) {
        for (int i = 0; i < ticks; ++i) timeline.predict(input);
    }

    Scene present(GhostView view, Ticks behind) const {
        Scene scene;
        const Moment moment = timeline.latest().tick;
        Presenter(game, timeline, view).present(scene, {moment, moment - behind}, {});
        return scene;
    }

    Game game{find_mode("classic"), {}, {builtin_maze("arcade")}};
    World server;
    Timeline timeline;
};

}  // namespace

TEST_CASE("A prediction is the world that the server will reach") {
    Predicting p;
    p.timeline.confirm(p.server);
    p.predict(go_left, 40);
    p.serve(go_left, 40);
    CHECK(p.timeline.latest() == p.server);
}

TEST_CASE("A snapshot that disagrees is believed, and later inputs are run again on it") {
    Predicting p;
    p.timeline.confirm(p.server);
    p.predict(go_right, 4);
    p.predict(go_left, 6);

    p.serve(go_left, 4);  // It never heard of the turn.
    p.timeline.confirm(p.server);
    p.serve(go_left, 6);
    CHECK(p.timeline.latest() == p.server);
}

TEST_CASE("Under another revision of the rules only our own movement is predicted") {
    Predicting p(false);
    const World snapshot = p.server;
    p.timeline.confirm(snapshot);
    p.predict(go_left, 30);
    p.serve(go_left, 30);
    CHECK(p.timeline.latest().actors[0].at == p.server.actors[0].at);
    CHECK(p.timeline.latest().actors[1] == snapshot.actors[1]);
    CHECK(p.timeline.latest().seats == snapshot.seats);
    CHECK(p.timeline.take_events().empty());
}

TEST_CASE("A far ghost is shown in the past and a near one at the predicted tick") {
    Predicting p;
    const bool near = GENERATE(false, true);
    p.server.actors[0].at = centre_of(near ? Tile{9, 12} : Tile{26, 29});
    const Point then = to_point(p.server.actors[1].at);
    p.timeline.confirm(p.server);
    p.predict({}, 10);
    const Point now = to_point(p.timeline.latest().actors[1].at);
    REQUIRE(now != then);

    const Point automatic = p.present(GhostView::Auto, Ticks{10}).positions[1];
    CHECK(automatic.x == Approx((near ? now : then).x).margin(0.25));
    CHECK(p.present(GhostView::Interpolate, Ticks{10}).positions[1] == then);
    CHECK(p.present(GhostView::Predict, Ticks{10}).positions[1] == now);
}

TEST_CASE("Every ghost turns blue on a predicted energizer, before the points show") {
    Predicting p;
    p.server.actors[0].at = centre_of({2, 23});
    p.timeline.confirm(p.server);
    p.predict(go_left, 10);
    const Scene scene = p.present(GhostView::Interpolate, Ticks{10});
    CHECK(scene.world.actors[1].frightened);
    CHECK(scene.world.seats[pacman_seat(0)].score == 0);
}

TEST_CASE("A predicted catch freezes at once, but the death waits for the server") {
    Predicting p;
    p.server.actors[0].at = centre_of({12, 11});
    p.timeline.confirm(p.server);
    p.predict(go_right, 100);
    REQUIRE(p.timeline.latest().stage.phase == Phase::Dying);
    Scene scene = p.present(GhostView::Auto, Ticks{10});
    CHECK(scene.world.stage.phase == Phase::Caught);
    CHECK(scene.world.actors[0].state == State::Active);
    CHECK(scene.world.seats == p.server.seats);

    p.serve(go_right, 20);
    p.timeline.confirm(p.server);
    scene = p.present(GhostView::Auto, Ticks{10});
    CHECK(scene.world.stage.phase == Phase::Dying);
    CHECK(scene.world.actors[0].state == State::Dying);
}

TEST_CASE("An event is cued once, however often it is predicted and then confirmed") {
    const Predicting p;
    Scene scene = still_scene(p.game, p.server);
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

}  // namespace pacman::client
