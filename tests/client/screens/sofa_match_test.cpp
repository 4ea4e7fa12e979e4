// Several players at one computer in a match, and after it.

#include "tests/client/screens/sofa.hpp"

namespace pacman::client {
namespace {

/// Ann on the arrows and a friend on the second gamepad, in a match of royale.
void start_with_a_pad(Sofa& sofa) {
    sofa.press_pad(1, Pad::Y);
    sofa.until([&] { return sofa.count() == 2; });
    sofa.press(Key::Space, " ");
    sofa.press_pad(1, Pad::A);
    sofa.wait_for_play();
}

TEST_CASE("a lone player steers with every set of keys and every gamepad") {
    FakeNetwork network;
    Sofa sofa(network);
    play_alone(sofa.app);
    sofa.wait_for(User::View::Match);
    const std::vector<std::pair<events::List, Direction>> moves{
        {events::key(Key::Left), Direction::Left},
        {events::key(Key::D, "d"), Direction::Right},
        {events::key(Key::I, "i"), Direction::Up},
        {events::flick(events::Axis::StickY, 1, 0), Direction::Down},
        {events::flick(events::Axis::DpadX, -1, 1), Direction::Left}};
    for (const auto& move : moves) {
        sofa.feed(move.first);
        sofa.until([&] { return sofa.steering(0) == move.second; });
    }
    sofa.press(Key::E, "e");
    sofa.press_pad(0, Pad::Y);
    sofa.settle();
    CHECK(sofa.count() == 1);
}

TEST_CASE("in every mode, each of four who has a seat steers their own actor") {
    const Mode& mode = *GENERATE(from_range(all_modes().begin(), all_modes().end()));
    CAPTURE(mode.info().name);
    FakeNetwork network;
    Sofa sofa(network);
    sofa.start_four(mode);
    sofa.feed({input::KeyDown{Key::Up}, input::KeyDown{Key::S}, input::KeyDown{Key::J},
               events::axis(events::Axis::StickX, 1)});
    constexpr std::array ways{Direction::Up, Direction::Down, Direction::Left, Direction::Right};
    const std::size_t seated = std::min(mode.info().seats.size(), max_local_players);
    for (LocalIndex local = 0; local < seated; ++local)
        sofa.until([&] { return sofa.steering(local) == ways.at(local); });
    CHECK(std::cmp_equal(sofa.screen().scene()->local_count(), seated));
}

TEST_CASE("players asked for at the start are ready on WASD, IJKL and a gamepad") {
    FakeNetwork network({.rules = {.mode = "royale"}});
    Sofa sofa(network);
    const auto server = GENERATE(true, false) ? std::optional(network.name) : std::nullopt;
    join_server(sofa.app,
                {.server = server, .join = request::Join{.ready = true}, .local_players = 4});
    sofa.wait_for(User::View::Match);
    CHECK(sofa.screen().scene()->local_count() == 4);
    const LocalPlayers& players = sofa.screen().players();
    CHECK(players.controller(1) == Controller{KeySet::Wasd});
    CHECK(players.controller(2) == Controller{KeySet::Ijkl});
    CHECK(players.controller(3) == Controller{Gamepad{0}});
}

TEST_CASE("the others play when the first player only watches") {
    FakeNetwork network;
    Sofa sofa(network);
    sofa.open_offline();
    sofa.press(Key::E, "e");
    sofa.until([&] { return sofa.count() == 2; });
    sofa.click("member Ann");
    sofa.click("SIT OUT");
    sofa.press(Key::E, "e");
    sofa.wait_for(User::View::Match);
    sofa.press(Key::D, "d");
    sofa.until([&] { return sofa.steering(1) == Direction::Right; });
    CHECK_FALSE(sofa.member(0).seat);
}

TEST_CASE("beside a remote player, each has their own result and record, and plays again") {
    FakeNetwork network({.seed = 1, .rules = {.mode = "royale", .target = 1}});
    Sofa sofa(network);
    User bob(network, "Bob");
    sofa.open_online();
    bob.join(request::Join{.ready = true});
    start_with_a_pad(sofa);
    constexpr std::array keys{Key::Left, Key::Down, Key::Right, Key::Up};
    std::size_t frame = 0;
    sofa.until([&] {
        const std::size_t turn = frame++ / 20 % keys.size();
        sofa.press(keys.at(turn));
        sofa.feed(events::flick(turn % 2 == 0 ? events::Axis::StickX : events::Axis::StickY,
                                turn < 2 ? 1 : -1, 1));
        return sofa.seat(0).score > 0 && sofa.seat(1).score > 0;
    });
    sofa.wait_for(User::View::Results, std::chrono::minutes{10});

    const std::vector<HighScore> scores = load_records(sofa.backend.disk).scores;
    REQUIRE(scores.size() == 2);
    const std::vector<Placing>& placings = sofa.screen().lobby().result->placings;
    for (const Member* member : sofa.screen().lobby().locals()) {
        const auto placing = std::ranges::find(placings, member->id, &Placing::player);
        const auto score = std::ranges::find(scores, member->name, &HighScore::name);
        REQUIRE((placing != placings.end() && score != scores.end()));
        CHECK(score->score == placing->score);
    }
    CHECK(mentions(sofa.text_on_screen(), "No. 1 here"));
    CHECK(mentions(sofa.text_on_screen(), "No. 2 here"));

    sofa.press_pad(1, Pad::A);
    sofa.until([&] { return sofa.member(1).ready; });
    CHECK_FALSE(sofa.member(0).ready);
}

TEST_CASE("a gamepad's player steers on while the keyboard's player chats") {
    FakeNetwork network({.rules = {.mode = "royale"}});
    Sofa sofa(network);
    sofa.open_online();
    start_with_a_pad(sofa);
    sofa.press(Key::T, "t");
    sofa.press(Key::W, "w");
    sofa.feed(events::flick(events::Axis::StickY, 1, 1));
    sofa.until([&] { return sofa.steering(1) == Direction::Down; });
    sofa.press(Key::Enter);
    sofa.settle();
    CHECK(sofa.screen().chat().back().chat == notice::Chat{"Ann", "w", sofa.member(0).id});
    CHECK(sofa.steering(0) != Direction::Up);
}

TEST_CASE("while one is in the menu of a match that goes on, the other steers and cannot choose") {
    FakeNetwork network({.rules = {.mode = "royale"}});
    Sofa sofa(network);
    User bob(network, "Bob");
    sofa.open_online();
    bob.join(request::Join{.ready = true});
    start_with_a_pad(sofa);
    const ServerScreen& screen = sofa.screen();
    sofa.press_pad(1, Pad::B);
    sofa.press(Key::Down);
    sofa.press(Key::Space, " ");
    sofa.settle();
    REQUIRE(&sofa.app.top() != &screen);
    sofa.press_pad(1, Pad::A);
    REQUIRE(&sofa.app.top() == &screen);
    CHECK(sofa.steering(0) == Direction::Down);
}

TEST_CASE("an unplugged gamepad pauses a game with no network") {
    FakeNetwork network;
    Sofa sofa(network);
    sofa.open_offline("royale");
    start_with_a_pad(sofa);
    sofa.feed({events::plug(0, false)});
    sofa.settle();
    REQUIRE_FALSE(sofa.confirmed().stage.paused);

    sofa.feed({events::plug(1, false)});
    sofa.until([&] { return sofa.confirmed().stage.paused; });
    CHECK(mentions(sofa.screen().description(), "Paused until Player 2 has a controller"));
    CHECK(sofa.seat(1).driver == Driver::Person);
    const auto resumes = [&] { sofa.until([&] { return !sofa.confirmed().stage.paused; }); };

    SECTION("until it is back") {
        sofa.feed({events::plug(1)});
        resumes();
        sofa.feed(events::flick(events::Axis::StickY, 1, 1));
        sofa.until([&] { return sofa.steering(1) == Direction::Down; });
    }
    SECTION("until its player takes spare keys") {
        sofa.press(Key::U, "u");
        resumes();
        sofa.press(Key::K, "k");
        sofa.until([&] { return sofa.steering(1) == Direction::Down; });
    }
    SECTION("until the others resume, when the computer stands in") {
        sofa.press(Key::P, "p");
        resumes();
        sofa.until([&] { return sofa.seat(1).driver != Driver::Person; });
        sofa.feed({events::plug(1)});
        sofa.until([&] { return sofa.seat(1).driver == Driver::Person; });
    }
    SECTION("and no game resumes behind the menu") {
        const ServerScreen& screen = sofa.screen();
        sofa.press(Key::Escape);
        sofa.feed({events::plug(1)});
        sofa.settle();
        CHECK(screen.scene()->world.stage.paused);
        sofa.press(Key::Escape);
        resumes();
    }
}

TEST_CASE("a lone player's unplugged gamepad pauses the game until they use the keys") {
    FakeNetwork network;
    Sofa sofa(network);
    play_alone(sofa.app);
    sofa.wait_for(User::View::Match);
    sofa.feed(events::flick(events::Axis::StickX, -1));
    sofa.wait_for_play();
    sofa.feed({events::plug(0, false)});
    sofa.until([&] { return sofa.confirmed().stage.paused; });
    sofa.press(Key::Right);
    sofa.until([&] { return !sofa.confirmed().stage.paused; });
    sofa.until([&] { return sofa.steering(0) == Direction::Right; });
}

TEST_CASE("online, the computer has an unplugged gamepad's seat until it is back") {
    FakeNetwork network({.rules = {.mode = "royale"}});
    Sofa sofa(network);
    sofa.open_online();
    start_with_a_pad(sofa);
    sofa.feed({events::plug(1, false)});
    sofa.until([&] { return sofa.seat(1).driver != Driver::Person; });
    CHECK(mentions(sofa.screen().description(),
                   "The computer steers until Player 2 has a controller"));
    CHECK(sofa.seat(0).driver == Driver::Person);
    CHECK_FALSE(sofa.confirmed().stage.paused);

    sofa.feed({events::plug(1)});
    sofa.until([&] { return sofa.seat(1).driver == Driver::Person; });
    sofa.feed(events::flick(events::Axis::StickY, 1, 1));
    sofa.until([&] { return sofa.steering(1) == Direction::Down; });
}

TEST_CASE("after a reload the players have their seats, and take their keys again") {
    FakeNetwork network({.rules = {.mode = "royale"}});
    Sofa sofa(network);
    sofa.feed({events::plug(0, false), events::plug(1, false)});
    sofa.open_online();
    sofa.press(Key::E, "e");
    sofa.until([&] { return sofa.count() == 2; });
    const LocalSeats seats = sofa.screen().lobby().local_seats();
    network.kept_token = sofa.screen().lobby().welcome->token;
    network.is_down = true;
    sofa.screen().leave();
    sofa.feed({});
    network.is_down = false;

    sofa.open_online();
    CHECK(sofa.screen().lobby().local_seats() == seats);
    CHECK(mentions(sofa.text_on_screen(), "For a controller, press E for WASD"));
    sofa.press(Key::E, "e");
    sofa.settle();
    CHECK(sofa.count() == 2);
    CHECK(sofa.screen().players().controller(1) == Controller{KeySet::Wasd});
    CHECK_FALSE(sofa.member(1).unplugged);
}

}  // namespace
}  // namespace pacman::client
