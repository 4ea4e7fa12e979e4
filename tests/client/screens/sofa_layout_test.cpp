// The screens of four players at one computer, in every shape of window.

#include "tests/client/screens/layout_checker.hpp"
#include "tests/client/screens/sofa.hpp"

namespace pacman::client {
namespace {

TEST_CASE("the lobby of four at one computer fits every window, and a finger") {
    FakeNetwork network({.rules = {.mode = "versus"}});
    Sofa sofa(network);
    LayoutChecker layout;
    sofa.app.update_records([](Records& records) {
        records.player_names = {"", "Annabel Lee", "Bartholomew", "Christina"};
    });
    const bool is_online = GENERATE(false, true);
    CAPTURE(is_online);
    is_online ? sofa.open_online() : sofa.open_offline("versus");
    if (!is_online) layout.check(sofa, "before they join");
    sofa.seat_four();
    layout.check(sofa, "four players");
    if (!is_online) return;
    sofa.press_pad(0, Pad::Y);
    layout.check(sofa, "a player's menu");
    sofa.click("CONTROLLER");
    layout.check(sofa, "choosing a controller");
}

TEST_CASE("the markers of four at one computer fit every window, in every mode") {
    const Mode& mode = *GENERATE(from_range(all_modes().begin(), all_modes().end()));
    CAPTURE(mode.info().name);
    FakeNetwork network;
    Sofa sofa(network);
    sofa.start_four(mode);
    LayoutChecker().check_with_match(sofa, "the start");
}

TEST_CASE("a pause for a gamepad, and the results of four at one computer, fit every window") {
    FakeNetwork network;
    Sofa sofa(network);
    LayoutChecker layout;
    sofa.open_offline("royale");
    RoomSettings settings = sofa.screen().lobby().room->settings;
    settings.rules.target = 1;
    sofa.screen().send(request::Configure{settings});
    sofa.seat_four();
    sofa.ready_four();
    sofa.wait_for_play();
    sofa.feed({events::plug(0, false)});
    sofa.until([&] { return sofa.world().stage.paused; });
    layout.check_with_match(sofa, "a gamepad is unplugged");
    sofa.feed({events::plug(0)});
    sofa.wait_for(User::View::Results, std::chrono::minutes{10});
    layout.check(sofa, "results");
}

}  // namespace
}  // namespace pacman::client
