#include "client/netcode/scene_builder.hpp"

#include "tests/client/netcode/predicting.hpp"
#include "tests/support/catch.hpp"

namespace pacman::client {
namespace {

struct Presenting : Predicting {
    /// A first frame, at the latest tick.
    [[nodiscard]] Scene build(GhostView view, Ticks behind) const {
        Scene scene;
        const Moment moment = timeline.latest().tick;
        SceneBuilder(game, timeline, view).build(scene, {moment, moment - behind}, {});
        return scene;
    }

    /// Predicts a tick, and shows it as the next frame of one scene_builder.
    Scene next_frame(Input input) {
        timeline.predict({input});
        Scene scene;
        const Tick tick = timeline.latest().tick;
        scene_builder.build(scene, {tick, tick - Ticks{10}},
                            Time{to_duration(tick.time_since_epoch())});
        return scene;
    }

    /// A snapshot of the next tick, with an actor where nobody expected it.
    void correct(ActorIndex actor, Tile tile) {
        ++server.tick;
        server.actors[actor].at = centre_of(tile);
        timeline.confirm(server);
    }

    /// Pac-Man faces a wall in the long bottom corridor, so only a correction moves him.
    void stand_at(int x) {
        server.actors[0].at = centre_of({x, 29});
        server.actors[0].facing = Direction::Down;
        server.actors[0].input = {};
    }

