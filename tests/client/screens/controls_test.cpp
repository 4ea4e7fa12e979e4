// Keyboard layouts, rebinding and gamepads, as a player meets them.

#include "client/screens/room/control_text.hpp"
#include "tests/client/screens/layout_checker.hpp"
#include "tests/support/key_layouts.hpp"

namespace pacman::client {
namespace {

/// A press on a pad whose buttons are not known, so that each is taken for an Xbox pad's.
void press_number(User& user, int number, int pad = 0) {
    const int guess = Pad::guessed(number);
    user.feed(
        {input::PadButton{pad, guess, true, number}, input::PadButton{pad, guess, false, number}});
}

TEST_CASE("hotkeys, hints and the Controls screen follow the layout when it is switched") {
    FakeNetwork network;
    User ann(network, "Ann");
    ann.backend.layout = test::dvorak;
    ann.press(Key::R, "p");
    CHECK(ann.where_is("classic").width > 0);
    ann.press(Key::Escape);

    ann.backend.layout = test::russian;
    CHECK(mentions(ann.text_on_screen(), "З"));
    ann.press(Key::P, "з");
    CHECK(ann.where_is("classic").width > 0);
    CHECK(control_lines(find_mode("classic")->info(), ann.app) ==
          std::vector<std::string>{"Arrows or ЦФЫВ to steer"});

    open_controls(ann.app);
    CHECK(mentions(ann.text_on_screen(), "Ц"));
    ann.backend.layout = test::azerty;
    CHECK(mentions(ann.text_on_screen(), " Z "));
    CHECK_FALSE(mentions(ann.text_on_screen(), "Ц"));
}

TEST_CASE("binding a key or button that another action holds offers to swap") {
    FakeNetwork network;
    User ann(network, "Ann");
    const Bindings& bindings = ann.app.settings.bindings;
    open_controls(ann.app);
    ann.click("Up 0");
    ann.press(Key::Space, " ");
    CHECK(mentions(ann.text_on_screen(), R"(Space is already used for "Action and ready")"));
    ann.press(Key::Escape);
    CHECK(bindings == Bindings());

    ann.click("Up 0");
    ann.press(Key::Space, " ");
    ann.click("SWAP");
    CHECK(bindings.of(Action::Up).keys == std::vector{Key::Space, Key::W});
    CHECK(bindings.of(Action::Button).keys == std::vector{Key::Up});

    ann.click("Pause 2");
    ann.feed(events::pad_button(Pad::A));
    ann.click("SWAP");
    CHECK(bindings.of(Action::Pause).button == Pad::A);
    CHECK(bindings.of(Action::Button).button == Pad::Start);

    ann.click("Up 0");
    ann.press(Key::P, "p");
    LayoutChecker().check(ann, "the offer to swap");
}

TEST_CASE("an action with no key is left out of the hints") {
    FakeNetwork network;
    User ann(network, "Ann");
    for (const Action action : {Action::Button, Action::Chat})
        ann.app.settings.bindings.set_keys(action, {});
    CHECK(room_hint(ann.app, true, "when ready", "") == "Esc for the menu");
    CHECK(ann.app.hint(Action::Chat, "chat").empty());
    CHECK(ann.app.hint(Action::Pause, "pause") == "P: pause");
}

TEST_CASE("an unknown pad is set up by pressing its buttons, and its model is remembered") {
    FakeNetwork network;
    User ann(network, "Ann");
    ann.feed({input::PadConnection{0, true, "0079:0006 Twin", false}, input::PadConnection{1}});
    press_number(ann, 9);
    CHECK(mentions(ann.text_on_screen(), "set it up under Settings"));

    open_pad_setup(ann.app);
    press_number(ann, 2);
    press_number(ann, 5, 1);
    CHECK(mentions(ann.text_on_screen(), "the right one"));
    // It has no Back, so A is pressed again there.
    for (const int number : {1, 3, 0, 2, 9}) press_number(ann, number);
    PadSetup wanted{{2, Pad::A}, {1, Pad::B}, {3, Pad::X}, {0, Pad::Y}, {9, Pad::Start}};
    const bool has_axes = GENERATE(true, false);
    if (has_axes) {
        ann.feed(events::flick(events::Axis::DpadY, -1));
    } else {
        for (const int number : {20, 21, 22, 23}) press_number(ann, number);
        wanted.insert({{20, Pad::Up}, {21, Pad::Down}, {22, Pad::Left}, {23, Pad::Right}});
    }
    REQUIRE(
        network.run_until([&] { return !load_settings(ann.backend.disk).settings.pads.empty(); }));
    const Settings saved = load_settings(ann.backend.disk).settings;
    CHECK(saved.pads.at("0079:0006 Twin") == wanted);

    Gamepads later(saved);
    const auto button = [&](int pad, int number) {
        return later.standardise(input::PadButton{pad, number, true, number});
    };
    static_cast<void>(later.standardise(input::PadConnection{3, true, "0079:0006 Twin", false}));
    CHECK(std::get<input::PadButton>(button(3, 9)).button == Pad::Start);
    CHECK(std::get<input::PadButton>(button(3, 7)).button == Pad::numbered(7));
    CHECK(std::get<input::PadButton>(button(0, 7)).button == Pad::Start);
    CHECK_FALSE(later.take_unknown_press());
    if (!has_axes) CHECK(std::get<input::PadAxis>(button(3, 22)).position == -1);
}

TEST_CASE("a pad that is plugged in again keeps its number") {
    PadNumbers numbers;
    CHECK(numbers.plug(0, "Xbox") == 0);
    CHECK(numbers.plug(1, "DualSense") == 1);
    CHECK(numbers.plug(2, "Xbox") == 2);
    for (const int pad : {0, 1, 2}) numbers.unplug(pad);
    CHECK(numbers.plug(0, "DualSense") == 1);
    CHECK(numbers.plug(2, "Xbox") == 2);
    CHECK(numbers.plug(1, "Xbox by cable") == 0);
    CHECK(numbers.plug(3, "Xbox") == 3);
}

}  // namespace
}  // namespace pacman::client
