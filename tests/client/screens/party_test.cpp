// A television, and its guests' phones.

#include "client/screens/party/party.hpp"

#include <list>

#include "client/screens/room/joining.hpp"
#include "common/modes/versus/trail.hpp"
#include "tests/client/screens/layout_checker.hpp"
#include "tests/support/mazes.hpp"

namespace pacman::client {
namespace {

constexpr const char* party_page_url = "http://pacman.test:7256/";

/// A party screen that was chosen on the title.
struct LivingRoom {
    enum class Screen : std::uint8_t { Desktop, Browser };

    explicit LivingRoom(Screen kind, server::GameOptions options = {})
        : network(with_host(std::move(options), kind)) {
        switch_on(kind == Screen::Browser ? party_page_url : "");
        tv->click("PARTY SCREEN");
        until_shown("PARTY SCREEN. Nobody has joined yet");
    }

    static server::GameOptions with_host(server::GameOptions options, Screen kind) {
        if (kind == Screen::Desktop) options.host_token = Token{1};
        return options;
    }

    static void load_page(User& user, const std::string& url) {
        user.backend.in_browser = true;
        user.backend.served_by = user.backend.network.name;
        user.backend.url = url;
    }

    void switch_on(const std::string& url) {
        tv.emplace(network, "Ann");
        tv->backend.display.window_size = {1920, 1080};
        if (!url.empty()) load_page(*tv, url);
    }

    [[nodiscard]] std::string link() const {
        return to_string(tv->screen().connection().invitation().value());
    }

    User& scan(const std::string& name) {
        User& guest = guests.emplace_back(network, name);
        load_page(guest, link());
        open_page_link(guest.app);
        until([&] { return guest.screen().view() != User::View::Connecting; });
        return guest;
    }

    void until(const std::function<bool()>& condition) {
        REQUIRE(network.run_until(condition, std::chrono::minutes{2}));
    }

    [[nodiscard]] std::string shown() const { return tv->app.top().description(); }

    void until_shown(const std::string& words) {
        const bool is_shown =
            network.run_until([&] { return mentions(shown(), words); }, std::chrono::minutes{2});
        CAPTURE(words, shown());
        REQUIRE(is_shown);
    }

    void start() {
        for (User& guest : guests) guest.screen().send(request::SetReady{true});
        tv->wait_for(User::View::Match);
    }

    /// Draws it at 1080p. No text may be cut short, off the screen or too small for a sofa.
    [[nodiscard]] std::string picture_text() {
        TextSpy spy;
        Painter painter(spy);
        Canvas canvas(painter, tv->app.fit(), 0);
        REQUIRE(tv->screen().draw_match(canvas));
        painter.flush();
        std::vector<std::string> lines;
        for (const auto& [line, size] : spy.lines) {
            CAPTURE(line);
            CHECK(size >= 30);
            CHECK_FALSE(line.ends_with("..."));
            lines.push_back(line);
        }
        for (const TextSpy::Box& box : spy.boxes) CHECK(lies_within(box, {0, 0, 1920, 1080}));
        return joined(lines, " ");
    }

