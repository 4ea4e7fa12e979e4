#include "client/netcode/session.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/simulation.hpp"

namespace pacman::sim {

using namespace std::chrono_literals;

TEST_CASE("A machine that wakes from a long sleep reconnects at once") {
    Simulation simulation;
    Player& player = simulation.add({});
    REQUIRE(simulation.run_until_playing(player));
    const Address before = player.wires.address;
    player.wires.time_asleep = 20s;
    simulation.run_for(300ms);
    CHECK(player.wires.address != before);
    CHECK(player.lobby().welcome->resumed);
}

TEST_CASE("After a reconnection the snapshots follow the welcome with no further round trip") {
    Simulation simulation;
    Player& player = simulation.add(as(Role::PacMan, each_way(300ms)));
    REQUIRE(simulation.run_until_playing(player));
    player.wires.cut(8s);
    simulation.run_for(8s);
    REQUIRE(simulation.run_until(
        [&] { return player.session().state() == client::SessionState::Connected; }));
    const int before = player.stats().snapshots;
    CHECK(simulation.run_until([&] { return player.stats().snapshots > before; }, 200ms));
}

TEST_CASE("Leaving a room while the line is down takes effect when it is back") {
    Simulation simulation;
    Player& player = simulation.add({});
    REQUIRE(simulation.run_until_playing(player));
    player.wires.cut(8s);
    player.session().send(request::Leave{});
    simulation.run_for(10s);
    CHECK(simulation.server().rooms().empty());
}

TEST_CASE("Someone alone can abandon a match and keep the room; with company they cannot") {
    Simulation simulation;
    const bool alone = GENERATE(true, false);
    Player& player = simulation.add({.join = request::Join{.room = "den"}});
    if (!alone) simulation.add(as(Role::Ghost, {}, "den"));
    simulation.run_for(1s);
    player.session().send(request::SetReady{true});
    REQUIRE(simulation.run_until_playing(player));
    player.session().send(request::Abandon{});
    simulation.run_for(1s);
    CHECK(player.lobby().room->phase == (alone ? RoomPhase::Lobby : RoomPhase::Playing));
    CHECK((player.session().match() == nullptr) == alone);

    player.session().send(request::SetReady{true});
    CHECK(simulation.run_until_playing(player));
}

TEST_CASE("Players who open a room together, all ready, get no countdown") {
    Simulation simulation;
    const Player& player = simulation.add(as(Role::PacMan, {}, "den"));
    simulation.add(as(Role::Ghost, {}, "den"));
    CHECK(simulation.run_until([&] { return player.confirmed() != nullptr; }, 500ms));
    CHECK(people_playing(simulation.world()) == 2);
}

TEST_CASE("A server that does not answer is named, with its port and the likely causes") {
    Simulation simulation;
    simulation.server_suspended = true;
    Player& player = simulation.add({});
    const auto ended = [&] { return player.session().state() == client::SessionState::Ended; };
    REQUIRE(simulation.run_until(ended, 7s));
    CHECK(mentions(player.session().problem(), "192.0.2.1, UDP port 7256"));
    CHECK(mentions(player.session().problem(), "firewalls"));
}

TEST_CASE("A server that goes away is tried for a minute and then given up") {
    Simulation simulation;
    Player& player = simulation.add({});
    REQUIRE(simulation.run_until_playing(player));
    simulation.server_suspended = true;
    simulation.run_for(60s);
    CHECK(player.session().state() == client::SessionState::Reconnecting);
    simulation.run_for(15s);
    CHECK(player.session().state() == client::SessionState::Ended);
    CHECK(player.session().problem().starts_with("Lost the connection to 192.0.2.1:7256"));
}

}  // namespace pacman::sim
