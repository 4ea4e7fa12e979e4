// An evening in a room: the lobby, the match and the results, as its owner and guests see them.

#include <list>

#include <fmt/core.h>

#include "common/modes/awards.hpp"
#include "tests/client/screens/layout_checker.hpp"
#include "tests/support/mazes.hpp"

namespace pacman::client {
namespace {

/// A room with those people in its lobby. The first is its owner.
struct Party {
    Party(const server::GameOptions& options, std::initializer_list<const char*> names)
        : network(options) {
        for (const char* name : names) add(name);
    }

    User& add(const char* name, std::optional<Role> role = {}) {
        User& user = users.emplace_back(network, name);
        user.join(request::Join{.room = "den", .role = role});
        until([&] { return user.screen().view() != User::View::Connecting; });
        return user;
    }

    User& operator[](int index) { return *std::next(users.begin(), index); }

    void until(const std::function<bool()>& condition) {
        REQUIRE(network.run_until(condition, std::chrono::minutes{5}));
    }

    void until_shown(const User& user, const std::string& words) {
        CAPTURE(words, user.text_on_screen());
        REQUIRE(network.run_until([&] { return mentions(user.text_on_screen(), words); },
                                  std::chrono::seconds{3}));
    }

    /// Returns once play has begun.
    void start() {
        for (User& user : users) user.press(Key::Space);
        for (User& user : users) user.wait_for(User::View::Match);
        users.front().press(Key::Left);
        until([&] { return users.front().world().stage.phase == Phase::Playing; });
    }

    void finish() {
        for (User& user : users) user.wait_for(User::View::Results, std::chrono::minutes{5});
    }

