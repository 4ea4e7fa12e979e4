// Clients step most of their true worlds themselves. These hold each against the server's.

#include <map>

#include "common/modes/mode.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/simulation.hpp"

namespace pacman::sim {

namespace {

using namespace std::chrono_literals;

constexpr LinkProfile bad_link{.delay = 40ms, .jitter = 40ms, .loss = 0.15, .reordering = 0.1};

/// One room, whose clients' confirmed worlds are counted as right or wrong.
struct CheckedRoom {
    explicit CheckedRoom(const Rules& rules) : simulation({.seed = 1, .rules = rules}) {
        simulation.on_server_update = [this] {
            const auto& rooms = simulation.server().rooms();
            const server::Match* match = rooms.empty() ? nullptr : rooms[0]->match();
            if (match == nullptr) return;
            for (const Audience audience : {Audience::Everything, Audience::Ghosts}) {
                truth.try_emplace({match->world().tick, audience}, match->view(audience));
            }
        };
    }

    Player& add(const std::vector<Role>& roles, const LinkProfile& link = bad_link) {
        PlayerSetup setup = sharing(roles, link, "room");
        setup.on_snapshot = [this](const client::LiveMatch& match, const Snapshot& snapshot) {
            ++(is_true(match, snapshot) ? right : wrong);
        };
        return simulation.add(setup);
    }

    [[nodiscard]] bool is_true(const client::LiveMatch& match, const Snapshot& snapshot) const {
        const auto agrees_with = [&](Audience audience) {
            const server::AudienceView& view = truth.at({snapshot.world.tick, audience});
            return view.world == snapshot.world &&
                   std::ranges::all_of(snapshot.events, [&](const Event& event) {
                       return std::ranges::count(view.events, event) > 0;
                   });
        };
        const auto sees_all = [&](std::optional<SeatId> seat) {
            return match.game().mode->audience(match.game(), snapshot.world, seat) ==
                   Audience::Everything;
        };
        // Pac-Man's player is in the fog too, until the server has heard from them.
        return agrees_with(Audience::Ghosts) ||
               (std::ranges::any_of(match.seats(), sees_all) && agrees_with(Audience::Everything));
    }

    Simulation simulation;
    std::map<std::pair<Tick, Audience>, server::AudienceView> truth;
    int right = 0;
    int wrong = 0;
};

}  // namespace

TEST_CASE("In every mode, every world and event that a client confirms is the server's") {
    const Mode* mode = GENERATE(from_range(all_modes()));
    CAPTURE(mode->info().name);
    CheckedRoom room({.mode = std::string(mode->info().name)});
    Simulation& simulation = room.simulation;
    Player& owner = room.add({Role::PacMan});
    REQUIRE(simulation.run_until_playing(owner));
    Player& guest = room.add({Role::Ghost});
    const Player& watcher = room.add({Role::Spectator}, each_way(50ms));
    simulation.run_for(2s);
    for (const Request& request : {Request{request::PauseAll{true}},
                                   {request::PauseAll{false}},
                                   {request::SetHandicap{owner.lobby().me()->id, 2}}}) {
        owner.connection().send(request);
        simulation.run_for(500ms);
    }
    guest.connection().disconnect();
    simulation.run_for(1s);
    CHECK(room.wrong == 0);
    CHECK(room.right >
          owner.stats().snapshots + guest.stats().snapshots + watcher.stats().snapshots);
}

TEST_CASE("Confirmed worlds stay the server's when a catch swaps who is under fog") {
    CheckedRoom room({.mode = "versus"});
    Player& prey = room.add({Role::PacMan});
    const Player& chasers = room.add(std::vector(seats_per_side, Role::Ghost));
    prey.hold({Direction::Left, true});
    const auto is_fogged = [](const Player& player) {
        return std::get<VersusState>(player.confirmed()->mode).fogged;
    };
    REQUIRE(room.simulation.run_until_playing(prey));
    REQUIRE(room.simulation.run_until([&] { return chasers.confirmed() != nullptr; }));
    REQUIRE(room.simulation.run_until([&] { return !is_fogged(prey) && is_fogged(chasers); }));

    REQUIRE(
        room.simulation.run_until([&] { return is_fogged(prey) && !is_fogged(chasers); }, 2min));
    const int before = room.right;
    room.simulation.run_for(3s);
    CHECK(room.wrong == 0);
    CHECK(room.right > before + 100);
}

TEST_CASE("Confirmed worlds stay the server's across a reconnection") {
    CheckedRoom room({.mode = GENERATE("classic", "versus")});
    Player& owner = room.add({Role::PacMan});
    Player& guest = room.add({Role::Ghost});
    REQUIRE(room.simulation.run_until_playing(owner));
    // The computer stands in for the owner meanwhile, but not for the guest.
    owner.wires.cut(2500ms);
    room.simulation.run_for(2500ms);
    owner.wires.time_asleep = guest.wires.time_asleep = 20s;
    REQUIRE(room.simulation.run_until(
        [&] { return owner.lobby().welcome->resumed && guest.lobby().welcome->resumed; }));
    const Tick back = room.simulation.world().tick;
    REQUIRE(room.simulation.run_until([&] {
        return std::min(owner.confirmed()->tick, guest.confirmed()->tick) > back + Ticks{60};
    }));
    CHECK(room.wrong == 0);
}

TEST_CASE("A client has a true world for every other tick, as its replay needs") {
    Simulation simulation({.seed = 1});
    std::vector<Tick> ticks;
    PlayerSetup setup = as(Role::PacMan, each_way(100ms), "room");
    setup.on_snapshot = [&](const client::LiveMatch& /*match*/, const Snapshot& snapshot) {
        ticks.push_back(snapshot.world.tick);
    };
    Player& player = simulation.add(setup);
    simulation.add(as(Role::Ghost, each_way(100ms), "room"));
    REQUIRE(simulation.run_until_playing(player));
    ticks.clear();
    simulation.run_for(2s);
    REQUIRE(ticks.size() > 50);
    for (std::size_t i = 1; i < ticks.size(); ++i) {
        REQUIRE(ticks[i] > ticks[i - 1]);
        REQUIRE(ticks[i] - ticks[i - 1] <= replay_interval);
    }
}

}  // namespace pacman::sim
