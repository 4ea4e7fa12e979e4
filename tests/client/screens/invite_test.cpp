// Inviting, and being invited.

#include <fmt/core.h>

#include "client/screens/room/invite_page.hpp"
#include "client/screens/room/joining.hpp"
#include "client/screens/room/name_page.hpp"
#include "tests/client/screens/layout_checker.hpp"

namespace pacman::client {
namespace {

[[nodiscard]] std::string page_title(User& user) {
    user.app.draw();
    return user.backend.description;
}

void wait_for_page(User& user, const std::string& title) {
    const bool is_shown =
        user.backend.network.run_until([&] { return page_title(user).starts_with(title); });
    CAPTURE(title, page_title(user));
    REQUIRE(is_shown);
}

[[nodiscard]] bool offers(User& user, const std::string& label) {
    return std::ranges::count(dynamic_cast<Menu&>(user.app.top()).page().items, label,
                              &Item::label) > 0;
}

[[nodiscard]] std::string copied_link(User& user) {
    user.tap("COPY");
    return user.backend.clipboard;
}

/// Leaves the user at the new room's Invite page.
ServerScreen& open_private_room(User& user) {
    join_server(user.app, {.server = user.backend.page_server().value_or(user.backend.network.name),
                           .join = private_room_of(user.app)});
    ServerScreen& screen = user.screen();
    wait_for_page(user, "INVITE");
    return screen;
}

void type_into_join(User& user, const std::string& text) {
    open_join(user.app);
    user.type_in("Address", text);
}

void use_browser(User& user, const std::string& url) {
    user.backend.in_browser = true;
    user.backend.served_by = parse_invitation(url.substr(0, url.find('#'))).url.server;
    user.backend.url = url;
}

TEST_CASE("a copied link brings a friend to the private room, however it is pasted") {
    FakeNetwork network;
    User ann(network, "Ann");
    User bob(network, "Bob");
    open_private_room(ann);
    const std::string link = copied_link(ann);
    CHECK(link.starts_with("http://pacman.test:7256/#"));
    CHECK(offers(ann, "COPIED"));
    CHECK(network.run_until([&] { return offers(ann, "COPY LINK"); }));

    type_into_join(bob, fmt::format("Come and play (\u200e{}\u200e).", link));
    bob.wait_for(User::View::Lobby);
    CHECK(bob.screen().lobby().room->members.size() == 2);
    open_invite(bob.app, bob.screen());
    CHECK(copied_link(bob) == link);
    CHECK_FALSE(offers(bob, "New invitation"));
}

TEST_CASE("a copy that fails says so, and a phone's share sheet gets the link") {
    FakeNetwork network;
    User ann(network, "Ann");
    const ServerScreen& screen = open_private_room(ann);
    CHECK_FALSE(offers(ann, "SHARE"));
    ann.backend.has_clipboard = false;
    ann.backend.has_share_sheet = true;
    ann.tap("COPY");
    CHECK(mentions(ann.text_on_screen(), "could not be copied"));
    CHECK_FALSE(offers(ann, "COPIED"));
    ann.tap("SHARE");
    CHECK(parse_invitation(ann.backend.shared).secret == screen.lobby().room->invitation.secret);
}

TEST_CASE("a room's code works wherever it can be typed") {
    FakeNetwork network;
    User ann(network, "Ann");
    User bob(network, "Bob");
    const std::string code = open_private_room(ann).lobby().room->invitation.code;
    CHECK(mentions(page_title(ann), code));
    SECTION("after an address") {
        type_into_join(bob, fmt::format("pacman.test {}", code));
    }
    SECTION("alone, with a choice of servers") {
        const auto lan = std::make_shared<FakeServerBrowser>();
        lan->found = {{{"other.test"}}, {network.name}};
        bob.backend.lan = lan;
        type_into_join(bob, code);
        CHECK(network.last_port == 1);
        bob.tap("pacman.test:7256");
    }
    SECTION("alone, in a browser") {
        use_browser(bob, "http://pacman.test:7256/");
        type_into_join(bob, code);
    }
    SECTION("in the server's list of rooms") {
        bob.join();
        bob.wait_for(User::View::Lobby);
        bob.screen().send(request::Leave{});
        bob.wait_for(User::View::Rooms);
        bob.type_in("Code", code);
    }
    bob.wait_for(User::View::Lobby);
    CHECK(bob.screen().lobby().room->invitation.code == code);
}

TEST_CASE("a new invitation ends the old one, which says that the room has closed") {
    FakeNetwork network;
    User ann(network, "Ann");
    User bob(network, "Bob");
    open_private_room(ann);
    const std::string old_link = copied_link(ann);
    ann.tap("New invitation");
    ann.tap("MAKE NEW");
    REQUIRE(network.run_until([&] { return copied_link(ann) != old_link; }));

    type_into_join(bob, old_link);
    wait_for_page(bob, "ROOM CLOSED");
    LayoutChecker().check(bob, "room closed");
    bob.tap("OTHER ROOMS");
    bob.wait_for(User::View::Lobby);
    CHECK_FALSE(bob.screen().lobby().room->invitation.is_private);
}

TEST_CASE("Join leads back to the private room that was left, until it has closed") {
    FakeNetwork network;
    User ann(network, "Ann");
    if (GENERATE(false, true)) use_browser(ann, "https://pacman.test/");
    ServerScreen& screen = open_private_room(ann);
    const RoomInvitation room = screen.lobby().room->invitation;
    screen.leave();
    open_join(ann.app);
    LayoutChecker().check(ann, "join, with a way back");
    ann.tap("BACK TO YOUR ROOM");
    ann.wait_for(User::View::Lobby);
    CHECK(ann.screen().lobby().room->invitation == room);

    ann.screen().leave();
    ann.feed({});
    network.now += std::chrono::minutes{11};
    ann.tap("BACK TO YOUR ROOM");
    wait_for_page(ann, "ROOM CLOSED");
    ann.tap("BACK");
    CHECK_FALSE(offers(ann, "BACK TO YOUR ROOM"));
}

TEST_CASE("a server with another key than the invitation's is refused, with no way to trust it") {
    FakeNetwork network;
    User ann(network, "Ann");
    User bob(network, "Bob");
    open_private_room(ann);
    const std::string link = copied_link(ann);
    network.start_server();
    type_into_join(bob, link);
    wait_for_page(bob, "WRONG SERVER");
    CHECK(bob.app.top().drawn_page()->items.size() == 1);
    CHECK(network.server->status().players == 0);
    LayoutChecker().check(bob, "wrong server");
}

TEST_CASE("one press makes a private room, from a public one or the list") {
    FakeNetwork network;
    User ann(network, "Ann");
    ann.join();
    ann.wait_for(User::View::Lobby);
    ServerScreen& screen = ann.screen();
    if (GENERATE(false, true)) {
        screen.send(request::Leave{});
        ann.wait_for(User::View::Rooms);
        ann.tap("PRIVATE ROOM");
    } else {
        open_invite(ann.app, screen);
        ann.tap("Make a private room");
    }
    wait_for_page(ann, "INVITE. This room is private");
    CHECK(screen.lobby().room->invitation.is_private);
}

TEST_CASE("Host starts the chosen mode here, or in a private room on a server") {
    FakeNetwork network;
    User ann(network, "Ann");
    const std::string place = GENERATE("here", "a used server", "the page's server");
    CAPTURE(place);
    ann.app.update_records([](Records& records) { records.add_server("pacman.test:7256"); });
    if (place == "the page's server") use_browser(ann, "http://pacman.test:7256/");
    open_host(ann.app);
    ann.tap("royale");
    if (place == "a used server") ann.tap("Where");
    LayoutChecker().check(ann, "host");
    ann.tap("START");
    const ServerScreen& screen = ann.screen();
    REQUIRE(network.run_until([&] {
        return screen.lobby().room && screen.lobby().room->settings.rules.mode == "royale";
    }));
    CHECK((ann.app.hosting != nullptr) == (place == "here"));
    CHECK(screen.lobby().room->invitation.is_private == (place != "here"));
    CHECK(page_title(ann).starts_with(place == "here" ? "LOBBY" : "INVITE"));
}

TEST_CASE("nobody is told to scan the link of a server that has no page") {
    FakeNetwork network({.lacks_page = true});
    User ann(network, "Ann");
    ann.join(private_room_of(ann.app));
    wait_for_page(ann, "INVITE. This server has no browser client");
    CHECK_FALSE(mentions(page_title(ann), "scan this"));
}

TEST_CASE("a host's link names the network's address, and then the router's") {
    FakeNetwork network({.public_url = "http://192.168.1.20:7256/"});
    User ann(network, "Ann");
    ann.app.hosting = ann.backend.host("", "");
    auto& hosted = dynamic_cast<FakeHostedServer&>(*ann.app.hosting);
    OutsideAccess& outside = hosted.outside;
    ann.join(private_room_of(ann.app));
    wait_for_page(ann, "INVITE");
    ann.backend.has_share_sheet = true;
    const std::string home_link = copied_link(ann);
    CHECK(home_link.starts_with("http://192.168.1.20:7256/#"));
    CHECK(outside.state == OutsideAccess::State::NotAsked);
    LayoutChecker layout;
    layout.check(ann, "invite");
    CHECK(mentions(page_title(ann), "scan this"));
    hosted.has_page = false;
    CHECK_FALSE(mentions(page_title(ann), "scan this"));
    hosted.has_page = true;

    ann.tap("Router");
    wait_for_page(ann, "INVITE. Asking your router");
    layout.check(ann, "asking the router");
    outside = {OutsideAccess::State::Failed,
               {},
               "Your router is itself behind another one.",
               "Host on a server that you have used instead, or ask a friend to host."};
    wait_for_page(ann, fmt::format("INVITE. {} {}", outside.problem, outside.advice));
    layout.check(ann, "the router's refusal");
    ann.tap("Router");
    CHECK(outside.state == OutsideAccess::State::Asking);

    outside = {OutsideAccess::State::Open, {"203.0.113.9", 7301}};
    wait_for_page(ann, "INVITE. This link works from anywhere");
    layout.check(ann, "the outside link");
    CHECK(copied_link(ann) ==
          fmt::format("http://203.0.113.9:7301/{}", home_link.substr(home_link.find('#'))));
    ann.tap("Router");
    CHECK(copied_link(ann) == home_link);
}

TEST_CASE("the Invite page gives way to a match that starts") {
    FakeNetwork network;
    User ann(network, "Ann");
    ServerScreen& screen = open_private_room(ann);
    screen.send(request::SetReady{true});
    REQUIRE(network.run_until([&] { return &ann.app.top() == &screen; }));
    CHECK(screen.view() == User::View::Match);
}

TEST_CASE("a link opened in a browser needs only the name, and the URL keeps the room") {
    FakeNetwork network;
    User ann(network, "Ann");
    User guest(network, "");
    const ServerScreen& host = open_private_room(ann);
    const auto fragment = [&] { return copied_link(ann).substr(copied_link(ann).find('#')); };
    const auto url = [&] { return fmt::format("https://games.test/pacman/{}", fragment()); };
    use_browser(guest, url());
    open_page_link(guest.app);
    wait_for_page(guest, "YOUR NAME");
    CHECK(network.last_port == 1);
    LayoutChecker().check(guest, "your name");
    const std::string shown = page_title(guest);
    guest.tap("OK");
    guest.wait_for(User::View::Lobby);
    CHECK(guest.screen().lobby().room->members.size() == 2);
    CHECK(shown.starts_with(fmt::format("YOUR NAME. {}.", guest.screen().lobby().me()->name)));
    CHECK_FALSE(mentions(shown, "Player"));
    CHECK(to_string(guest.screen().connection().invitation().value()) == url());

    const std::string first_url = url();
    ann.tap("New invitation");
    ann.tap("MAKE NEW");
    REQUIRE(network.run_until([&] { return guest.backend.url != first_url; }));
    CHECK(guest.backend.url == url());
    guest.screen().leave();
    CHECK(guest.backend.url == "https://games.test/pacman/");

    // The link is pasted into the open tab, over a game alone.
    play_alone(guest.app);
    guest.backend.url = url();
    open_page_link(guest.app);
    guest.wait_for(User::View::Lobby);
    CHECK(guest.screen().lobby().room->invitation == host.lobby().room->invitation);
}

TEST_CASE("a tab that has a seat follows a code that it loads, and tells of a stale link") {
    FakeNetwork network;
    User ann(network, "Ann");
    User bob(network, "Bob");
    const std::string code = open_private_room(ann).lobby().room->invitation.code;
    User page_before(network, "Bob");
    page_before.join();
    page_before.wait_for(User::View::Lobby);
    network.kept_token = page_before.screen().lobby().welcome->token;
    bob.backend.disk = page_before.backend.disk;
    const bool is_stale = GENERATE(false, true);
    const std::string stale(room_secret_characters, '0');
    bob.join(is_stale ? request::Join{.secret = stale} : request::Join{.code = code});
    bob.wait_for(User::View::Lobby);
    const ServerScreen& screen = bob.screen();
    CHECK(screen.lobby().welcome->resumed);
    CHECK((screen.lobby().room->invitation.code == code) != is_stale);
    CHECK(mentions(bob.text_on_screen(), "has closed") == is_stale);
}

TEST_CASE("a browser says why it cannot follow a link") {
    FakeNetwork network;
    User ann(network, "Ann");
    use_browser(ann, "http://pacman.test:7256/#0123456789abcdef-012");
    open_page_link(ann.app);
    CHECK(mentions(page_title(ann), "cut short"));
    type_into_join(ann, "http://other.test:7256/");
    CHECK(mentions(ann.text_on_screen(), "address bar"));
    LayoutChecker().check(ann, "join in a browser");
    CHECK(network.last_port == 0);
}

TEST_CASE("a typed name replaces the suggestion, and is asked for once") {
    FakeNetwork network;
    User ann(network, "");
    join_server(ann.app, {network.name});
    ann.feed({input::Text{"Zoë"}});
    ann.press(Key::Enter);
    ann.wait_for(User::View::Lobby);
    CHECK(ann.screen().lobby().me()->name == "Zoë");
    CHECK(ann.app.settings.name == "Zoë");
    ann.screen().leave();
    join_server(ann.app, {network.name});
    ann.wait_for(User::View::Lobby);

    const ServerScreen& screen = ann.screen();
    open_rename(ann.app, ann.screen());
    ann.type_in("Name", "Annie");
    CHECK(network.run_until([&] { return screen.lobby().me()->name == "Annie"; }));
}

TEST_CASE("a client that a flag connects is in the room while it asks for a name") {
    FakeNetwork network;
    User ann(network, "");
    ann.join({}, Origin::Flags);
    const ServerScreen& screen = ann.screen();
    wait_for_page(ann, "YOUR NAME");
    CHECK(network.server->status().players == 1);
    ann.tap("OK");
    CHECK(network.run_until([&] { return screen.lobby().me()->name == ann.app.settings.name; }));
}

}  // namespace
}  // namespace pacman::client
