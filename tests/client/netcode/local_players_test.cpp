// Several players at one client, and a party screen, against the real server.

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/simulation.hpp"

namespace pacman::sim {
namespace {

using namespace std::chrono_literals;
using Names = std::vector<std::string>;

Names local_names(const Player& player) {
    Names names;
    for (const Member* member : player.lobby().locals()) names.push_back(member->name);
    return names;
}

/// Ann, Bob and Cat at one screen, in a match that Remote keeps going.
struct SofaInMatch {
    SofaInMatch() {
        REQUIRE(simulation.run_until_playing(sofa));
        REQUIRE(simulation.run_until_playing(remote));
        REQUIRE(local_names(sofa) == everyone);
    }

    static PlayerSetup first_page() {
        PlayerSetup setup = reloaded_page(std::nullopt);
        setup.join->others = {{1, "Bob", Role::Ghost, true}, {2, "Cat", Role::Ghost, true}};
        return setup;
    }

    /// It knows nothing of Bob and Cat.
    static PlayerSetup reloaded_page(std::optional<Token> token) {
        return {.name = "Ann",
                .join = request::Join{"den", Role::PacMan, true},
                .link = each_way(100ms),
                .identity = key_pair_from_secret({0, 1}),
                .transport = client::Transport::WebSocket,
                .tab_token = token};
    }

    [[nodiscard]] bool is_driven(std::optional<SeatId> seat) const {
        return simulation.world().seats[seat.value()].driver == Driver::Person;
    }

    /// Whether `page` comes to drive exactly these seats, with new snapshots arriving.
    bool comes_to_drive(Player& page, const client::LocalSeats& seats) {
        const int snapshots = page.stats().snapshots;
        return simulation.run_until([&] {
            return page.connection().is<client::connection::InRoom>() &&
                   page.stats().snapshots > snapshots + 10 && page.lobby().local_seats() == seats &&
                   std::ranges::all_of(seats, [&](auto seat) { return !seat || is_driven(seat); });
        });
    }

    void drop_connection() {
        sofa.stream.refused = true;
        REQUIRE(simulation.run_until(
            [&] { return sofa.connection().is<client::connection::Reconnecting>(); }));
    }