    FakeNetwork network;
    std::list<User> users;
};

/// Pac-Man eats both dots at once, which wins.
server::GameOptions quick_win(const std::string& mode = "classic") {
    return {.rules = {.mode = mode, .target = mode == "classic" ? 1 : 20},
            .mazes = {draw_maze({"################", "#..P           #", "# ############ #",
                                 "# ############ #", "#          GGGG#", "################"})}};
}

bool has_item(User& user, const std::string& id) {
    Canvas canvas = user.app.canvas();
    user.app.top().draw(canvas);
    return std::ranges::count(user.app.top().drawn_page()->items, id, &Item::id) > 0;
}

/// With the match's own words, which are behind the screen's.
std::string all_text(User& user) {
    test::FakeGraphics display;
    Painter painter(display);
    Canvas canvas(painter, user.app.fit(), 0);
    user.screen().draw_match(canvas);
    user.screen().draw(canvas);
    return joined(display.fake_font.rendered, " ");
}

TEST_CASE("the lobby says whom it waits for, and the ready button what a press does") {
    Party party({}, {"Ann", "Bob", "Cat"});
    party.until_shown(party[1], "Waiting for you and 2 others");
    CHECK(mentions(party[1].text_on_screen(), "Ann chooses the game"));
    CHECK(mentions(party[1].text_on_screen(), "Press when you are ready"));
    party[1].click("ready");
    party.until_shown(party[1], "Press to cancel");
    CHECK(mentions(party[1].text_on_screen(), "Waiting for Ann and Cat"));
    CHECK_FALSE(has_item(party[1], "start"));

    party[0].click("start");
    party.until([&] { return party[0].screen().lobby().starts_at.has_value(); });
    CHECK(mentions(party[0].text_on_screen(), "Holds the match back for up to a minute."));
    party[0].click("start");
    party.until_shown(party[1], "Waiting for Ann to start");
    party[0].click("start");
    party[2].wait_for(User::View::Match);
}

TEST_CASE("the lobby and the match's menu invite, and the lobby renames") {
    Party party({}, {"Ann", "Bob"});
    User& bob = party[1];
    const Screen* room = &bob.app.top();
    for (const char* id : {"INVITE", "Rename"}) {
        bob.click(id);
        CHECK(&bob.app.top() != room);
        bob.press(Key::Escape);
        REQUIRE(&bob.app.top() == room);
    }
    party.start();
    bob.press(Key::Escape);
    CHECK(has_item(bob, "INVITE"));
    CHECK_FALSE(has_item(bob, "END MATCH"));
}

TEST_CASE("the owner pauses for all, restarts, ends the match and hands the room on") {
    Party party({}, {"Ann", "Bob"});
    User& ann = party[0];
    User& bob = party[1];
    const auto choose = [&](const char* item) {
        ann.press(Key::Escape);
        ann.click(item);
    };
    party.start();
    choose("PAUSE FOR ALL");
    party.until([&] { return bob.world().stage.paused && ann.world().stage.paused; });
    CHECK(mentions(all_text(bob), "Waiting for Ann to resume"));
    ann.press(Key::P);
    party.until([&] { return !bob.world().stage.paused; });

    choose("RESTART");
    ann.click("RESTART");
    party.until([&] { return bob.backend.replay_store.finished == 1; });
    choose("END MATCH");
    ann.click("CANCEL");
    ann.click("END MATCH");
    ann.click("END MATCH");
    bob.wait_for(User::View::Lobby);
    ann.wait_for(User::View::Lobby);

    ann.click("member Bob");
    ann.click("MAKE OWNER");
    party.until([&] { return bob.screen().owns_room(); });
}

TEST_CASE("a muted player's chat is not shown until they are unmuted") {
    Party party({}, {"Ann", "Bob"});
    const auto is_heard = [&](const std::string& words) {
        party[0].type_in("chat", words);
        return party.network.run_until(
            [&] {
                return party[1].screen().chat().size() == 1 &&
                       party[1].screen().chat()[0].chat.text == words;
            },
            std::chrono::seconds{2});
    };
    party[1].click("member Ann");
    CHECK_FALSE(has_item(party[1], "REMOVE"));
    party[1].click("MUTE");
    CHECK_FALSE(is_heard("Boo"));
    party[1].click("member Ann");
    party[1].click("UNMUTE");
    CHECK(is_heard("Sorry"));
}

TEST_CASE("a mute outlasts the muted player's leaving and coming back") {
    Party party({}, {"Ann", "Bob"});
    const auto members = [&]() -> const auto& { return party[0].screen().lobby().room->members; };
    party.until([&] { return members().size() == 2; });
    party[0].click("member Bob");
    party[0].click("MUTE");
    const PlayerId first_id = members().back().id;
    party[1].screen().leave();
    party.until([&] { return members().size() == 1; });
    party.users.pop_back();
    party.add("Bob");
    party.until([&] {
        return members().size() == 2 &&
               party[0].screen().connection().is_muted(members().back().id);
    });
    CHECK(members().back().id != first_id);
}

TEST_CASE("a match is announced over a menu, closes it, and begins by showing the controls") {
    Party party({}, {"Ann", "Bob"});
    User& bob = party[1];
    const Screen* room = &bob.app.top();
    bob.press(Key::Space);
    bob.press(Key::Escape);
    bob.click("HIGH SCORES");
    party[0].press(Key::Space);
    party.until([&] { return !bob.app.toasts().shown().empty(); });
    CHECK(mentions(bob.app.toasts().shown().back().text, "The match starts in"));
    party.until([&] { return &bob.app.top() == room; });
    CHECK(bob.screen().view() == User::View::Match);
    bob.backend.display.window_size = {1280, 720};
    party.until([&] { return bob.world().stage.phase == Phase::Ready; });
    CHECK(mentions(all_text(bob), "Arrows or WASD to steer"));
}

TEST_CASE("leaving a match that others are in asks first") {
    Party party({}, {"Ann", "Bob"});
    party.start();
    party[1].press(Key::Escape);
    party[1].click("LEAVE");
    CHECK(mentions(party[1].text_on_screen(), "The computer takes your seat"));
    party[1].click("LEAVE");
    party.until([&] { return party[0].screen().lobby().room->members.size() == 1; });
}

TEST_CASE("hints speak to each player's role, and spectators are labelled") {
    Party party({.rules = {.mode = "versus"}}, {"Ann", "Bob"});
    User& cat = party.add("Cat", Role::Spectator);
    CHECK(mentions(cat.text_on_screen(), "Press to take a seat"));
    cat.type_in("chat", "Go on");
    party.until_shown(party[0], "Cat (watching):");
    CHECK_FALSE(mentions(party[0].text_on_screen(), "Catch Pac-Man"));
    party.start();
    for (User& user : party.users) user.backend.display.window_size = {1280, 720};
    CHECK(mentions(all_text(party[0]), "You are Pac-Man"));
    CHECK_FALSE(mentions(all_text(party[0]), "Catch Pac-Man"));
    CHECK(mentions(all_text(party[1]), "You are a ghost"));
    CHECK(mentions(all_text(party[1]), "Cat is watching"));
    CHECK(mentions(all_text(cat), "You are watching"));
}

TEST_CASE("a pause request, a toast, chat and a hint all stay off the maze") {
    const std::string mode = GENERATE("classic", "dungeon");
    Party party({.rules = {.mode = mode}}, {"Ann", "Bob"});
    User& ann = party[0];
    party.start();
    party[1].screen().send(request::Say{"Where has everybody gone?"});
    party[1].press(Key::P);
    party.until([&] { return mentions(ann.screen().description(), "Bob asked for a pause"); });
    ann.app.toast("Only players can pause.");
    REQUIRE(ann.screen().draws_toasts());
    for (const bool by_touch : {false, true}) {
        if (by_touch) ann.feed({events::touch(events::TouchPhase::Cancel, {})});
        for (const WindowShape& shape : window_shapes) {
            CAPTURE(mode, by_touch, shape.name);
            ann.backend.display.window_size = shape.size * shape.ratio;
            ann.backend.display.ratio = shape.ratio;
            TextSpy spy;
            Painter painter(spy);
            Canvas canvas(painter, ann.app.fit(), 0);
            ann.screen().draw_match(canvas);
            painter.flush();
            const auto hud = std::exchange(spy.boxes, {});
            ann.screen().draw(canvas);
            painter.flush();
            CHECK(std::ranges::any_of(
                spy.lines, [](const auto& line) { return mentions(line.first, "Bob asked"); }));
            for (const Rect& box : spy.boxes) {
                CHECK_FALSE(box.intersects(ann.screen().match_layout().board.area()));
                CHECK(std::ranges::none_of(hud, [&](Rect other) { return other.intersects(box); }));
            }
        }
    }
}

TEST_CASE("a request for a pause counts down for everyone, until it lapses", "[pause]") {
    Party party({}, {"Ann", "Bob"});
    party.start();
    party[1].press(Key::P);
    const auto until_told = [&](User& user, const std::string& words) {
        party.until(
            [&] { return user.screen().pause_requests().seconds_left(party.network.now) == 8; });
        user.backend.display.window_size = {1280, 720};
        CHECK(mentions(all_text(user), words));
    };
    until_told(party[0], "Bob asked for a pause. Press P within 8 seconds to pause too.");
    until_told(party[1], "You asked for a pause. The others have 8 seconds to agree.");
    CHECK(mentions(party[0].screen().description(), "within 10 seconds"));

    const Time began = party.network.now;
    party.until([&] { return !mentions(party[0].screen().description(), "asked for a pause"); });
    CHECK(std::chrono::round<std::chrono::seconds>(party.network.now - began).count() == 8);
}

TEST_CASE("a toast and a lost connection stay off a maze that waits for its first key",
          "[toasts]") {
    Party party({}, {"Ann"});
    User& ann = party[0];
    ann.press(Key::Space);
    ann.wait_for(User::View::Match);
    REQUIRE(ann.world().stage.phase == Phase::Waiting);
    party.network.is_down = true;
    party.until([&] { return mentions(ann.screen().description(), "Reconnecting"); });
    ann.app.toast("Welcome.");
    CHECK(ann.screen().draws_toasts());
    ann.backend.display.window_size = {1280, 720};
    const std::string shown = all_text(ann);
    CHECK((mentions(shown, "Welcome.") && mentions(shown, reconnecting_text)));
    TextSpy spy;
    Painter painter(spy);
    Canvas canvas(painter, ann.app.fit(), 0);
    ann.screen().draw(canvas);
    painter.flush();
    for (const Rect& box : spy.boxes)
        CHECK_FALSE(box.intersects(ann.screen().match_layout().board.area()));
}

TEST_CASE("a ghost's signal is drawn for the ghosts, and not for Pac-Man") {
    Party party({.rules = {.mode = "versus"}}, {"Ann", "Bob", "Cat"});
    party.start();
    const bool is_seen = GENERATE(false, true);
    party.until([&] {
        const World& seen = party[1].world();
        return seen.stage.phase == Phase::Playing && is_live_pacman(seen.actors[0]) == is_seen;
    });
    party[1].feed(
        GENERATE(events::key(Key::Space), events::pad_button(0), events::tap({320, 240})));
    party.until(
        [&] { return !party[2].screen().connection().team_marks(party.network.now).empty(); });
    const char* words = is_seen ? "He is here" : "This way";
    CHECK(mentions(all_text(party[2]), words));
    CHECK_FALSE(mentions(all_text(party[0]), words));
}

TEST_CASE("someone who is out while a teammate plays on is told so") {
    Party party({.rules = {.ghost_ai = GhostAi::Greedy, .lives = 1}}, {"Ann", "Bob"});
    party.start();
    party[1].press(Key::Right);
    const auto is_told = [](const User& user) {
        return mentions(user.screen().description(), "You are out");
    };
    party.until([&] { return is_told(party[0]) || is_told(party[1]); });
    CHECK(is_told(party[0]) != is_told(party[1]));
}

TEST_CASE("playing alone shows no chat, invitation or ghosts' scores, and celebrates a record") {
    FakeNetwork network;
    User ann(network, "Ann");
    const bool has_better = GENERATE(false, true);
    if (has_better) ann.app.add_score({"Ann", 99'999, "classic"});
    play_alone(ann.app, "classic");
    ann.wait_for(User::View::Match);
    CHECK_FALSE((mentions(all_text(ann), "chat") || mentions(all_text(ann), "Blinky")));
    ann.press(Key::Left);
    ann.wait_for(User::View::Results, std::chrono::minutes{5});
    const std::string shown = ann.text_on_screen();
    CHECK(mentions(shown, "New record!") != has_better);
    CHECK(mentions(shown, has_better ? "No. 2 of your scores" : "No. 1 of your scores"));
    CHECK(mentions(shown, "Your record is 99999") == has_better);
    CHECK_FALSE((mentions(shown, "tonight") || has_item(ann, "CHAT")));
    CHECK(ann.app.records().scores.back().maze == "Arcade");
    LayoutChecker().check(ann, "a lone player's results");
    ann.click("LOBBY");
    ann.wait_for(User::View::Lobby);
    CHECK_FALSE((has_item(ann, "chat") || has_item(ann, "INVITE")));
    LayoutChecker().check(ann, "a lone player's lobby");
}

TEST_CASE("results give each player's feats and award, and announce another mode") {
    Party party(quick_win(), {"Ann"});
    party.add("Bob", Role::Ghost);
    party.add("Cat", Role::Ghost);
    party.start();
    party.finish();
    const std::string shown = party[1].text_on_screen();
    for (const char* words :
         {"Ann wins", "1 win tonight", "0 catches  ·  2 dots  ·  0:00 as Pac-Man",
          "Ate the most dots", "Next: Classic"}) {
        CAPTURE(shown, words);
        CHECK(mentions(shown, words));
    }
    party[0].screen().send(request::Configure{{.rules = {.mode = "pong"}}});
    party.until_shown(party[1], "Next: Pong. Cat sits out.");
    party[1].app.draw();
    CHECK(mentions(party[1].backend.description, "Play Pong"));
    CHECK(mentions(party[2].text_on_screen(), "You sit out."));
    LayoutChecker().check(party[2], "results before another mode");
}

TEST_CASE("results replay the finish and a fogged match, until the next match starts") {
    Party party(quick_win("versus"), {"Ann", "Bob"});
    party.start();
    party.finish();
    User& bob = party[1];
    LayoutChecker().check(party[0], "the owner's results of versus");
    const Screen* room = &bob.app.top();
    const auto is_watching = [&] { return &bob.app.top() != room; };
    bob.click("Replay the finish");
    party.until(is_watching);
    CHECK(mentions(bob.app.top().description(), "1/2x"));
    party.until([&] { return !is_watching(); });

    bob.click("Watch the whole match");
    party.until(is_watching);
    CHECK_FALSE(std::get<VersusState>(bob.app.top().audible_scene()->world.mode).fogged);
    party[0].click("start");
    party.until([&] { return !is_watching(); });
    bob.wait_for(User::View::Match);
}

}  // namespace
}  // namespace pacman::client
