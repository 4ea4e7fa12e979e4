#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <SFML/Window/WindowHandle.hpp>

#include "client/backend/input.hpp"

namespace pacman::client {

/// Keys and text, straight from the window system. SFML 2.5 gives no key's position, and only the
/// first character of what an input method composes.
class Keyboard {
public:
    Keyboard() = default;
    virtual ~Keyboard() = default;
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;

    virtual void attach(sf::WindowHandle window) = 0;
    /// Appends what has been typed since the last call. Call it after polling SFML's events.
    virtual void read(std::vector<InputEvent>& events) = 0;
    /// The field that has the focus. The input method is off without one, so that it cannot take
    /// the keys that steer, and in a password.
    virtual void set_field(const std::optional<TextField>& field) = 0;
    [[nodiscard]] virtual const KeyLayout& layout() const = 0;
};

/// This window system's. Call it before the window is made.
[[nodiscard]] std::unique_ptr<Keyboard> open_keyboard();

// The rest is what the window systems' keyboards share.

/// The key with that PC scan code (set 1), if it is one whose character depends on the layout.
[[nodiscard]] std::optional<Key> character_key_at(unsigned scan_code);
/// Asks what each of those keys types, by its scan code.
[[nodiscard]] KeyCharacters read_characters(const std::function<char32_t(unsigned)>& character_at);

/// Within a run of keys, such as F1 to F15.
[[nodiscard]] constexpr Key key_after(Key first, std::size_t offset) {
    return static_cast<Key>(static_cast<std::size_t>(first) + offset);
}

/// Looks up one of the system's key codes.
template <typename Code, typename Value, std::size_t size>
[[nodiscard]] std::optional<Value> value_for(const std::array<std::pair<Code, Value>, size>& table,
                                             Code code) {
    const auto found = std::ranges::find(table, code, &std::pair<Code, Value>::first);
    return found != table.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace pacman::client
