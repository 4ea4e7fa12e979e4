#include "client/screens/ui/gesture.hpp"

#include <cmath>
#include <iterator>

#include <SFML/System/Utf.hpp>

namespace pacman::client {
namespace {

using Keyboard = sf::Keyboard;
static_assert(key_count == Keyboard::KeyCount && pad_button_count == sf::Joystick::ButtonCount);

/// Of 100. Letting go takes less than pushing, so that a stick at the threshold does not chatter.
constexpr float push_threshold = 55;
constexpr float release_threshold = 35;
constexpr std::chrono::milliseconds first_repeat{380};
constexpr std::chrono::milliseconds later_repeats{110};

#ifdef _WIN32
constexpr bool hat_up_is_positive = true;
#else
constexpr bool hat_up_is_positive = false;
#endif

Command key_command(const sf::Event::KeyEvent& key) {
    switch (key.code) {
        case Keyboard::Up: return Command::Up;
        case Keyboard::Down: return Command::Down;
        case Keyboard::Left: return Command::Left;
        case Keyboard::Right: return Command::Right;
        case Keyboard::Tab: return key.shift ? Command::Previous : Command::Next;
        case Keyboard::Enter: return key.alt ? Command::FullScreen : Command::Accept;
        case Keyboard::Escape: return Command::Back;
        case Keyboard::Backspace: return Command::Erase;
        case Keyboard::Delete: return Command::Delete;
        case Keyboard::Home: return Command::Home;
        case Keyboard::End: return Command::End;
        case Keyboard::F3: return Command::NetGraph;
        case Keyboard::F11: return Command::FullScreen;
        default: return Command::None;
    }
}

Gesture read_button(const sf::Event& event, const Bindings& bindings) {
    const auto button = static_cast<int>(event.joystickButton.button);
    const std::optional<Action> action = bindings.action_of_button(button);
    if (event.type == sf::Event::JoystickButtonReleased) {
        return {.device = Device::Gamepad, .action = action, .released = true};
    }
    // Some pads report their cross as buttons, which then have to work in the menus too.
    Command command = command_of(action);
    if (button == 0) command = Command::Accept;
    if (button == 1) command = Command::Back;
    return {.device = Device::Gamepad, .command = command, .action = action, .button = button};
}

std::vector<Gesture> read_letter(sf::Uint32 letter) {
    if (letter < U' ' || (letter >= 0x7f && letter < 0xa0)) return {};
    Gesture gesture;
    sf::Utf8::encode(letter, std::back_inserter(gesture.text));
    return {gesture};
}

Gesture point(const PageFit& fit, int x, int y, Command command) {
    return {.device = Device::Mouse,
            .command = command,
            .pointer = fit.to_page(sf::Vector2f(sf::Vector2i(x, y)))};
}

}  // namespace

Command command_of(std::optional<Action> action) {
    if (action == Action::Up) return Command::Up;
    if (action == Action::Down) return Command::Down;
    if (action == Action::Left) return Command::Left;
    return action == Action::Right ? Command::Right : Command::None;
}

std::vector<Gesture> GestureReader::read(const sf::Event& event, const Bindings& bindings,
                                         const PageFit& fit, Time now) {
    switch (event.type) {
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased:
            if (event.key.code < 0 || event.key.code >= Keyboard::KeyCount) return {};
            return {read_key(event, bindings)};
        case sf::Event::TextEntered: return read_letter(event.text.unicode);
        case sf::Event::JoystickButtonPressed:
        case sf::Event::JoystickButtonReleased: return {read_button(event, bindings)};
        case sf::Event::JoystickMoved: return read_axis(event.joystickMove, now);
        case sf::Event::JoystickDisconnected: return unplug(event.joystickConnect.joystickId, now);
        case sf::Event::MouseMoved:
            return {point(fit, event.mouseMove.x, event.mouseMove.y, Command::None)};
        case sf::Event::MouseButtonPressed: {
            const sf::Event::MouseButtonEvent& click = event.mouseButton;
            if (click.button == sf::Mouse::Middle) return {};
            const bool is_left = click.button == sf::Mouse::Left;
            return {point(fit, click.x, click.y, is_left ? Command::Accept : Command::Back)};
        }
        case sf::Event::MouseWheelScrolled: {
            const sf::Event::MouseWheelScrollEvent& wheel = event.mouseWheelScroll;
            return {point(fit, wheel.x, wheel.y, wheel.delta > 0 ? Command::Up : Command::Down)};
        }
        case sf::Event::LostFocus:
            keys_down_ = {};
            held_.reset();
            return {};
        default: return {};
    }
}

Gesture GestureReader::read_key(const sf::Event& event, const Bindings& bindings) {
    const auto key = static_cast<Key>(event.key.code);
    const bool down = event.type == sf::Event::KeyPressed;
    const bool was_down = std::exchange(keys_down_[static_cast<std::size_t>(key)], down);
    if (!down) return {.action = bindings.action_of(key), .released = true};

    const bool shortcut = (event.key.control && !event.key.alt) || event.key.system;
    if ((shortcut && event.key.code == Keyboard::V) ||
        (event.key.shift && event.key.code == Keyboard::Insert)) {
        return {.text = clipboard_()};
    }
    return {.command = key_command(event.key),
            .action = bindings.action_of(key),
            .repeated = was_down,
            .key = key};
}

std::vector<Gesture> GestureReader::read_axis(const sf::Event::JoystickMoveEvent& move, Time now) {
    const bool across = move.axis == sf::Joystick::X || move.axis == sf::Joystick::PovX;
    if (!across && move.axis != sf::Joystick::Y && move.axis != sf::Joystick::PovY) return {};
    const bool flipped = hat_up_is_positive && move.axis == sf::Joystick::PovY;
    const bool positive = (move.position > 0) != flipped;

    std::optional<Action>& pushed = axes_[{move.joystickId, move.axis}];
    std::optional<Action> towards = positive ? Action::Down : Action::Up;
    if (across) towards = positive ? Action::Right : Action::Left;
    if (std::abs(move.position) < (towards == pushed ? release_threshold : push_threshold)) {
        towards.reset();
    }
    if (towards == pushed) return {};

    std::vector<Gesture> gestures;
    if (pushed) gestures.push_back({.device = Device::Gamepad, .action = pushed, .released = true});
    if (towards) {
        gestures.push_back(
            {.device = Device::Gamepad, .command = command_of(towards), .action = towards});
    }
    if (towards || held_ == pushed) held_ = towards;
    pushed = towards;
    next_repeat_ = now + first_repeat;
    return gestures;
}

std::vector<Gesture> GestureReader::unplug(unsigned pad, Time now) {
    std::vector<Gesture> gestures;
    for (const auto axis :
         {sf::Joystick::X, sf::Joystick::Y, sf::Joystick::PovX, sf::Joystick::PovY}) {
        for (const Gesture& gesture : read_axis({pad, axis, 0}, now)) gestures.push_back(gesture);
    }
    return gestures;
}

std::optional<Gesture> GestureReader::repeat(Time now) {
    if (!held_ || now < next_repeat_) return std::nullopt;
    next_repeat_ = now + later_repeats;
    return Gesture{.device = Device::Gamepad, .command = command_of(held_), .repeated = true};
}

}  // namespace pacman::client
