// How a match ends, what its result holds, and what comes next.

#include <algorithm>

#include "common/maze/builtin.hpp"
#include "protocol/replay/reader.hpp"
#include "tests/server/rooms/party.hpp"
#include "tests/support/catch.hpp"

namespace pacman::test {
namespace {

server::Match match_of_people(const Rules& rules, std::initializer_list<SeatId> seats) {
    PerSeat<Seat> people;
    for (const SeatId seat : seats) people[seat].driver = Driver::Person;
    return {"room",
            /*is_private=*/false,
            {find_mode(rules.mode), rules, {builtin_maze("arcade")}},
            people,
            1};
}

/// Lists each saved person's score under one of 5,000.
struct RankingStore final : server::Store {
    server::SaveReceipt save(server::MatchRecord record) override {
        const Placing& placing = record.entries.front().placing;
        rows.push_back({"Other", 9000, "pong"});
        rows.push_back({"Best", 5000, record.mode, record.rules});
        rows.push_back({placing.name, placing.score, record.mode, record.rules});
        return FakeStore{}.state;
    }
    [[nodiscard]] std::vector<HighScore> high_scores() const override { return rows; }
    [[nodiscard]] int high_score(std::string_view /*mode*/,
                                 std::string_view /*rules*/) const override {
        return 0;
    }
    [[nodiscard]] bool is_muted(const PublicKey& /*key*/) const override { return false; }
    [[nodiscard]] std::optional<std::string> ban_reason(const PublicKey& /*key*/,
                                                        const Address& /*address*/) const override {
        return std::nullopt;
    }

