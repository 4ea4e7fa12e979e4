#include "protocol/messages/snapshot.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "protocol/messages/baseline.hpp"
#include "protocol/transport/connection.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/generated_maze.hpp"
#include "tests/support/mode_match.hpp"

namespace pacman::test {
namespace {

constexpr Epoch epoch{5};

/// Both ends of one audience's snapshots.
struct Link {
    /// The baseline is `back` snapshots before the last, if there has been one.
    std::optional<Snapshot> carry(const Game& game, const World& world, std::size_t back = 0,
                                  std::span<const Event> events = {}) {
        const World* baseline =
            back < history.size() ? &history[history.size() - 1 - back] : nullptr;
        const ByteView written = writer.write(epoch, baseline, world, events);
        bytes.assign(written.begin(), written.end());
        std::optional<Snapshot> snapshot = read_snapshot(bytes, epoch, game, history);
        if (snapshot) history.add(snapshot->world);
        return snapshot;
    }

    SnapshotWriter writer;
    History history{40};
    Bytes bytes;
};

/// Odd seeds play a generated maze, where the mode can.
Game game_from_seed(const Mode& mode, std::uint32_t seed) {
    const auto maze = std::make_shared<const Maze>(generate_layout(seed));
    const Rules rules{.ghost_ai = static_cast<GhostAi>(seed % 3),
                      .bots = mode.info().max_bots,
                      .bot_skill = Skill::Easy};
    if (seed % 2 == 0 || mode.why_unsuitable(*maze)) return game_of(mode.info().name, rules);
    return game_of(mode.info().name, rules, {maze});
}

/// The first tick at which a snapshot fails to give the world, or a world that steps as it does.
std::optional<int> first_fault(const Mode& mode, std::uint32_t seed) {
    const std::vector<SeatId>& seats = mode.info().seats;
    ModeMatch match(game_from_seed(mode, seed), {seats.front(), seats.back()}, seed);
    Random random{seed};
    Link everything;
    Link ghosts;
    std::vector<Event> seen;
    for (int tick = 1; tick <= 1500; ++tick) {
        match.inputs[seats[random.next() % seats.size()]] = {
            all_directions.at(random.next() % 4), random.next() % 4 != 0, random.next() % 4 == 0};
        World received = everything.history.empty() ? World{} : everything.history.newest();
        const bool is_current = received.tick == match.world.tick && tick > 1;
        World original = match.world;
        if (is_current &&
            (step(match.game, received, match.inputs) != step(match.game, original, match.inputs) ||
             received != original)) {
            return tick;
        }
        match.tick();
        seen.insert(seen.end(), match.seen_events.begin(), match.seen_events.end());
        if (random.next() % 4 != 0) continue;

        const std::size_t back = random.next() % 45;
        const auto whole = everything.carry(match.game, match.world, back, match.history);
        if (!whole || whole->world != match.world || everything.bytes.size() > max_unreliable_bytes)
            return tick;
        if (!match.in_fog(std::nullopt)) continue;
        const auto view = ghosts.carry(match.game, match.view, back, seen);
        if (!view || view->world != match.view) return tick;
    }
    return std::nullopt;
}

/// Sixteen actors on 64x64, with nothing the same as in a World{} or in one of another `salt`.
World crowded_world(int salt) {
    const PlayTime time{Ticks{1000 + salt}};
    World world{.tick = Tick{Ticks{100 + salt}},
                .clock = time + Ticks{7 * salt},
                .stage = {.lives = salt},
                .random = {static_cast<std::uint32_t>(salt)},
                .hunt = {.wave_ends = time},
                .house = {.shared_dots = static_cast<std::uint8_t>(salt)},
                .last_dot_eaten = time,
                .fruit_ends = time};
    while (world.actors.push_back({.until = time})) {
    }
    world.seats.values.fill({Driver::Bot, 0, salt, salt % 2 == 1});
    for (int i = 0; i < max_tiles; ++i) world.dots.set(tile_at(i), true);
    return world;
}

std::vector<ModeState> largest_mode_states() {
    const PlayTime time{Ticks{1}};
    VersusState versus{
        .catcher = SeatId{}, .far_sighted = SeatId{}, .far_sight_ends = time, .fogged = true};
    versus.turns.resize(trail_turns);
    versus.clues.resize(trail_tiles);
    DungeonState dungeon{.alarm_ends = time};
    dungeon.blasts.fill({{1, 1}, time});
    dungeon.open_doors.resize(max_side_doors);
    return {std::monostate{}, versus, RoyaleState{.round_ends = time, .round_winner = SeatId{}},
            dungeon, PongState{{1, 1}, time}};
}

}  // namespace

TEST_CASE("A world that went through a snapshot is the original, and steps as it does") {
    for (const Mode* mode : all_modes()) {
        for (std::uint32_t seed = 1; seed <= 6; ++seed) {
            CAPTURE(mode->info().name, seed);
            CHECK(first_fault(*mode, seed).value_or(0) == 0);
        }
    }
}

TEST_CASE("The largest snapshots fit one datagram, with the most news") {
    const std::vector<ModeState> states = largest_mode_states();
    REQUIRE(states.size() == std::variant_size_v<ModeState>);
    const World baseline = crowded_world(1);
    std::vector<Event> events;
    events.reserve(100);
    for (int i = 0; i < 100; ++i) {
        events.push_back(
            {Tick{Ticks{102}}, EventKind::Dot, 0, 0, static_cast<std::uint16_t>(1000 + i)});
    }
    News news{.inputs_lost = true};
    while (news.changes.push_back({.tick = Tick{Ticks{1}}})) {
    }
    news.breaks.resize(max_news_breaks);
    SnapshotWriter writer;
    for (const ModeState& state : states) {
        World world = crowded_world(2);
        world.mode = state;
        CHECK(writer.write(epoch, nullptr, world, events, news).size() <= max_unreliable_bytes);
        std::size_t largest = 0;
        for (int gone = 0; gone < 200; ++gone) {
            world.dots.set(tile_at(gone), false);
            largest = std::max(largest, writer.write(epoch, &baseline, world, events, news).size());
        }
        CHECK(largest <= max_unreliable_bytes);
    }
}

TEST_CASE("A snapshot too large for all the news still carries every change to come") {
    // Only a dungeon has sixteen actors, and it has four seats. The server tells four changes a
    // seat.
    const auto [actors, seats] = GENERATE(table<std::size_t, std::size_t>({{16, 4}, {8, 8}}));
    World world = crowded_world(2);
    world.actors.resize(actors);
    std::ranges::fill(std::span{world.seats.values}.subspan(seats), Seat{});
    const std::vector<Event> events(100, {world.tick});

    News news{.tick = world.tick, .span = Ticks{60}, .inputs_lost = true};
    while (news.changes.size() < max_news_changes - 4 * seats) news.changes.push_back({world.tick});
    std::vector<InputChange> to_come;
    for (std::size_t i = 0; i < 4 * seats; ++i) {
        to_come.push_back(
            {world.tick + Ticks{1 + i / seats}, all_seats[i % seats], {Direction::Up}});
        news.changes.push_back(to_come.back());
    }
    while (news.breaks.push_back(world.tick)) {
    }

    SnapshotWriter writer;
    for (const ModeState& state : largest_mode_states()) {
        world.mode = state;
        const ByteView bytes = writer.write(epoch, nullptr, world, events, news);
        CHECK(bytes.size() <= max_unreliable_bytes);
        const News read = read_news(bytes, epoch, world.tick).value();
        CHECK(
            (read == news || (read.span == Ticks{} && std::ranges::equal(read.changes, to_come))));
    }
}

TEST_CASE("Deltas go on across the wrap of the short tick, with the events since their baseline") {
    ModeMatch match(game_of("classic"));
    match.begin();
    match.world.tick = Tick{Ticks{65'500}};
    Link link;
    link.carry(match.game, match.world);
    const std::size_t full_size = link.bytes.size();
    match.run(Ticks{20});
    link.carry(match.game, match.world, 0, match.history);
    const auto told = std::ssize(match.history);
    match.run(Ticks{30});
    const Snapshot snapshot = link.carry(match.game, match.world, 0, match.history).value();
    CHECK(snapshot.world == match.world);
    CHECK(link.bytes.size() < full_size / 2);
    CHECK(!snapshot.events.empty());
    CHECK(std::equal(snapshot.events.begin(), snapshot.events.end(), match.history.begin() + told,
                     match.history.end()));
}

TEST_CASE("A snapshot of another match, cut short, or with no baseline here is dropped") {
    ModeMatch match(game_of("classic"));
    Link link;
    REQUIRE(link.carry(match.game, match.world));
    CHECK(!read_snapshot(link.bytes, Epoch{6}, match.game, link.history));
    CHECK(!read_snapshot(link.bytes, epoch, game_of("versus"), link.history));
    for (std::size_t size = 0; size + 8 < link.bytes.size(); ++size) {
        REQUIRE(!read_snapshot(Bytes(link.bytes.data(), link.bytes.data() + size), epoch,
                               match.game, link.history));
    }
    match.tick();
    REQUIRE(link.carry(match.game, match.world));
    History other(1);
    CHECK(!read_snapshot(link.bytes, epoch, match.game, other));
    other.add(match.world);
    CHECK(!read_snapshot(link.bytes, epoch, match.game, other));
}

TEST_CASE("A delta whose dot was eaten before the play clock began is dropped") {
    ModeMatch match(game_of("classic"));
    Link link;
    REQUIRE(link.carry(match.game, match.world));
    match.world.tick += Ticks{4};
    const std::array early{Event{match.world.tick - Ticks{1}, EventKind::Dot}};
    const World assumed = carried_forward(link.history.newest(), match.world.tick, early);
    REQUIRE(count_of(assumed.last_dot_eaten) == -1);
    CHECK(!link.carry(match.game, assumed, 0, early));
}

TEST_CASE("A snapshot of a world that could not be stepped or drawn is dropped") {
    const std::vector<std::function<void(World&)>> faults{
        [](World& w) { w.actors.clear(); },
        [](World& w) {
            w.actors[0].at = centre_of({28, 0});
        },
        [](World& w) { w.actors[0].prey = 5; },
        [](World& w) { w.actors[0].seat = SeatId{8}; },
        [](World& w) { w.actors[0].kind = ActorKind{4}; },
        [](World& w) { w.actors[0].state = ActorState{10}; },
        [](World& w) { w.actors[0].persona = Persona{4}; },
        [](World& w) {
            w.dots.set({40, 40}, true);
        },
        [](World& w) { w.stage.level = 0; },
        [](World& w) { w.stage.phase = Phase{8}; },
        [](World& w) { w.seats[SeatId{}].score = -1; },
        [](World& w) { w.seats[SeatId{}].handicap = 4; },
        [](World& w) { w.clock = PlayTime::max(); },
        [](World& w) { w.tick = Tick::max(); }};
    const ModeMatch match(game_of("classic"));
    for (std::size_t i = 0; i < faults.size(); ++i) {
        CAPTURE(i);
        World world = match.world;
        faults[i](world);
        CHECK(!Link{}.carry(match.game, world));
    }
    const std::array by_nobody{Event{.kind = EventKind::Fruit, .actor = 5}};
    CHECK(!Link{}.carry(match.game, match.world, 0, by_nobody));
}

}  // namespace pacman::test
