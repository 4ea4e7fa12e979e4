#include "client/backend/sfml/events.hpp"

#include <algorithm>
#include <utility>

#include <SFML/Window/Clipboard.hpp>

namespace pacman::client {
namespace {

/// Enter, Backspace and the like type a control character.
bool is_printable(const std::string& utf8) {
    constexpr unsigned char delete_character = 0x7f;
    const auto first = static_cast<unsigned char>(utf8.empty() ? '\0' : utf8.front());
    return first >= ' ' && first != delete_character;
}

}  // namespace

std::string clipboard_text() {
    const auto utf8 = sf::Clipboard::getString().toUtf8();
    return {utf8.begin(), utf8.end()};
}

void DesktopInput::translate(const sf::Event& event, bool has_focus,
                             std::vector<InputEvent>& events) {
    using enum input::Pointer::Action;
    const auto add = [&](InputEvent added) { events.push_back(std::move(added)); };
    const auto add_pointer = [&](input::Pointer::Action action, const auto& at) {
        add(input::Pointer{action, to_vec2(at.x, at.y)});
    };
    switch (event.type) {
        case sf::Event::MouseMoved: {
            // Windows also reports a pointer at rest, as when the window opens under it.
            const Vec2 at = to_vec2(event.mouseMove.x, event.mouseMove.y);
            if (std::exchange(pointer_, at).value_or(at) != at) add(input::Pointer{Move, at});
            return;
        }
        case sf::Event::MouseButtonPressed:
            if (event.mouseButton.button == sf::Mouse::Middle) return;
            return add_pointer(event.mouseButton.button == sf::Mouse::Left ? Click : RightClick,
                               event.mouseButton);
        case sf::Event::MouseButtonReleased:
            if (event.mouseButton.button == sf::Mouse::Middle) return;
            return add_pointer(Release, event.mouseButton);
        case sf::Event::MouseWheelScrolled:
            return add_pointer(event.mouseWheelScroll.delta > 0 ? WheelUp : WheelDown,
                               event.mouseWheelScroll);
        case sf::Event::Closed: return add(input::CloseRequest{});
        default: return joysticks_.translate(event, has_focus, events);
    }
}

void DesktopInput::finish_frame(std::vector<InputEvent>& events) {
    // SFML sends no event for a pad that was there before the window.
    for (unsigned slot = 0; slot < sf::Joystick::Count; ++slot) {
        if (sf::Joystick::isConnected(slot)) joysticks_.plug(slot, events);
    }
    std::vector<InputEvent> typed;
    keyboard_->read(typed);
    for (InputEvent& event : typed) {
        const auto* down = std::get_if<input::KeyDown>(&event);
        const auto* text = std::get_if<input::Text>(&event);
        if (down != nullptr && pastes(*down)) {
            events.emplace_back(input::Text{clipboard_text()});
        } else if (text == nullptr || is_printable(text->text)) {
            events.push_back(std::move(event));
        }
    }
}

void DesktopInput::set_text_fields(std::span<const TextField> fields) {
    const auto focused = std::ranges::find(fields, true, &TextField::focused);
    keyboard_->set_field(focused != fields.end() ? std::optional(*focused) : std::nullopt);
}

bool DesktopInput::pastes(const input::KeyDown& down) const {
    return (down.control && key_layout().shortcut_of(down.key) == Key::V) ||
           (down.shift && down.key == Key::Insert);
}

}  // namespace pacman::client
