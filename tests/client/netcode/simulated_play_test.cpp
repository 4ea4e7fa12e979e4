// The whole client against the real server, over simulated links.

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/simulation.hpp"

namespace pacman::sim {
namespace {

using namespace std::chrono_literals;

server::GameOptions long_game() {
    return {.seed = 1, .rules = {.ghost_ai = GhostAi::Random, .lives = max_lives}};
}

/// Whether the player is back at the controls, with inputs in time and a moving picture.
bool is_playing_again(Simulation& simulation, Player& player) {
    std::set<Tick> shown;
    player.on_frame = [&](const client::Scene& scene) { shown.insert(scene.world.tick); };
    simulation.run_for(200ms);
    player.on_frame = nullptr;
    const World& world = simulation.world();
    const Ticks lead = *shown.rbegin() - world.tick;
    return shown.size() >= 10 && shown.size() <= 14 && lead > Ticks{0} && lead < Ticks{12} &&
           player.stats().input_margin > 0ms &&
           world.seats[player.lobby().me()->seat.value()].driver == Driver::Person;
}

}  // namespace

TEST_CASE("The game's speed does not depend on the display's rate") {
    const double rate = GENERATE(30.0, 60.0, 144.0);
    CAPTURE(rate);
    Simulation simulation(long_game());
    PlayerSetup setup = as(Role::PacMan, each_way(100ms));
    setup.frames_per_second = rate;
    Player& player = simulation.add(setup);
    player.hold({Direction::Left, true});
    std::optional<Time> set_off;
    std::optional<Time> arrived;
    std::set<float> places;
    player.on_frame = [&](const client::Scene& scene) {
        const float x = scene.positions[0].x;
        if (!set_off && x < 13.99F) set_off = simulation.now();
        if (!arrived && x < 6.51F) arrived = simulation.now();
        places.insert(x);
    };
    REQUIRE(simulation.run_until([&] { return arrived.has_value(); }));

    // 60 pixels at one a tick, and a tick's rest for each of seven dots.
    const double ticks = FractionalTicks{*arrived - *set_off}.count();
    CHECK(ticks == Approx(67).margin(2.1));
    CHECK(static_cast<double>(places.size()) > 0.8 * rate);
    CHECK(player.stats().corrections == 0);
}

TEST_CASE("A clock that runs 1% fast or slow is compensated for, and no input is late") {
    Simulation simulation(long_game());
    PlayerSetup setup = as(Role::PacMan, each_way(100ms));
    setup.clock_drift = GENERATE(0.01, -0.01);
    Player& player = simulation.add(setup);
    simulation.run_for(20s);
    CHECK(player.stats().late_reports == 0);
    CHECK(player.stats().input_margin < 60ms);
    CHECK(player.stats().corrections == 0);
}

TEST_CASE("The margin and the interpolation buffer grow with jitter and shrink after it") {
    Simulation simulation(long_game());
    Player& player = simulation.add(as(Role::PacMan, each_way(100ms)));
    simulation.run_for(5s);
    const client::NetStats calm = player.stats();
    // Two and a half ticks, and up to a frame in which an update waits to be read.
    CHECK(calm.interpolation_delay < 60ms);
    CHECK(calm.round_trip.count() == Approx(100).margin(2));

    player.wires.set_profile(each_way(100ms, 60ms));
    simulation.run_for(10s);
    CHECK(player.stats().interpolation_delay > calm.interpolation_delay + 40ms);
    const int late = player.stats().late_reports;
    simulation.run_for(10s);
    CHECK(player.stats().late_reports == late);

    player.wires.set_profile(each_way(100ms));
    simulation.run_for(20s);
    CHECK(player.stats().interpolation_delay < 60ms);
    CHECK(player.stats().input_margin < 35ms);
}

TEST_CASE("Each dot is heard once, on a lossy link with another Pac-Man") {
    auto options = long_game();
    options.seed = GENERATE(1, 2, 3, 4);
    Simulation simulation(options);
    Player& player = simulation.add(as(GENERATE(Role::PacMan, Role::Spectator),
                                       {.delay = 50ms, .loss = 0.1, .duplicates = 0.1}, "room"));
    simulation.add(as(Role::PacMan, each_way(50ms), "room"));
    std::map<int, Tick> heard;
    player.on_frame = [&](const client::Scene& scene) {
        for (const client::Cue& cue : scene.cues) {
            if (cue.event.kind != EventKind::Dot) continue;
            // One that was wrongly predicted comes back, and may be eaten later.
            const auto [earlier, is_new] = heard.try_emplace(cue.event.value, cue.event.tick);
            CHECK((is_new || cue.event.tick - earlier->second > event_lifetime));
        }
    };
    REQUIRE(simulation.run_until_playing(player));
    const TileSet at_first = simulation.world().dots;
    simulation.run_for(8s);
    const TileSet at_last = simulation.world().dots;
    simulation.run_for(500ms);

    int eaten = 0;
    at_first.for_each_difference(at_last, [&](Tile tile) {
        const Maze& maze = simulation.server().rooms()[0]->match()->game().maze(1);
        if (maze.cell(tile) != Cell::Dot) return;
        ++eaten;
        CHECK(heard.contains(index_of(tile)));
    });
    CHECK(eaten > 10);
}

TEST_CASE("Play resumes within a second of an outage or a suspension, with no fast-forward") {
    enum class Fault : std::uint8_t { Outage, Client, Server };
    const auto fault = GENERATE(Fault::Outage, Fault::Client, Fault::Server);
    // The last two outlast the connection, and the very last the first try at a new one too.
    const auto length = GENERATE(400ms, 5000ms, 8000ms, 14'000ms);
    const bool alone = GENERATE(true, false);
    CAPTURE(static_cast<int>(fault), length.count(), alone);

    Simulation simulation(long_game());
    Player& player = simulation.add(as(Role::PacMan, each_way(100ms)));
    if (!alone) simulation.add(as(Role::Ghost, each_way(20ms)));
    simulation.run_for(5s);
    if (fault == Fault::Outage) player.wires.cut(length);
    player.suspended = fault == Fault::Client;
    simulation.server_suspended = fault == Fault::Server;
    simulation.run_for(length);
    if (fault != Fault::Client && length > 1s) CHECK(player.stats().poor);

    const Tick before = simulation.world().tick;
    std::size_t most_cues = 0;
    player.on_frame = [&](const client::Scene& scene) {
        most_cues = std::max(most_cues, scene.cues.size());
    };
    player.suspended = simulation.server_suspended = false;
    simulation.run_for(800ms);
    CHECK(is_playing_again(simulation, player));
    CHECK(simulation.world().tick - before <= 1s + Ticks{2});
    CHECK(most_cues <= 4);
}

TEST_CASE("A poor link shows a warning and a good one does not") {
    Simulation simulation(long_game());
    const Player& good = simulation.add(as(Role::PacMan, each_way(100ms, 20ms, 0.02)));
    const Player& lossy = simulation.add(as(Role::Ghost, each_way(50ms, 0ms, 0.3)));
    const Player& slow = simulation.add(as(Role::Ghost, each_way(500ms)));
    simulation.run_for(20s);
    CHECK_FALSE(good.stats().poor);
    CHECK(lossy.stats().poor);
    CHECK(slow.stats().poor);
}

}  // namespace pacman::sim
