#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <SFML/Window/Event.hpp>

#include "client/backend/input.hpp"
#include "client/backend/sfml/joysticks.hpp"
#include "client/backend/sfml/keyboard.hpp"

namespace pacman::client {

[[nodiscard]] std::string clipboard_text();

/// All of a window's input: the pointer and the gamepads from SFML, and the keyboard.
class DesktopInput {
public:
    void attach(sf::WindowHandle window) { keyboard_->attach(window); }
    /// Appends what an SFML event means, if anything.
    void translate(const sf::Event& event, bool has_focus, std::vector<InputEvent>& events);
    /// After a frame's SFML events, appends the rest. Ctrl+V and Shift+Insert give the clipboard's
    /// text.
    void finish_frame(std::vector<InputEvent>& events);

    void set_text_fields(std::span<const TextField> fields);
    [[nodiscard]] const KeyLayout& key_layout() const { return keyboard_->layout(); }

private:
    [[nodiscard]] bool pastes(const input::KeyDown& down) const;

    std::unique_ptr<Keyboard> keyboard_ = open_keyboard();
    Joysticks joysticks_;
    std::optional<Vec2> pointer_;
};

}  // namespace pacman::client