    FakeNetwork network;
    std::optional<User> tv;
    std::list<User> guests;
};

using enum LivingRoom::Screen;

TEST_CASE("a party screen takes no seat, and its first guest owns the room") {
    LivingRoom room(GENERATE(Desktop, Browser));
    CHECK(room.tv->backend.is_awake);
    CHECK(room.tv->screen().lobby().room->invitation.is_private == room.tv->backend.in_browser);
    CHECK(mentions(room.shown(), room.link()));
    CHECK(mentions(room.picture_text(), "The first to join chooses the game"));

    // The computer's owner is Ann too.
    User& ann = room.scan("Ann");
    const User& bob = room.scan("Bob");
    room.until_shown("Classic. Ann, Bob. Waiting for Ann and Bob");
    CHECK(ann.screen().owns_room());
    CHECK_FALSE(bob.screen().owns_room());
    CHECK(room.tv->app.guests() == (room.tv->app.hosting ? 2 : 0));
    ann.screen().send(request::Configure{{.rules = {.mode = "versus"}}});
    room.until_shown("Versus. Ann, Bob");
    CHECK(mentions(room.picture_text(), "what the ghosts see"));
}

TEST_CASE("a party screen whose only guest has dropped says that it waits for one") {
    LivingRoom room(Browser);
    User& bob = room.scan("Bob");
    room.until_shown("Classic. Bob. Waiting for Bob");
    std::erase(room.network.clients, &bob.app);
    room.until_shown("Classic. Bob. Waiting for a guest");
    CHECK(mentions(room.picture_text(), "Waiting for a guest"));
}

TEST_CASE("a party screen shows every mode with every seat taken, and latecomers the code") {
    const std::string mode(GENERATE(from_range(all_modes()))->info().name);
    CAPTURE(mode);
    LivingRoom room(Browser, {.rules = {.mode = mode}});
    for (const char* name : {"Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"})
        room.scan(name);
    room.until_shown("Hal");
    CHECK(mentions(room.picture_text(), "Hal"));
    room.start();
    const std::string text = room.picture_text();
    for (const Member& guest : room.tv->screen().lobby().room->members) {
        if (guest.seat) CHECK(mentions(text, guest.name));
    }
    CHECK(mentions(text, "Scan to join"));
    CHECK(room.scan("Ivy").screen().view() == User::View::Match);
}

TEST_CASE("a party screen shows the results, and the code beside them") {
    LivingRoom room(
        Desktop,
        {.rules = {.mode = "versus", .target = 20},
         .mazes = {draw_maze({"################", "#..P           #", "# ############ #",
                              "# ############ #", "#          GGGG#", "################"})}});
    room.scan("Ann");
    room.scan("Bob");
    room.start();
    room.until_shown("RESULTS. Ann wins. Ann 20");
    const std::string text = room.picture_text();
    for (const char* words : {"Ann wins", "Bob", "1 win", "Next: Versus", "Scan to join"})
        CHECK(mentions(text, words));
    room.start();
}

TEST_CASE("a party screen has a request for a pause and a toast beside its maze",
          "[pause][toasts]") {
    LivingRoom room(Browser);
    User& ann = room.scan("Ann");
    room.scan("Bob");
    room.start();
    ann.screen().send(request::SetPause{true});
    room.until(
        [&] { return room.tv->screen().pause_requests().seconds_left(room.network.now) == 9; });
    room.tv->app.toast("Welcome.");
    CHECK(room.tv->screen().draws_toasts());
    const std::string text = room.picture_text();
    CHECK(mentions(text, "Ann asked for a pause. The others have 9 seconds to agree."));
    CHECK(mentions(text, "Welcome."));
}

TEST_CASE("in versus the television neither shows nor sounds a hidden Pac-Man") {
    LivingRoom room(GENERATE(Desktop, Browser), {.rules = {.mode = "versus"}});
    const User& ann = room.scan("Ann");
    room.scan("Bob");
    room.start();
    int dots_on_phone = 0;
    int dots_on_television = 0;
    const auto count_dots = [](const User& user) {
        const Scene* scene = user.screen().audible_scene();
        const auto is_dot = [](const Cue& cue) { return cue.event.kind == EventKind::Dot; };
        return scene != nullptr ? static_cast<int>(std::ranges::count_if(scene->cues, is_dot)) : 0;
    };
    room.until([&] {
        dots_on_phone += count_dots(ann);
        dots_on_television += count_dots(*room.tv);
        return dots_on_phone >= 5;
    });
    CHECK(dots_on_television == 0);
    const World& on_television = room.tv->world();
    CHECK(on_television.actors[the_pacman(on_television)].state == ActorState::Hidden);
    CHECK(is_live_pacman(ann.world().actors[the_pacman(ann.world())]));
}

TEST_CASE("guests are silent until they ask, or the party screen has gone") {
    test::FakeSpeaker television;
    test::FakeSpeaker phone;
    LivingRoom room(Browser);
    room.tv->backend.sound_output = &television;
    User& ann = room.scan("Ann");
    ann.backend.sound_output = &phone;
    room.until([&] { return phone.gain == 0; });
    CHECK(television.gain > 0);
    SECTION("from the menu") {
        ann.press(Key::Escape);
        LayoutChecker().check(ann, "a guest's menu");
        ann.backend.display.window_size = {1280, 960};
        ann.click("SOUND");
        CHECK(phone.gain > 0);
    }
    SECTION("not for the length of a reload") {
        room.tv.reset();
        CHECK_FALSE(
            room.network.run_until([&] { return phone.gain > 0; }, std::chrono::seconds{9}));
        room.until([&] { return phone.gain > 0; });
    }
}

TEST_CASE("the click that lets a page play sound does not open the menu") {
    LivingRoom room(Browser);
    room.tv->backend.withholds_sound = true;
    room.until_shown("Click or press a key for sound");
    room.tv->backend.withholds_sound = false;
    room.tv->feed(events::click(10, 10));
    CHECK(room.shown().starts_with("PARTY SCREEN. Nobody has joined yet. http"));
    room.tv->feed(events::click(10, 10));
    LayoutChecker().check(*room.tv, "the party's menu");
    CHECK(room.shown().starts_with("PARTY. "));
}

TEST_CASE("a party screen's page comes back to its room, or to a new one") {
    LivingRoom room(Browser);
    room.scan("Bob");
    const std::string link = room.link();
    CHECK(room.tv->backend.url == link);
    CHECK(room.tv->backend.url_has_party);
    const auto load_again = [&] { open_page_link(room.tv->app, {{.party_screen = true}}); };
    load_again();
    room.until_shown("Classic. Bob");
    CHECK(room.link() == link);

    room.guests.clear();
    room.tv->screen().leave();
    CHECK_FALSE(room.tv->backend.url_has_party);
    room.tv->feed({});
    room.network.now += std::chrono::minutes{11};
    room.tv->backend.url = link;
    load_again();
    room.until_shown("Nobody has joined yet");
    CHECK(room.link() != link);
    CHECK(room.tv->backend.url == room.link());
}

TEST_CASE("a tab that had a seat becomes the party screen that it asks to be") {
    FakeNetwork network;
    User before(network, "Ann");
    before.join();
    before.wait_for(User::View::Lobby);
    std::erase(network.clients, &before.app);
    network.kept_token = before.screen().lobby().welcome->token;

    User after(network, "Ann");
    after.backend.disk = before.backend.disk;
    LivingRoom::load_page(after, party_page_url);
    open_page_link(after.app, {{.party_screen = true}});
    REQUIRE(network.run_until([&] { return after.screen().is_party(); }));
    CHECK(after.screen().lobby().welcome->resumed);
    CHECK(after.screen().lobby().room->invitation.is_private);
}

TEST_CASE("a party screen says why phones cannot join") {
    SECTION("no page is served") {
        LivingRoom room(Desktop);
        auto& hosted = dynamic_cast<FakeHostedServer&>(*room.tv->app.hosting);
        hosted.has_page = false;
        hosted.page_problem = "TCP port 7256 is already in use.";
        room.until_shown("Phones cannot join. TCP port 7256 is already in use.");
        CHECK(mentions(room.picture_text(), "Phones cannot join"));
    }
    SECTION("another's server has no page") {
        FakeNetwork network({.lacks_page = true});
        User tv(network, "Ann");
        tv.app.open<ServerScreen>(as_party_screen(tv.app, {network.name}), Origin::Flags);
        CHECK(network.run_until(
            [&] { return mentions(tv.app.top().description(), "has no browser client"); }));
    }
    SECTION("there is no network") {
        FakeNetwork network({.host_token = Token{1}, .public_url = "http://127.0.0.1:7256/"});
        User tv(network, "Ann");
        open_party(tv.app);
        CHECK(network.run_until(
            [&] { return mentions(tv.app.top().description(), "Only this computer can reach"); }));
    }
    SECTION("the room is locked") {
        LivingRoom room(Browser);
        room.scan("Bob").screen().send(request::Configure{{.locked = true}});
        room.until_shown("Phones cannot join. The room is locked. Bob can open it.");
    }
    SECTION("the server is gone") {
        LivingRoom room(Browser);
        room.network.is_down = true;
        room.until_shown("Phones cannot join. The server does not answer.");
        room.network.is_down = false;
        room.until_shown(room.link());
    }
}

TEST_CASE("the host brings a maze at the television, for the guests to play", "[mazes]") {
    LivingRoom room(Desktop);
    const User& bob = room.scan("Bob");
    User& tv = *room.tv;
    Layout mine = builtin_maze("duel")->layout();
    mine.name = "Mine";
    const std::string card = "file " + tv.app.mazes.add(mine).file;
    tv.press(Key::Escape);
    tv.click("MAZE");
    room.until([&] { return mentions(tv.text_on_screen(), "Switchback"); });
    tv.click(card);
    room.until([&] { return bob.screen().lobby().preview->layout() == mine; });
}

TEST_CASE("the host changes the owner and removes a guest at the television") {
    LivingRoom room(GENERATE(Desktop, Browser));
    room.scan("Bob");
    User& cat = room.scan("Cat");
    room.until_shown("Bob, Cat");
    User& tv = *room.tv;
    tv.press(Key::Escape);
    tv.click("GUESTS");
    tv.press(Key::Right);
    tv.click("MAKE OWNER");
    room.until([&] { return cat.screen().owns_room(); });
    tv.click("GUESTS");
    tv.click("REMOVE");
    tv.click("BACK");
    room.until_shown("Classic. Cat.");

    tv.press(Key::Escape);
    tv.click("LEAVE");
    CHECK((tv.app.hosting != nullptr) == !tv.backend.in_browser);
    room.until([&] { return !cat.screen().lobby().room->has_party_screen; });
}

}  // namespace
}  // namespace pacman::client
