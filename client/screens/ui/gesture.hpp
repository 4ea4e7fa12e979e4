#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <SFML/System/Vector2.hpp>
#include <SFML/Window/Event.hpp>

#include "client/screens/ui/canvas.hpp"
#include "client/settings/bindings.hpp"
#include "common/game/time.hpp"

namespace pacman::client {

/// What the menus understand. These cannot be rebound.
enum class Command : std::uint8_t {
    None,
    Up,
    Down,
    Left,
    Right,
    Next,
    Previous,
    Accept,
    Back,
    Erase,
    Delete,
    Home,
    End,
    NetGraph,
    FullScreen,
};

enum class Device : std::uint8_t { Keyboard, Mouse, Gamepad };

/// One thing that the player did, with each of the meanings that it could have.
struct Gesture {
    Device device = Device::Keyboard;
    Command command = Command::None;
    std::optional<Action> action;
    /// Only `action` comes with this.
    bool released = false;
    bool repeated = false;
    std::optional<Key> key;
    std::optional<int> button;
    /// Typed or pasted.
    std::string text;
    /// On the page. A click is Accept, and a turn of the wheel Up or Down.
    std::optional<sf::Vector2f> pointer;

    [[nodiscard]] bool presses(Action wanted) const {
        return action == wanted && !released && !repeated;
    }
};

/// The arrow that a steering action stands for in a menu; None for any other.
[[nodiscard]] Command command_of(std::optional<Action> action);

/// Turns the window's events into gestures.
class GestureReader {
public:
    explicit GestureReader(std::function<std::string()> clipboard)
        : clipboard_(std::move(clipboard)) {}

    [[nodiscard]] std::vector<Gesture> read(const sf::Event& event, const Bindings& bindings,
                                            const PageFit& fit, Time now);
    /// A gamepad's direction repeats while it is held, as a key does.
    [[nodiscard]] std::optional<Gesture> repeat(Time now);

private:
    [[nodiscard]] Gesture read_key(const sf::Event& event, const Bindings& bindings);
    [[nodiscard]] std::vector<Gesture> read_axis(const sf::Event::JoystickMoveEvent& move,
                                                 Time now);
    [[nodiscard]] std::vector<Gesture> unplug(unsigned pad, Time now);

    std::function<std::string()> clipboard_;
    std::array<bool, key_count> keys_down_{};
    std::map<std::pair<unsigned, sf::Joystick::Axis>, std::optional<Action>> axes_;
    std::optional<Action> held_;
    Time next_repeat_;
};

}  // namespace pacman::client