    const Names everyone{"Ann", "Bob", "Cat"};
    Simulation simulation{{.seed = 1, .rules = {.ghost_ai = GhostAi::Random, .lives = max_lives}}};
    Player& sofa = simulation.add(first_page());
    Player& remote = simulation.add(as(Role::PacMan, each_way(300ms), "den"));
};

}  // namespace

TEST_CASE_METHOD(SofaInMatch, "The lobby and the scene say which players are ours, and whose") {
    CHECK(local_names(remote) == Names{"Player"});
    CHECK(sofa.lobby().room->members.size() == 4);
    CHECK(sofa.lobby().local(3) == nullptr);
    CHECK_FALSE(sofa.lobby().is_party_screen());

    const client::Scene& scene = *sofa.connection().match()->scene(simulation.now());
    CHECK(scene.local_count() == 3);
    for (const Member& member : sofa.lobby().room->members) {
        const ActorIndex actor = actor_of(scene.world, member.seat.value()).value();
        CHECK(sofa.lobby().is_local(member) == (member.name != "Player"));
        CHECK(scene.local_of(actor) ==
              (member.name != "Player" ? std::optional{member.local} : std::nullopt));
    }
}

TEST_CASE_METHOD(SofaInMatch, "Each local player's input reaches their own seat") {
    const std::array<Input, 3> held{
        {{Direction::Up, true}, {Direction::Down, true}, {Direction::Right, true}}};
    for (LocalIndex local = 0; local < held.size(); ++local) sofa.hold(held[local], local);
    simulation.run_for(500ms);
    for (LocalIndex local = 0; local < held.size(); ++local) {
        CHECK(last_inputs(simulation.world())[*sofa.lobby().local(local)->seat] == held[local]);
    }
}

TEST_CASE_METHOD(SofaInMatch, "A player joins and leaves a match without disturbing the others") {
    simulation.run_for(2s);
    const int late = sofa.stats().late_reports;
    std::optional<Moment> last;
    FractionalTicks worst{};
    sofa.on_frame = [&](const client::Scene& scene) {
        if (last) worst = std::max(worst, std::chrono::abs(scene.moment - *last - Ticks{1}));
        last = scene.moment;
    };
    client::LocalSeats seats = sofa.lobby().local_seats();
    CHECK(sofa.connection().add_player("Dan", Role::Ghost, true) == LocalIndex{3});
    CHECK_FALSE(sofa.connection().add_player("Eve"));
    seats[3] = ghost_seat(2);
    CHECK(comes_to_drive(sofa, seats));

    sofa.connection().send(request::RemovePlayer{1});
    seats[1].reset();
    CHECK(comes_to_drive(sofa, seats));
    CHECK(local_names(sofa) == Names{"Ann", "Cat", "Dan"});
    CHECK_FALSE(sofa.connection().has_player(1));
    CHECK(worst.count() < 0.11);
    CHECK(sofa.stats().late_reports == late);
}

TEST_CASE_METHOD(SofaInMatch, "The computer drives for an unplugged controller until it is back") {
    const client::LocalSeats seats = sofa.lobby().local_seats();
    const LocalIndex local = GENERATE(0, 2);
    sofa.connection().send(request::SetUnplugged{true, local});
    simulation.run_for(1s);
    CHECK_FALSE(is_driven(seats[local]));
    CHECK(is_driven(seats[1]));

    sofa.connection().send(request::SetUnplugged{false, local});
    CHECK(comes_to_drive(sofa, seats));
}

TEST_CASE_METHOD(SofaInMatch, "Reconnecting restores every seat") {
    const client::LocalSeats seats = sofa.lobby().local_seats();
    drop_connection();
    simulation.run_for(10s);
    CHECK_FALSE(is_driven(seats[2]));
    sofa.stream.refused = false;
    CHECK(comes_to_drive(sofa, seats));
    CHECK(sofa.lobby().room->members.size() == 4);
}

TEST_CASE_METHOD(SofaInMatch, "Changes of players that an outage swallowed are made after it") {
    // While the stream is only stalled, the requests are sent and lost.
    const bool is_noticed = GENERATE(false, true);
    if (is_noticed) drop_connection();
    sofa.stream.stalled = true;
    REQUIRE(sofa.connection().add_player("Dan", Role::Ghost, true));
    sofa.connection().send(request::RemovePlayer{1});
    sofa.connection().send(request::SetUnplugged{true, 2});
    simulation.run_for(2s);
    sofa.stream.refused = false;

    REQUIRE(simulation.run_until([&] { return local_names(sofa) == Names{"Ann", "Cat", "Dan"}; }));
    simulation.run_for(1s);
    CHECK(sofa.lobby().local(2)->unplugged);
    CHECK_FALSE(sofa.lobby().local(3)->unplugged);
}

TEST_CASE_METHOD(SofaInMatch, "Names that an outage swallowed are taken once no match is on") {
    const client::LocalSeats seats = sofa.lobby().local_seats();
    const bool is_noticed = GENERATE(false, true);
    if (is_noticed) drop_connection();
    sofa.stream.stalled = true;
    sofa.connection().send(request::Rename{"Amy"});
    sofa.connection().send(request::Rename{"Cy", 2});
    simulation.run_for(2s);
    sofa.stream.refused = false;
    REQUIRE(comes_to_drive(sofa, seats));
    CHECK(local_names(sofa) == everyone);

    sofa.connection().send(request::Abandon{});
    CHECK(simulation.run_until([&] { return local_names(sofa) == Names{"Amy", "Bob", "Cy"}; }));
    CHECK_FALSE(sofa.connection().take_refusal());
}

TEST_CASE_METHOD(SofaInMatch, "A player who takes another's index during an outage replaces them") {
    drop_connection();
    sofa.connection().send(request::RemovePlayer{1});
    REQUIRE(sofa.connection().add_player("Dan") == LocalIndex{1});
    sofa.stream.refused = false;
    CHECK(simulation.run_until([&] { return local_names(sofa) == Names{"Ann", "Dan", "Cat"}; }));
}

TEST_CASE_METHOD(SofaInMatch,
                 "Everyone watches a room that is chosen to watch, and plays the next") {
    const auto seated_in = [&](const request::Join& join) {
        sofa.connection().send(join);
        REQUIRE(simulation.run_until(
            [&] { return sofa.lobby().room && sofa.lobby().room->name == join.room; }));
        REQUIRE(local_names(sofa) == everyone);
        return std::ranges::count_if(sofa.lobby().local_seats(),
                                     [](std::optional<SeatId> seat) { return seat.has_value(); });
    };
    CHECK(seated_in({"gallery", Role::Spectator}) == 0);
    CHECK(seated_in({"attic"}) == 3);
}

TEST_CASE_METHOD(SofaInMatch, "A server that has forgotten us gives everyone the same seat again") {
    client::LocalSeats seats = sofa.lobby().local_seats();
    seats[0] = pacman_seat(3);
    seats[1] = pacman_seat(2);
    for (const LocalIndex local : {0, 1})
        sofa.connection().send(request::TakeSeat{seats[local], local});
    REQUIRE(comes_to_drive(sofa, seats));
    sofa.connection().send(request::SetUnplugged{true, 2});
    simulation.run_for(1s);

    drop_connection();
    simulation.restart_server();
    sofa.stream.refused = false;
    REQUIRE(simulation.run_until([&] { return !sofa.lobby().room; }));
    REQUIRE(simulation.run_until([&] { return sofa.lobby().local_seats() == seats; }));
    CHECK(local_names(sofa) == everyone);
    CHECK(sofa.lobby().local(2)->unplugged);
    sofa.connection().send(request::SetUnplugged{false, 2});
    CHECK(comes_to_drive(sofa, seats));
}

TEST_CASE_METHOD(SofaInMatch, "Trying again after the seats have lapsed brings everyone back") {
    const client::LocalSeats seats = sofa.lobby().local_seats();
    drop_connection();
    simulation.run_for(80s);
    REQUIRE(sofa.connection().is<client::connection::Ended>());
    REQUIRE(remote.lobby().room->members.size() == 1);
    sofa.stream.refused = false;
    sofa.connection().retry();
    CHECK(comes_to_drive(sofa, seats));
    CHECK(local_names(sofa) == everyone);
}

TEST_CASE_METHOD(SofaInMatch, "A reloaded page learns its players from the room, and keeps them") {
    const client::LocalSeats seats = sofa.lobby().local_seats();
    sofa.stream.unloading = true;
    sofa.connection().poll(simulation.now());
    sofa.suspended = true;
    Player& page = simulation.add(reloaded_page(sofa.stream.tab_token));
    REQUIRE(comes_to_drive(page, seats));
    CHECK(page.connection().has_player(2));
    CHECK_FALSE(page.connection().has_player(3));

    page.connection().send(request::Join{"attic"});
    REQUIRE(simulation.run_until(
        [&] { return page.lobby().room && page.lobby().room->name == "attic"; }));
    CHECK(local_names(page) == everyone);
}

TEST_CASE_METHOD(SofaInMatch, "A player whom the owner removes is not brought back") {
    sofa.connection().send(request::MakeOwner{remote.lobby().me()->id});
    REQUIRE(simulation.run_until([&] { return remote.lobby().owns_room(); }));
    remote.connection().send(request::Remove{sofa.lobby().local(1)->id});
    simulation.run_for(1s);
    CHECK_FALSE(sofa.connection().has_player(1));
    CHECK(sofa.connection().take_refusal().value().code == RefusalCode::PlayerRemoved);

    const client::LocalSeats seats = sofa.lobby().local_seats();
    drop_connection();
    sofa.stream.refused = false;
    CHECK(comes_to_drive(sofa, seats));
    CHECK(local_names(sofa) == Names{"Ann", "Cat"});
    CHECK_FALSE(sofa.connection().take_refusal());
}

TEST_CASE("Players added before there is a room enter it together, under their latest names") {
    Simulation simulation;
    Player& sofa = simulation.add({.name = "Ann", .join = request::Join{"den"}});
    REQUIRE(sofa.connection().add_player("Bob"));
    REQUIRE(sofa.connection().add_player(std::string(100, 'c')));
    REQUIRE(simulation.run_until([&] { return sofa.lobby().room.has_value(); }));
    const std::string cut(max_name_characters, 'c');
    CHECK(local_names(sofa) == Names{"Ann", "Bob", cut});

    sofa.connection().send(request::Rename{"Bea", 1});
    sofa.connection().send(request::Leave{});
    simulation.run_for(1s);
    sofa.connection().send(request::Join{"attic"});
    REQUIRE(simulation.run_until([&] { return sofa.lobby().room.has_value(); }));
    CHECK(local_names(sofa) == Names{"Ann", "Bea", cut});
}

TEST_CASE("Four players at one client get a lone player's snapshots and no corrections") {
    Simulation simulation({.seed = 1, .rules = {.lives = max_lives}});
    Player& sofa = simulation.add(
        sharing({Role::PacMan, Role::Ghost, Role::PacMan, Role::Ghost}, each_way(200ms), "sofa"));
    Player& lone = simulation.add(as(Role::PacMan, each_way(200ms), "alone"));
    simulation.run_for(20s);
    CHECK(sofa.stats().snapshots == Approx(lone.stats().snapshots).epsilon(0.2));
    CHECK(sofa.stats().corrections == 0);
    CHECK(sofa.stats().late_reports == 0);
    for (LocalIndex local = 0; local < max_local_players; ++local) {
        CHECK(sofa.bot_stats(local).tiles_visited.size() > 5);
    }
}

TEST_CASE("On a lossy link each dot that either local Pac-Man eats is heard once") {
    Simulation simulation({.seed = 1, .rules = {.ghost_ai = GhostAi::Random, .lives = max_lives}});
    Player& sofa =
        simulation.add(sharing({Role::PacMan, Role::PacMan},
                               {.delay = 50ms, .jitter = 10ms, .loss = 0.1, .duplicates = 0.1}));
    std::multiset<int> heard;
    std::set<std::optional<LocalIndex>> eaters;
    sofa.on_frame = [&](const client::Scene& scene) {
        for (const client::Cue& cue : scene.cues) {
            if (cue.event.kind != EventKind::Dot) continue;
            heard.insert(cue.event.value);
            eaters.insert(scene.local_of(cue.event.actor));
        }
    };
    REQUIRE(simulation.run_until_playing(sofa));
    const TileSet at_first = simulation.world().dots;
    simulation.run_for(8s);
    const TileSet at_last = simulation.world().dots;
    simulation.run_for(500ms);

    const Maze& maze = sofa.connection().match()->game().maze(1);
    at_first.for_each_difference(at_last, [&](Tile tile) {
        if (maze.cell(tile) == Cell::Dot) CHECK(heard.count(index_of(tile)) == 1);
    });
    CHECK(eaters == std::set<std::optional<LocalIndex>>{0, 1});
}

TEST_CASE("Under fog a ghost at Pac-Man's screen cannot mark, and one at another screen can") {
    Simulation simulation({.seed = 1, .rules = {.mode = "versus"}});
    Player& mixed = simulation.add(sharing({Role::PacMan, Role::Ghost}, {}, "den"));
    Player& ghosts = simulation.add(sharing({Role::Ghost, Role::Ghost}, {}, "den"));
    REQUIRE(simulation.run_until_playing(mixed));
    REQUIRE(simulation.run_until_playing(ghosts));
    CHECK_FALSE(mixed.connection().can_mark(1));
    CHECK_FALSE(ghosts.connection().can_mark(2));

    ghosts.connection().mark(TeamMarkKind::GoThisWay, std::nullopt, 1);
    simulation.run_for(100ms);
    const std::vector<client::ShownMark> marks = ghosts.connection().team_marks(simulation.now());
    REQUIRE(marks.size() == 1);
    CHECK(marks[0].seat == ghosts.lobby().local(1)->seat);
}

TEST_CASE("A party screen shows the match with no player, and stays one when it comes back") {
    Simulation simulation({.seed = 1, .rules = {.lives = max_lives}});
    PlayerSetup setup = party_screen(each_way(20ms));
    setup.identity = key_pair_from_secret({0, 1});
    setup.transport = client::Transport::WebSocket;
    Player& first = simulation.add(setup);
    REQUIRE(simulation.run_until([&] { return first.lobby().is_party_screen(); }));
    CHECK(first.lobby().owns_room());
    const std::string secret = first.lobby().room->invitation.secret;
    Player& guest = simulation.add({.join = request::Join{.ready = true, .secret = secret}});
    REQUIRE(simulation.run_until_playing(first));
    CHECK(guest.lobby().owns_room());
    CHECK_FALSE(guest.lobby().is_party_screen());
    CHECK(first.connection().match()->scene(simulation.now())->local_count() == 0);

    // The reloaded page has only the room's link and the token.
    first.stream.unloading = true;
    first.connection().poll(simulation.now());
    first.suspended = true;
    setup.join = request::Join{.secret = secret};
    setup.tab_token = first.stream.tab_token;
    Player& page = simulation.add(setup);
    REQUIRE(simulation.run_until_playing(page));
    CHECK(page.lobby().is_party_screen());

    page.stream.refused = true;
    simulation.run_for(80s);
    REQUIRE(page.connection().is<client::connection::Ended>());
    page.stream.refused = false;
    page.connection().retry();
    REQUIRE(simulation.run_until([&] { return page.lobby().room.has_value(); }));
    CHECK(page.lobby().is_party_screen());
    CHECK_FALSE(page.connection().take_refusal());
}

}  // namespace pacman::sim
