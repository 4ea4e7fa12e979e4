#include <algorithm>
#include <array>
#include <functional>

#include "tests/server/rooms/party.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_messages.hpp"
#include "tests/support/server_rig.hpp"

namespace pacman::test {
namespace {

const request::Join as_pacman{.role = Role::PacMan, .ready = true};

InputPacket packet_for(const HandClient& client, Tick last, Direction direction, int inputs = 1) {
    InputPacket packet{.epoch = client.last<notice::MatchStart>()->epoch, .tick = shorten(last)};
    for (int age = inputs; age-- > 0;) packet.changes[0].push_back({Ticks{age}, {direction, true}});
    return packet;
}

/// Six seconds in which Pac-Man goes left, and `also` is called before each tick.
World world_after(
    const std::function<void(HandClient& player, HandClient& watcher, Tick played)>& also) {
    ServerRig rig({.seed = 1});
    HandClient& player = rig.join("Ann", as_pacman);
    HandClient& watcher = rig.join("Eve", {.role = Role::Spectator});
    while (rig.world().tick < Tick{6s}) {
        player.send(packet_for(player, rig.world().tick + Ticks{1}, Direction::Left));
        also(player, watcher, rig.world().tick);
        rig.run_for(Ticks{1});
    }
    return rig.world();
}

}  // namespace

TEST_CASE("No input gains speed, changes the past or moves another seat") {
    const World honest = world_after([](HandClient&, HandClient&, Tick) {});
    REQUIRE(honest.seats[pacman_seat(0)].score > 0);
    SECTION("many at once") {
        CHECK(honest == world_after([](HandClient& player, HandClient&, Tick played) {
                  player.send(packet_for(player, played + Ticks{32}, Direction::Left, 16));
                  player.send(packet_for(player, played + Ticks{64}, Direction::Left, 16));
              }));
    }
    SECTION("for ticks that have been played, or that are far off") {
        CHECK(honest == world_after([](HandClient& player, HandClient&, Tick played) {
                  player.send(packet_for(player, played, Direction::Right, 16));
                  player.send(packet_for(player, played + Ticks{121}, Direction::Right));
              }));
    }
    SECTION("from another match") {
        CHECK(honest == world_after([](HandClient& player, HandClient&, Tick played) {
                  InputPacket packet = packet_for(player, played + Ticks{1}, Direction::Right);
                  packet.epoch = static_cast<Epoch>(static_cast<int>(packet.epoch) - 1);
                  player.send(packet);
              }));
    }
    SECTION("from someone with no seat, who asks for all that they can") {
        const std::vector<Request> requests = sample_requests();
        CHECK(honest == world_after([&](HandClient&, HandClient& watcher, Tick played) {
                  watcher.send(packet_for(watcher, played + Ticks{1}, Direction::Right));
                  watcher.send(requests[count_of(played) % requests.size()]);
              }));
    }
}

TEST_CASE("Requests before Hello do nothing, and a connection that never says it is closed") {
    ServerRig rig({.password = "sesame"});
    HandClient& client = rig.connect(1);
    client.send(as_pacman);
    client.send(request::ListRooms{});
    client.send(InputPacket{});
    rig.run_for(31s);
    CHECK(client.notices.empty());
    CHECK(client.transport->close_reason() == CloseReason::ProtocolError);
    CHECK(!rig.server().next_update());
}

TEST_CASE("An address gets three guesses at once and then one every two seconds") {
    ServerRig rig({.password = "sesame"});
    std::vector<HandClient*> guessers;
    for (std::uint8_t i = 0; i < 10; ++i) {
        guessers.push_back(&rig.connect(i));
        guessers.back()->send(request::Hello{"Eve", "guess"});
    }
    HandClient& behind_them = rig.connect(10);
    HandClient& elsewhere = rig.connect(11, 2);
    behind_them.send(request::Hello{"Ann", "sesame"});
    elsewhere.send(request::Hello{"Bob", "sesame"});
    const auto answered = [&] {
        return std::ranges::count_if(guessers,
                                     [](const HandClient* c) { return !c->notices.empty(); });
    };
    rig.run_for(1s);
    CHECK(answered() == 3);
    CHECK(behind_them.notices.empty());
    CHECK(elsewhere.count<notice::Welcome>() == 1);
    rig.run_for(4s);
    CHECK(answered() == 5);
    rig.run_for(12s);
    CHECK(behind_them.count<notice::Welcome>() == 1);
}

TEST_CASE("The right password waits only for the guesses that came before it") {
    ServerRig rig({.password = "sesame"});
    const auto say_hello = [&](const char* password) {
        HandClient& client = rig.connect(1);
        client.send(request::Hello{"Ann", password});
        rig.run_for(Ticks{1});
        return &client;
    };
    std::vector<HandClient*> guessers(30);
    for (HandClient*& guesser : guessers) guesser = say_hello("guess");
    const HandClient* honest = say_hello("sesame");
    // Three guesses are answered at once, and 27 take two seconds each.
    for (int half_second = 0; half_second < 2 * 58; ++half_second) {
        rig.skip(500ms);
        for (HandClient*& guesser : guessers) {
            if (!guesser->notices.empty()) guesser = say_hello("guess");
        }
    }
    CHECK(honest->count<notice::Welcome>() == 1);
}

TEST_CASE("Someone who gives up waiting to try a password holds up the next for only a second") {
    using Verdict = server::PasswordGate::Verdict;
    server::PasswordGate gate{"sesame"};
    for (int i = 0; i < 3; ++i) REQUIRE(gate.check("guess", {}, {}) == Verdict::Wrong);
    CHECK(gate.check("guess", {}, Time{1500ms}, Time{1s}) == Verdict::Wait);
    CHECK(gate.check("sesame", {}, Time{2400ms}, Time{2s}) == Verdict::Wait);
    CHECK(gate.check("sesame", {}, Time{2600ms}, Time{2s}) == Verdict::Pass);
}

TEST_CASE("Guesses that are still waiting after 70 seconds are turned away") {
    ServerRig rig({.password = "sesame", .limits = {.connections_per_address = 0}});
    std::vector<HandClient*> guessers(45);
    for (HandClient*& client : guessers) {
        client = &rig.connect(1);
        client->send(request::Hello{"Eve", "guess"});
    }
    rig.run_for(Ticks{1});
    for (int second = 0; second < 71; ++second) rig.skip(1s);
    CHECK(std::ranges::all_of(guessers, [](const HandClient* c) { return !c->notices.empty(); }));
    CHECK(rig.server().transport().connection_count() == 0);
}

TEST_CASE("Thousands of guessing addresses keep no other out, and the worst stay limited") {
    using Verdict = server::PasswordGate::Verdict;
    server::PasswordGate gate{"sesame"};
    const auto attempt = [&](const char* password, int host) {
        const auto byte = [&](int shift) { return static_cast<std::uint8_t>(host >> shift); };
        return gate.check(password, ipv4_address({10, 0, byte(8), byte(0)}), {});
    };
    for (int i = 0; i < 2; ++i) REQUIRE(attempt("guess", 0) == Verdict::Wrong);
    for (int host = 0; host < 4096 + 5; ++host) REQUIRE(attempt("guess", host) == Verdict::Wrong);
    CHECK(attempt("sesame", 5000) == Verdict::Pass);
    CHECK(attempt("guess", 0) == Verdict::Wait);
}

TEST_CASE("A token is forgotten with its player") {
    ServerRig rig;
    const notice::Welcome first = *rig.join("Ann", {}).last<notice::Welcome>();
    rig.server().kick(first.you, "");
    HandClient& again = rig.connect(0);
    again.send(request::Hello{.name = "Ann", .token = first.token});
    rig.run_for(Ticks{1});
    CHECK(again.last<notice::Welcome>()->you != first.you);
}

TEST_CASE("A token works only with the key that it was given to") {
    ServerRig rig;
    HandClient& ann = rig.join("Ann", as_pacman);
    const request::Hello hello{.name = "Ann", .token = ann.last<notice::Welcome>()->token};
    HandClient& thief = rig.connect(9);
    thief.send(hello);
    rig.run_for(Ticks{1});
    CHECK(!thief.last<notice::Welcome>()->resumed);
    CHECK(ann.transport->state() == ClientState::Connected);

    HandClient& herself = rig.connect(0);
    herself.send(hello);
    rig.run_for(Ticks{1});
    CHECK(herself.last<notice::Welcome>()->resumed);
    CHECK(ann.transport->close_reason() == CloseReason::Replaced);
}

TEST_CASE("Busy members cannot overflow the queue of one who is not receiving") {
    server::GameOptions options{.chats_per_second = 0};
    options.limits.connections_per_address = 0;
    ServerRig rig(options);
    std::vector<HandClient*> busy(8);
    for (HandClient*& client : busy) client = &rig.join("Some long name", {"den"});
    HandClient& slow = rig.join("Slow", {"den"});
    slow.unplugged = true;
    for (int i = 0; i < 160; ++i) {
        busy[0]->send(request::Configure{{.mazes = {i % 2 == 0 ? "Metro" : "Arcade"}}});
        for (std::size_t other = 1; other < busy.size(); ++other) {
            busy[other]->send(request::Say{std::string(200, 'x')});
        }
        rig.run_for(Ticks{3});
        for (HandClient* client : busy) client->notices.clear();
    }
    busy[0]->send(request::Configure{{.mazes = {"Duel"}}});
    slow.unplugged = false;
    rig.run_for(2s);
    CHECK(slow.transport->state() == ClientState::Connected);
    CHECK(slow.last<notice::RoomState>()->settings.mazes == std::vector<std::string>{"Duel"});
    CHECK(slow.last<notice::MazeMenu>()->preview == builtin_maze("duel")->layout());
    CHECK(slow.reliable_bytes < 150'000);
}

TEST_CASE("A room tells of its changes ten times a second, however many there are") {
    ServerRig rig;
    HandClient& ann = rig.join("Ann", {});
    const std::array others{&rig.join("B", {}), &rig.join("C", {}), &rig.join("D", {})};
    ann.notices.clear();
    for (int tick = 0; tick < 300; ++tick) {
        others.at(tick % 3)->send(request::SetReady{false});
        rig.run_for(Ticks{1});
    }
    CHECK(ann.count<notice::RoomState>() <= 10 + 5 * 10);
}

TEST_CASE("Joining over and over is slowed to two a second") {
    ServerRig rig;
    HandClient& eve = rig.join("Eve", {});
    for (int i = 0; i < 50; ++i) eve.send(request::Join{});
    rig.run_for(Ticks{1});
    CHECK(eve.count<notice::MazeMenu>() == 10);
    for (int tick = 0; tick < 130; ++tick) {
        eve.send(request::Join{});
        rig.run_for(Ticks{1});
    }
    CHECK(eve.count<notice::MazeMenu>() == 10 + 4);
}

TEST_CASE("A player gets sixty requests at once, ten of them lists, and can always leave") {
    ServerRig rig;
    HandClient& eve = rig.join("Eve", {});
    rig.run_for(1s);
    SECTION("lists") {
        for (int i = 0; i < 10; ++i) {
            eve.send(request::ListRooms{});
            eve.send(request::ListScores{});
        }
        rig.run_for(Ticks{1});
        CHECK(eve.count<notice::RoomList>() + eve.count<notice::ScoreList>() == 10);
    }
    SECTION("others") {
        for (int i = 0; i < 70; ++i) eve.send(request::SetReady{false});
        eve.send(request::Leave{});
        rig.run_for(Ticks{1});
        CHECK(eve.count<notice::Refusal>() == 10);
        CHECK(rig.server().rooms().empty());
    }
}

TEST_CASE("A match that is standing still remembers nothing of those who pass through its seats") {
    ServerRig rig;
    rig.join("Ann", as_pacman);
    HandClient& eve = rig.connect(1);
    eve.send(request::Hello{"Eve"});
    eve.send(request::Join{.role = Role::Ghost});
    eve.send(request::Leave{});
    eve.send(request::Join{.role = Role::Ghost});
    rig.run_for(Ticks{1});
    CHECK(eve.last<notice::RoomState>()->members.size() == 2);
    CHECK(eve.count<notice::Chat>() == 0);  // She would be told of a cooldown.
}

TEST_CASE("An address cannot fill the server with seats that are kept for it") {
    server::GameOptions options;
    options.limits.connections_per_address = 2;
    ServerRig rig(options);
    for (int round = 0; round < 4; ++round) {
        for (const char* side : {"a", "b"})
            rig.join("Eve", {side + std::to_string(round)}).unplugged = true;
        rig.run_for(11s);
    }
    CHECK(rig.server().rooms().size() == 2);

    HandClient& elsewhere = rig.connect(99, 2);
    elsewhere.send(request::Hello{"Ann"});
    elsewhere.send(request::Join{"hers"});
    rig.run_for(Ticks{1});
    elsewhere.unplugged = true;
    rig.run_for(11s);
    CHECK(rig.server().rooms().size() == 3);
}

TEST_CASE("Players cannot flood the log, which says how much it left out") {
    std::vector<std::string> log;
    ServerRig rig({.log = [&](std::string_view line) { log.emplace_back(line); }});
    for (std::uint8_t i = 0; i < 30; ++i) {
        HandClient& client = rig.connect(i);
        client.send(request::Hello{"Eve"});
        for (int join = 0; join < 9; ++join) client.send(request::Join{});
    }
    rig.run_for(1s);
    CHECK(log.size() == 200);
    rig.join("Ann", {});
    CHECK(mentions(log.at(200), "100 lines left out"));
}

}  // namespace pacman::test