    std::vector<HighScore> rows;
};

}  // namespace

TEST_CASE("A match ends once its people are out, though the computer could play on") {
    const SeatId ann = pacman_seat(0);
    server::Match match =
        match_of_people({.lives = 1, .bot_skill = Skill::Hard}, {ann, pacman_seat(1)});
    server::SeatCommands commands;
    commands[ann] = commands[pacman_seat(1)] = {.name = "Ann", .input = go_left};
    match.play_tick(commands);
    commands[pacman_seat(1)].reset();
    Tick caught;
    while (!match.is_over()) {
        if (is_roaming(match.world().actors[0])) caught = match.world().tick + Ticks{1};
        match.play_tick(commands);
    }
    CHECK(is_roaming(match.world().actors[1]));
    CHECK(match.game().mode->is_out(match.world(), ann));
    CHECK(match.world().stage.outcome == Outcome::Lost);
    CHECK(match.world().tick - caught == Ticks{90});
    CHECK(match.deciding_tick() == caught);
}

TEST_CASE("In versus a Pac-Man who drops out pays for the catch that ends his inning, once") {
    const SeatId ann = pacman_seat(0);
    server::Match match = match_of_people({.mode = "versus", .target = max_target}, {ann});
    const auto bot = match.game().mode->make_bot(Skill::Hard, 1);
    const World& world = match.world();
    const auto is_pacman = [&] { return is_live_pacman(world.actors[0]); };
    server::SeatCommands commands;
    while (!is_pacman() || world.seats[ann].score < 2000) {
        REQUIRE(world.tick < Tick{30min});
        const Input input =
            world.stage.phase == Phase::Waiting ? go_left : bot->decide(match.game(), world, 0);
        commands[ann] = {.name = "Ann", .input = input};
        match.play_tick(commands);
    }
    const int before = world.seats[ann].score;
    while (is_pacman()) match.play_tick({});
    const auto entries = match.record().entries;
    CHECK(std::ranges::find(entries, "Ann", [](const auto& e) {
              return e.placing.name;
          })->placing.score == before - 1600);
    match.play_tick(commands);
    CHECK(world.seats[ann].score == before - 1600);
}

TEST_CASE("A result has each player's figures, an award, and the rank of a new record") {
    RankingStore store;
    Party party({}, &store);
    sim::Player& ann = party.play("Ann", Role::PacMan);
    ann.hold(go_left);
    party.wait_for_result(ann);
    const Placing placing = ann.lobby().result->placings.at(0);
    CHECK(placing.player == member(ann).id);
    CHECK(placing.dots == builtin_maze("arcade")->dots().size() - party.world().dots.size());
    CHECK(placing.pacman_time == party.world().clock.time_since_epoch() - Ticks{1});
    CHECK(placing.award == Award::BigEater);
    CHECK(placing.rank == 2);
    CHECK(ann.lobby().result->maze == "Arcade");
    CHECK(ann.lobby().room->is_rematch);
    party.ask(ann, request::Configure{{{.mode = "pong"}}});
    CHECK(!ann.lobby().room->is_rematch);
}

TEST_CASE("Three people take turns at Pong, and wins outlast leaving") {
    Party party({.rules = {.mode = "pong", .target = 1}});
    std::vector<sim::Player*> people;
    for (const char* name : {"Ann", "Bob", "Cy"}) {
        people.push_back(&party.enter({.name = name, .join = request::Join{"main"}}));
        people.back()->hold({Direction::Up, true, true});
    }
    for (const std::size_t next_out : {1U, 0U, 2U}) {
        party.ask(*people[0], request::StartNow{});
        REQUIRE(party.run_until([&] { return !people[0]->lobby().result; }));
        party.wait_for_result(*people[0]);
        party.run_for(150ms);
        for (std::size_t i = 0; i < people.size(); ++i) {
            CHECK(member(*people[i]).sits_out == (i == next_out));
            CHECK(member(*people[i]).seat.has_value() == (i != next_out));
        }
    }
    sim::Player& best = **std::ranges::max_element(
        people, {}, [](const sim::Player* player) { return member(*player).wins; });
    const int wins = member(best).wins;
    REQUIRE(wins > 0);
    party.ask(best, request::Leave{});
    party.ask(best, request::Join{"main"});
    CHECK(member(best).wins == wins);
}

TEST_CASE("In a public room someone who waited keeps their turn, unless they idle through it") {
    Party party({.rules = {.mode = "pong", .target = 3}});
    sim::Player& ann = party.enter("Ann", Role::Ghost);
    sim::Player& bob = party.enter("Bob", Role::Ghost);
    sim::Player& cy = party.enter({.name = "Cy", .join = request::Join{"main"}});
    for (sim::Player* player : {&ann, &bob}) player->hold({Direction::Up, true, true});
    cy.hold({});
    const auto play_slow_match = [&] {
        party.ask(ann, request::StartNow{});
        REQUIRE(party.run_until([&] { return ann.lobby().room->phase == RoomPhase::Playing; }));
        party.ask(ann, request::PauseAll{true});
        party.wait_for_result(ann);
        party.ask(bob, request::SetReady{true});
    };
    play_slow_match();
    CHECK(member(cy).seat);
    CHECK(member(bob).sits_out);
    play_slow_match();
    CHECK(!member(cy).seat);
    CHECK(!member(cy).sits_out);
    CHECK((member(ann).seat && member(bob).seat));
}

TEST_CASE("A fogged match can be fetched without fog, only once it is over, with no store") {
    Party party({.rules = {.mode = "versus", .target = 2500}});
    sim::Player& ann = party.play("Ann", Role::Ghost);
    party.ask(ann, request::FetchReplay{ReplayExtent::Whole});
    party.wait_for_result(ann);
    party.ask(ann, request::Wait{true});
    const std::size_t received = ann.connection().traffic().bytes_in;
    party.run_for(1s);
    CHECK(ann.connection().traffic().bytes_in - received < 6000);
    REQUIRE(ann.lobby().result->has_whole_replay);
    const Tick deciding = ann.lobby().result->deciding_tick.value();

    const ReplayExtent extent = GENERATE(ReplayExtent::Ending, ReplayExtent::Whole);
    ann.connection().fetch_replay(extent);
    if (GENERATE(false, true)) ann.wires.cut(12s);
    REQUIRE(party.run_until([&] { return ann.connection().replay(extent) != nullptr; }));
    ReplayReader reader = read_replay(*ann.connection().replay(extent), "replay");
    CHECK(reader.summary().complete);
    CHECK(reader.first_tick(0) <= deciding - 5s);
    CHECK((reader.first_tick(0) <= Tick{Ticks{2}}) == (extent == ReplayExtent::Whole));
    const Game game = reader.game();
    for (const Snapshot& snapshot : reader.frame(reader.frame_at(deciding), game).snapshots) {
        CHECK(!std::get<VersusState>(snapshot.world.mode).fogged);
    }
    CHECK(reader.winners() == std::vector{ann.lobby().result->placings.at(0).name});
}

}  // namespace pacman::test
