#include "server/rooms/invitations.hpp"

#include "tests/server/rooms/party.hpp"
#include "tests/support/catch.hpp"

namespace pacman::test {
namespace {

sim::PlayerSetup making_private(std::string room = "den") {
    return {.name = "Ann", .join = request::Join{.room = std::move(room), .make_private = true}};
}

RoomInvitation keys_of(const sim::Player& player) {
    return player.lobby().room.value().invitation;
}

sim::PlayerSetup by_link(const RoomInvitation& keys) {
    return {.name = "Bob", .join = request::Join{.secret = keys.secret}};
}

sim::PlayerSetup by_code(std::string code) {
    return {.name = "Cat", .join = request::Join{.code = std::move(code)}};
}

/// Only the first player to be added is on its network.
server::GameOptions home_computer() {
    return {.is_home_computer = true,
            .is_own_network = [](const Address& address) { return address.ip.back() == 0; },
            .host_token = Token{7}};
}

}  // namespace

TEST_CASE("A private room admits by its link or its code, and is found in no other way") {
    Party party;
    const RoomInvitation keys = keys_of(party.enter(making_private()));
    CHECK(keys.is_private);
    CHECK(keys_of(party.enter(by_link(keys))) == keys);
    CHECK(keys_of(party.enter(by_code(keys.code))) == keys);
    CHECK(party.server().status().rooms == 0);
    CHECK(party.server().status().players == 0);
    CHECK(party.server().fullest_rooms().empty());

    sim::Player& stranger = party.enter("Eve", Role::PacMan, false, GENERATE("", "den"));
    CHECK(stranger.lobby().room->members.size() == 1);
    CHECK_FALSE(mentions(stranger.lobby().room->name, "2"));
    party.ask(stranger, request::ListRooms{});
    CHECK(stranger.lobby().rooms->rooms.size() == 1);
    CHECK(party.server().status().players == 1);
    CHECK(party.enter(making_private()).lobby().room->name == "den");
}

TEST_CASE("A result says whether its room was private, finished or not") {
    FakeStore store;
    Party party{{}, &store};
    const bool is_private = GENERATE(false, true);
    sim::Player& ann = party.play(
        {.name = "Ann",
         .join = request::Join{.role = Role::PacMan, .ready = true, .make_private = is_private}});
    if (GENERATE(false, true)) {
        party.wait_for_result(ann);
    } else {
        REQUIRE(party.run_until(
            [&] { return party.world().seats[member(ann).seat.value()].score > 0; }));
        party.ask(ann, request::Leave{});
    }
    REQUIRE(store.saved.size() == 1);
    CHECK(store.saved[0].is_private == is_private);
}

TEST_CASE("A public room's link leads to it while it lasts, and not to a later one of its name") {
    Party party;
    party.enter("Eve", Role::PacMan, false, "other");
    sim::Player& ann = party.enter("Ann", Role::PacMan, false, "den");
    const RoomInvitation keys = keys_of(ann);
    CHECK(keys.code.empty());
    CHECK(ann.connection().invitation() ==
          Invitation{
              {{"192.0.2.1"}}, fingerprint_bytes(party.server_identity().public_key), keys.secret});
    sim::Player& bob = party.enter(by_link(keys));
    CHECK(bob.lobby().room->name == "den");
    party.ask(bob, request::Leave{});
    party.ask(ann, request::Join{"den"});
    sim::Player& late = party.enter(by_link(keys));
    CHECK(late.refused_for() == RefusalCode::RoomClosed);
    CHECK(mentions(late.connection().problem(), "has closed"));
}

TEST_CASE("Invitations start with the server's public URL") {
    Party party({.public_url = "https://example.org/pac/", .lan_url = "http://10.0.0.1:7256/"});
    sim::Player& ann = party.enter({});
    CHECK(
        to_string(ann.connection().invitation().value()).starts_with("https://example.org/pac/#"));
    CHECK(ann.lobby().welcome->lan_url.empty());
}

TEST_CASE("The owner's new invitation ends the old link and code, and removes nobody") {
    Party party;
    sim::Player& ann = party.enter(making_private());
    const RoomInvitation old = keys_of(ann);
    sim::Player& bob = party.enter(by_link(old));
    party.ask(bob, request::NewInvitation{});
    CHECK(mentions(refusal(bob), "owner"));
    CHECK(keys_of(ann) == old);

    party.ask(ann, request::NewInvitation{});
    CHECK(keys_of(bob) == keys_of(ann));
    CHECK(party.enter(by_link(old)).refused_for() == RefusalCode::RoomClosed);
    CHECK(party.enter(by_code(old.code)).refused_for() == RefusalCode::RoomClosed);
    CHECK(party.enter(by_code(keys_of(ann).code)).lobby().room);
}

TEST_CASE("Trying again leads back to the same private room, for its maker and after a renewal") {
    Party party;
    sim::Player& ann = party.enter(making_private());
    sim::Player& bob = party.enter(by_link(keys_of(ann)));
    party.ask(ann, request::NewInvitation{});
    const RoomInvitation keys = keys_of(ann);
    for (sim::Player* player : {&ann, &bob}) {
        player->connection().disconnect();
        party.run_for(1s);
        player->connection().retry();
        party.run_for(1s);
        CHECK(keys_of(*player) == keys);
    }
}

TEST_CASE("An empty private room waits ten minutes as an open lobby") {
    Party party;
    sim::PlayerSetup setup = making_private();
    setup.join->ready = true;
    sim::Player& ann = party.play(setup);
    const RoomInvitation keys = keys_of(ann);
    RoomSettings locked = ann.lobby().room->settings;
    locked.locked = true;
    party.ask(ann, request::Configure{locked});
    ann.connection().disconnect();
    ann.suspended = true;
    party.run_for(590s);

    sim::Player& bob = party.enter(by_link(keys));
    CHECK(bob.lobby().room.value().phase == RoomPhase::Lobby);
    party.run_for(20s);
    bob.connection().disconnect();
    bob.suspended = true;
    party.run_for(590s);
    CHECK(party.server().rooms().size() == 1);
    party.run_for(11s);
    CHECK(party.enter(by_link(keys)).refused_for() == RefusalCode::RoomClosed);
    CHECK(party.server().rooms().empty());
}

TEST_CASE("Empty rooms are limited for each address, and give way on a full server") {
    Party party({.max_rooms = 6});
    sim::Player& ann = party.enter(making_private());
    const RoomInvitation sent_ahead = keys_of(ann);
    party.ask(ann, request::Leave{});
    sim::Player& eve = party.enter(making_private());
    for (int i = 0; i < 8; ++i) party.ask(eve, *making_private().join);
    CHECK(party.server().rooms().size() == 1 + server::empty_rooms_per_address + 1);
    CHECK(party.enter(by_link(sent_ahead)).lobby().room);
    CHECK(party.enter({}).lobby().room);
    CHECK(party.server().rooms().size() == 6);
}

TEST_CASE(
    "A guesser is stopped after five codes, and locks out neither links nor other addresses") {
    Party party;
    const RoomInvitation keys = keys_of(party.enter(making_private()));
    sim::Player& eve = party.enter({});
    for (int i = 0; i < 5; ++i) {
        party.ask(eve, request::Join{.code = "AAAA-AAAA"});
        CHECK(mentions(refusal(eve), "No room has that code"));
    }
    party.ask(eve, request::Join{.code = keys.code});
    CHECK(mentions(refusal(eve), "Too many"));
    CHECK(party.enter(by_code(keys.code)).lobby().room);
    party.ask(eve, request::Join{.secret = keys.secret});
    CHECK(keys_of(eve) == keys);
}

TEST_CASE("In six hours one address gets 1,085 guesses, and all together 21,660") {
    const int addresses = GENERATE(1, 200);
    SeededEntropy entropy(1);
    server::Invitations invitations(entropy);
    int answered = 0;
    int turn = 0;
    for (Time now; now <= Time{6h}; now += 500ms) {
        const auto host = static_cast<std::uint8_t>(turn++ % addresses);
        const auto answer =
            invitations.redeem("", "AAAA-AAAA", ipv4_address({10, 0, 0, host}), now);
        answered += std::get<notice::Refusal>(answer).code == RefusalCode::RoomClosed ? 1 : 0;
    }
    CHECK(answered == (addresses == 1 ? 1'085 : 21'660));
}

TEST_CASE("A client that joins too often ends up in the last room that it asked for") {
    ServerRig rig;
    HandClient& ann = rig.join("Ann", {});
    for (int i = 1; i <= 30; ++i) ann.send(request::Join{.room = std::to_string(i)});
    ann.send(request::TakeSeat{std::nullopt});
    const bool leaves = GENERATE(false, true);
    if (leaves) ann.send(request::Leave{});
    rig.run_for(Ticks{1});
    CHECK(ann.last<notice::RoomState>()->name == "9");

    rig.run_for(1s);
    CHECK(ann.count<notice::Refusal>() == 0);
    CHECK(rig.server().rooms().empty() == leaves);
    CHECK(ann.last<notice::RoomState>()->name == (leaves ? "9" : "30"));
    CHECK(ann.last<notice::RoomState>()->members.at(0).seat.has_value() == leaves);
}

TEST_CASE("An invitation does not stand in for the password") {
    Party party({.password = "sesame"});
    sim::PlayerSetup owner = making_private();
    owner.password = "sesame";
    sim::Player& bob = party.enter(by_link(keys_of(party.enter(owner))));
    CHECK(bob.connection().is<client::connection::NeedsPassword>());
    bob.connection().retry("sesame");
    party.run_for(1s);
    CHECK(bob.lobby().room.value().members.size() == 2);
}

TEST_CASE("A server whose key is not the invitation's hears nothing, even if its key is known") {
    Party party;
    sim::PlayerSetup setup{.fingerprint = fingerprint_bytes({})};
    if (GENERATE(false, true)) setup.known_key = party.server_identity().public_key;
    sim::Player& ann = party.enter(setup);
    CHECK(std::get<client::connection::Ended>(ann.connection().state()).is_impostor);
    ann.connection().trust_new_key();
    party.run_for(1s);
    CHECK(ann.connection().traffic().datagrams_out == 2);  // CookieRequest and Initiation.
}

TEST_CASE("An invitation outweighs a remembered key, unless a password would be sent") {
    Party party;
    sim::PlayerSetup setup{.known_key = PublicKey{{1}},
                           .fingerprint = fingerprint_bytes(party.server_identity().public_key)};
    CHECK(party.enter(setup).lobby().room);
    setup.password = "sesame";
    CHECK(party.enter(setup).connection().is<client::connection::KeyChanged>());
}

TEST_CASE("After a restart, someone from a private room is told that it has closed") {
    Party party;
    sim::Player& ann = party.enter(making_private());
    party.restart_server();
    REQUIRE(party.run_until([&] { return !ann.lobby().room; }));
    party.run_for(1s);
    CHECK(mentions(refusal(ann), "has closed"));
    CHECK(party.server().rooms().empty());
}

TEST_CASE("A tab that opens another room's link goes there, and not back to its seat") {
    Party party;
    const RoomInvitation keys = keys_of(party.enter(making_private()));
    sim::PlayerSetup setup = with_key(1, "Bob");
    setup.join->ready = false;
    setup.transport = client::Transport::WebSocket;
    sim::Player& before = party.enter(setup);
    setup.tab_token = before.lobby().welcome->token;
    before.suspended = true;
    setup.join->secret = keys.secret;
    CHECK(keys_of(party.enter(setup)) == keys);
}

TEST_CASE("A home computer tells an outsider with no invitation nothing, and takes no password") {
    server::GameOptions options = home_computer();
    options.password = "sesame";
    Party party(options);
    const RoomInvitation keys = keys_of(party.enter({.password = "sesame"}));
    for (const sim::PlayerSetup& setup :
         {sim::PlayerSetup{.password = "sesame"}, sim::PlayerSetup{.host_token = Token{8}},
          by_link({"0123456789abcdef"}), by_code("AAAA-AAAA")}) {
        sim::Player& stranger = party.enter(setup);
        CHECK(stranger.refused_for());
        CHECK_FALSE(stranger.lobby().welcome);
    }
    for (sim::PlayerSetup setup :
         {by_link(keys), by_code(keys.code), sim::PlayerSetup{.host_token = Token{7}}}) {
        setup.password = "sesame";
        CHECK(keys_of(party.enter(setup)) == keys);
    }
    const auto is_host = [](const auto& entry) { return entry.second.is_host; };
    CHECK(std::ranges::count_if(party.server().clients(), is_host) == 1);
}

TEST_CASE("An outsider sees no more of a home computer once their invitation has ended") {
    FakeStore store;
    Party party(home_computer(), &store);
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    sim::Player& bob = party.enter(by_link(keys_of(ann)));
    const auto rows_seen = [&] {
        party.ask(bob, request::ListRooms{});
        party.ask(bob, request::ListScores{});
        return bob.lobby().rooms.value().rooms.size() + bob.lobby().scores.value().scores.size();
    };
    party.ask(ann, request::NewInvitation{});
    party.ask(bob, request::Leave{});
    CHECK(rows_seen() == 2);
    party.ask(ann, request::NewInvitation{});
    CHECK(rows_seen() == 0);
    party.ask(bob, request::Join{});
    CHECK(mentions(refusal(bob), "invited friends"));
}

}  // namespace pacman::test
