// Who is credited with which points, and which matches leave a replay.

#include <algorithm>

#include "common/maze/builtin.hpp"
#include "tests/server/rooms/party.hpp"
#include "tests/support/catch.hpp"

namespace pacman::test {
namespace {

struct CountingReplays final : ReplaySink {
    [[nodiscard]] std::chrono::sys_seconds utc_now() const override { return {}; }
    void write(ReplayPart /*part*/) override { ++parts; }

    int parts = 0;
};

/// What all the saved records give to people of that name.
std::vector<int> scores_of(const FakeStore& store, std::string_view name) {
    std::vector<int> scores;
    for (const server::MatchRecord& record : store.saved) {
        for (const auto& [placing, key] : record.entries) {
            if (key && placing.name == name) scores.push_back(placing.score);
        }
    }
    return scores;
}

/// Stalls Ann until the computer has her seat, and returns her score at that moment.
int stall(Party& party, sim::Player& ann) {
    int score = 0;
    ann.suspended = true;
    REQUIRE(party.run_until([&] {
        if (party.driver(pacman_seat(0)) != Driver::Person) return true;
        score = party.world().seats[pacman_seat(0)].score;
        return false;
    }));
    REQUIRE(score > 0);
    return score;
}

}  // namespace

TEST_CASE("A killed player is credited with what they played, and the computer with the rest") {
    FakeStore store;
    Party party({}, &store);
    sim::Player& ann = party.play("Ann", Role::PacMan);
    party.play("Watcher", Role::Spectator);
    const int played = stall(party, ann);
    CHECK(party.world().seats[pacman_seat(0)].score <= 10);
    REQUIRE(party.run_until([&] { return party.world().seats[pacman_seat(0)].score > played; }));
    CHECK(party.room().match()->public_score(pacman_seat(0)) == played);

    SECTION("when the server stops") {
        party.server().shut_down();
    }
    SECTION("when the match ends") {
        REQUIRE(party.run_until([&] { return !store.saved.empty(); }, 600s));
    }
    CHECK(scores_of(store, "Ann") == std::vector{played});
}

TEST_CASE("A player who comes back has their own score again, without the computer's") {
    Party party;
    sim::Player& ann = party.play("Ann", Role::PacMan);
    party.play("Watcher", Role::Spectator);
    const int played = stall(party, ann);
    REQUIRE(party.run_until([&] { return party.world().seats[pacman_seat(0)].score >= 100; }));
    ann.suspended = false;
    REQUIRE(party.run_until([&] { return party.driver(pacman_seat(0)) == Driver::Person; }));
    // The tick on which she takes over may eat one dot.
    const int gained = party.world().seats[pacman_seat(0)].score - played;
    CHECK((gained == 0 || gained == 10));
}

TEST_CASE("In Pong a latecomer plays on from the side's goals, and is credited with none of them") {
    const Mode& pong = *find_mode("pong");
    const SeatId seat = pong.info().seats.front();
    const SeatId other = pong.info().seats.back();
    PerSeat<Seat> people;
    people[other].driver = Driver::Person;
    server::Match match{"room",
                        /*is_private=*/false,
                        {&pong, {.mode = "pong"}, {builtin_maze("court")}},
                        people,
                        1};
    server::SeatCommands commands;
    commands[other] = {.name = "Idle", .input = {Direction::Up, true, true}};
    while (match.world().seats[seat].score == 0 && match.world().tick < Tick{300s}) {
        match.play_tick(commands);
    }
    commands[seat] = {.name = "Late"};
    match.play_tick(commands);

    CHECK(match.world().seats[seat].score == 1);
    const server::MatchRecord record = match.record();
    const auto late = std::ranges::find(record.entries, "Late",
                                        [](const auto& entry) { return entry.placing.name; });
    REQUIRE(late != record.entries.end());
    CHECK(late->placing.score == 0);
    CHECK(late->placing.standing == 0);
}

TEST_CASE("However many people leave a match, each one's score is saved once") {
    constexpr int leavers = 40;
    FakeStore store;
    sim::Simulation simulation({.rules = {.lives = 99}}, 1, {.store = &store});
    REQUIRE(simulation.run_until_playing(simulation.add(sim::as(Role::Ghost))));
    std::vector<int> scores;
    for (int i = 0; i < leavers; ++i) {
        sim::Player& player = simulation.add(with_key(static_cast<std::uint8_t>(i), "Leaver"));
        REQUIRE(simulation.run_until_playing(player));
        const Seat& seat = simulation.world().seats[member(player).seat.value()];
        REQUIRE(simulation.run_until([&] { return seat.score > 0; }, 120s));
        scores.push_back(seat.score);
        const auto id = member(player).id;
        simulation.server().kick(id, "");
        player.suspended = true;
    }
    simulation.server().shut_down();
    CHECK(scores_of(store, "Leaver") == scores);
    CHECK(store.saved.size() == 2);
}

TEST_CASE("A result says how its rules differed, a handicap that was lifted again included") {
    FakeStore store;
    sim::Simulation simulation({}, 1, {.store = &store});
    sim::Player& ann = simulation.add({});
    REQUIRE(simulation.run_until_playing(ann));
    const bool is_helped = GENERATE(false, true);
    for (const int handicap : {is_helped ? 2 : 0, 0}) {
        ann.connection().send(request::SetHandicap{member(ann).id, handicap});
        simulation.run_for(1s);
    }
    simulation.server().shut_down();
    CHECK(mentions(store.saved.at(0).rules, "handicap") == is_helped);
    CHECK(store.saved.at(0).rules.empty() != is_helped);
}

TEST_CASE("A match leaves a replay only if a person played in it") {
    CountingReplays replays;
    sim::Simulation simulation({}, 1, {.replays = &replays});
    const auto [role, stay, is_kept] = GENERATE(table<Role, Duration, bool>(
        {{Role::PacMan, 500ms, false}, {Role::Spectator, 15s, false}, {Role::PacMan, 15s, true}}));
    sim::Player& ann = simulation.add(sim::as(role));
    simulation.run_for(stay);
    ann.connection().disconnect();
    simulation.run_for(1s);
    CHECK(simulation.server().counters().matches == 1);
    CHECK((replays.parts > 0) == is_kept);
}

}  // namespace pacman::test
