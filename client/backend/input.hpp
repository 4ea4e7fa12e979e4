#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include "client/backend/geometry.hpp"
#include "client/backend/key_layout.hpp"
#include "client/backend/pads.hpp"

namespace pacman::client {

/// A line of text that the player can edit, which a backend may cover with an editor of its own.
struct TextField {
    std::string id;
    std::string label;  ///< For a screen reader.
    Rect box;           ///< In the window's pixels.
    std::string text;
    bool secret = false;
    bool focused = false;
    bool operator==(const TextField&) const = default;
};

namespace input {

/// Sent again while the key is held, as the system repeats it.
struct KeyDown {
    Key key{};
    bool shift = false;
    bool alt = false;
    bool control = false;  ///< Or Command, on a Mac.
};

struct KeyUp {
    Key key{};
};

/// Typed or pasted UTF-8. A typed letter comes after its KeyDown.
struct Text {
    std::string text;
};

/// Positions are in the window's pixels.
struct Pointer {
    /// A click is sent as its button goes down, and Release as either button comes up.
    enum class Action : std::uint8_t { Move, Click, RightClick, WheelUp, WheelDown, Release };

    Action action = Action::Move;
    Vec2 position;
};

/// A finger on the screen. Each Down is followed by any Moves, and then by one Up or Cancel.
struct Touch {
    enum class Phase : std::uint8_t { Down, Move, Up, Cancel };

    Phase phase = Phase::Down;
    int finger = 0;  ///< Differs between the fingers that are down together.
    Vec2 position;   ///< In the window's pixels.
};

/// What the player did in a TextField that the backend edits. No key or Text event comes with it.
struct FieldEdit {
    enum class Action : std::uint8_t { Focus, Change, Enter, Escape, Blur };

    Action action = Action::Change;
    std::string id;
    std::string text;  ///< All that the field now holds.
};

/// Also sent at the start, for each gamepad that is there. Before a pad is unplugged, its buttons
/// are released and its axes centred.
struct PadConnection {
    int pad = 0;  ///< From PadNumbers.
    bool connected = true;
    std::string model;
    bool is_known = true;  ///< False if its standard buttons are a guess.
};

struct PadButton {
    int pad = 0;
    int button = Pad::A;  ///< Pad::numbered() if it is none of the standard ones.
    bool down = false;
    int number = button;  ///< The device's own.
};

struct PadAxis {
    enum class Axis : std::uint8_t { StickX, StickY, DpadX, DpadY };

    int pad = 0;
    Axis axis = Axis::StickX;
    float position = 0;  ///< From -1, left or up, to 1.
};

/// No KeyUp will come for the keys that are down, and no Up for the fingers.
struct FocusLost {};

/// The player asked to close the window.
struct CloseRequest {};

}  // namespace input

using InputEvent =
    std::variant<input::KeyDown, input::KeyUp, input::Text, input::Pointer, input::Touch,
                 input::FieldEdit, input::PadConnection, input::PadButton, input::PadAxis,
                 input::FocusLost, input::CloseRequest>;

}  // namespace pacman::client