    SceneBuilder scene_builder{game, timeline, GhostView::Auto};
};

}  // namespace

TEST_CASE("A far ghost is shown in the past and a near one at the predicted tick") {
    Presenting p;
    const bool near = GENERATE(false, true);
    p.server.actors[0].at = centre_of(near ? Tile{9, 12} : Tile{26, 29});
    const Point then = to_point(p.server.actors[1].at);
    p.timeline.confirm(p.server);
    p.predict({}, 10);
    const Point now = to_point(p.timeline.latest().actors[1].at);
    REQUIRE(now != then);

    const Point automatic = p.build(GhostView::Auto, Ticks{10}).positions[1];
    CHECK(automatic.x == Approx((near ? now : then).x).margin(0.25));
    CHECK(p.build(GhostView::Interpolate, Ticks{10}).positions[1] == then);
    CHECK(p.build(GhostView::Predict, Ticks{10}).positions[1] == now);
}

TEST_CASE("Every ghost turns blue on a predicted energizer, before the points show") {
    Presenting p;
    p.server.actors[0].at = centre_of({2, 23});
    p.timeline.confirm(p.server);
    p.predict(go_left, 10);
    const Scene scene = p.build(GhostView::Interpolate, Ticks{10});
    CHECK(scene.world.actors[1].frightened);
    CHECK(scene.world.seats[pacman_seat(0)].score == 0);
}

TEST_CASE("Points wait for the server however overdue it is, since lost news could undo them") {
    Presenting p;
    p.server.actors[0].at = centre_of({2, 23});
    p.timeline.confirm(p.server);
    p.predict(go_left, 10);
    REQUIRE(p.timeline.latest().seats[pacman_seat(0)].score > 0);
    CHECK(p.build(GhostView::Auto, Ticks{0}).world.seats[pacman_seat(0)].score == 0);
}

TEST_CASE("Another's Pac-Man is shown in the past, with the dots ahead of him, until he is near") {
    Presenting p;
    const bool is_near = GENERATE(false, true);
    p.timeline.set_seats({ghost_seat(0)});
    p.server.actors[0].at = centre_of({25, 29});
    p.server.dots.set({25, 29}, false);
    if (is_near) p.server.actors[1].at = centre_of({21, 29});
    p.timeline.confirm(p.server);
    p.predict({}, 10);
    const World& expected = is_near ? p.timeline.latest() : p.server;
    REQUIRE(p.timeline.latest().dots != p.server.dots);

    const Scene scene = p.build(GhostView::Auto, Ticks{10});
    CHECK(scene.positions[0] == to_point(expected.actors[0].at));
    CHECK(scene.world.dots == expected.dots);
}

TEST_CASE("A ghost that is near another's far Pac-Man is shown at his moment") {
    Presenting p;
    p.timeline.set_seats({ghost_seat(0)});
    p.server.actors[0].at = centre_of({25, 29});
    place(p.server.actors[2], centre_of({21, 29}), Direction::Left, ActorState::Active);
    p.timeline.confirm(p.server);
    p.predict({}, 10);
    REQUIRE(p.timeline.latest().actors[2].at != p.server.actors[2].at);
    CHECK(p.build(GhostView::Auto, Ticks{10}).positions[2] == to_point(p.server.actors[2].at));
}

TEST_CASE("A Pac-Man who has escaped is not drawn lingering beside his chaser or his rival") {
    Presenting p;
    const SeatId ours = GENERATE(ghost_seat(0), pacman_seat(1));
    p.game.mode->hand_over(p.game, p.server, ours, Handover::ToPerson);
    place(p.server.actors[actor_of(p.server, ours).value()], centre_of({19, 29}), Direction::Down,
          ActorState::Active);
    p.timeline.set_seats({ours});
    p.stand_at(20);
    p.timeline.confirm(p.server);
    p.predict({}, 5);
    p.next_frame({});
    p.correct(0, {22, 29});
    CHECK(p.next_frame({}).positions[0].x == Approx(22.5));
}

TEST_CASE("A predicted catch freezes at once, but the death waits for the server") {
    Presenting p;
    p.server.actors[0].at = centre_of({12, 11});
    p.timeline.confirm(p.server);
    p.predict(go_right, 100);
    REQUIRE(p.timeline.latest().stage.phase == Phase::Dying);
    Scene scene = p.build(GhostView::Auto, Ticks{10});
    CHECK(scene.world.stage.phase == Phase::Caught);
    CHECK(scene.world.actors[0].state == ActorState::Active);
    CHECK(scene.world.seats == p.server.seats);

    p.serve(go_right, 20);
    p.timeline.confirm(p.server);
    scene = p.build(GhostView::Auto, Ticks{10});
    CHECK(scene.world.stage.phase == Phase::Dying);
    CHECK(scene.world.actors[0].state == ActorState::Dying);
}

TEST_CASE("A ghost that is suddenly near comes forward gradually, and does not leap") {
    Presenting p;
    p.stand_at(26);
    p.timeline.confirm(p.server);
    p.predict({}, 10);
    const float before = p.next_frame({}).positions[1].x;
    p.serve({}, 1);
    p.server.actors[0].at = centre_of({9, 14});
    p.timeline.confirm(p.server);

    // Blinky goes left at 15/128 of a tile a tick, and may seem a third faster.
    const float step = before - p.next_frame({}).positions[1].x;
    CHECK(step > 15.0F / 128);
    CHECK(step < 15.0F / 128 * 1.34F);
}

TEST_CASE("A correction is smoothed over six ticks, but a teleport is not") {
    Presenting p;
    const bool placed = GENERATE(false, true);
    p.stand_at(20);
    p.timeline.confirm(p.server);
    p.predict({}, 5);
    p.next_frame({});
    if (placed) ++p.server.actors[0].teleports;
    p.correct(0, {23, 29});
    for (int frame = 1; frame <= 6; ++frame) {
        CHECK(p.next_frame({}).positions[0].x == Approx(placed ? 23.5 : 20.5 + 0.5 * frame));
    }
}

TEST_CASE("A correction is smoothed even when the snapshots that were lost held a respawn") {
    Presenting p;
    p.server.actors[0].at = p.server.actors[1].at;
    while (p.server.stage.phase != Phase::Dying) p.serve({}, 1);
    p.timeline.confirm(p.server);
    while (p.timeline.latest().stage.phase == Phase::Dying) p.predict({}, 1);
    REQUIRE(p.next_frame({}).positions[0] == Point{14, 23.5F});

    while (p.server.tick < p.timeline.latest().tick) p.serve({}, 1);
    p.correct(0, {18, 23});
    CHECK(p.next_frame({}).positions[0].x == Approx(15.5));
}

TEST_CASE("A ghost that a snapshot puts beside you is drawn there at once") {
    Presenting p;
    p.game.mode->hand_over(p.game, p.server, ghost_seat(0), Handover::ToPerson);
    p.stand_at(20);
    place(p.server.actors[1], centre_of({22, 29}), Direction::Down, ActorState::Active);
    p.timeline.confirm(p.server);
    p.predict({}, 5);
    p.next_frame({});
    p.correct(1, {21, 29});
    CHECK(p.next_frame({}).positions[1].x == Approx(21.5));
}

TEST_CASE("Someone wrongly predicted to be off the board stays in sight, and is smoothed back") {
    Presenting p;
    p.stand_at(20);
    p.server.stage.lives = 1;
    p.server.actors[1].at = p.server.actors[0].at;
    p.game.mode->hand_over(p.game, p.server, pacman_seat(1), Handover::ToPerson);
    p.timeline.confirm(p.server);
    while (p.timeline.latest().actors[0].state != ActorState::Out) p.predict({}, 1);
    CHECK(p.next_frame({}).world.actors[0].state == ActorState::Active);

    p.server.actors[1].state = ActorState::Out;
    p.correct(0, {23, 29});
    CHECK(p.next_frame({}).positions[0].x < 23);
}

TEST_CASE("A lost life and the end of the game wait for the server") {
    Presenting p;
    const int lives = GENERATE(3, 1);
    p.server.stage.lives = lives;
    p.server.actors[0].at = p.server.actors[1].at;
    while (p.server.stage.phase != Phase::Dying) p.serve({}, 1);
    p.timeline.confirm(p.server);
    while (p.timeline.latest().stage.phase == Phase::Dying) p.predict({}, 1);

    const Stage shown = p.build(GhostView::Auto, Ticks{10}).world.stage;
    CHECK(shown.lives == lives);
    CHECK(shown.phase == (lives == 1 ? Phase::Dying : Phase::Ready));
}

TEST_CASE("A local player's ghost is shown at the predicted tick, however far from Pac-Man") {
    Presenting p;
    p.server.actors[0].at = centre_of({26, 29});
    p.timeline.set_seats({pacman_seat(0), ghost_seat(0)});
    p.timeline.confirm(p.server);
    p.predict({}, 10);
    const Point now = to_point(p.timeline.latest().actors[1].at);
    REQUIRE(now != to_point(p.server.actors[1].at));

    const Scene scene = p.build(GENERATE(GhostView::Auto, GhostView::Interpolate), Ticks{10});
    CHECK(scene.positions[1] == now);
    CHECK(scene.local_of(1) == LocalIndex{1});
    CHECK_FALSE(scene.is_local(2));
}

TEST_CASE("A ghost is brought forward for whichever local player it is near") {
    Presenting p;
    p.game.mode->hand_over(p.game, p.server, pacman_seat(1), Handover::ToPerson);
    const std::array seats{pacman_seat(0), pacman_seat(1)};
    const SeatId threatened = seats[GENERATE(0, 1)];
    for (const SeatId seat : seats) {
        Actor& pacman = p.server.actors[actor_of(p.server, seat).value()];
        pacman.state = ActorState::Active;
        pacman.at = centre_of(seat == threatened ? Tile{9, 12} : Tile{26, 29});
    }
    p.timeline.set_seats({seats[0], seats[1]});
    p.timeline.confirm(p.server);
    p.predict({}, 10);
    const Point now = to_point(p.timeline.latest().actors[1].at);
    CHECK(p.build(GhostView::Auto, Ticks{10}).positions[1].x == Approx(now.x).margin(0.25));
}

}  // namespace pacman::client
