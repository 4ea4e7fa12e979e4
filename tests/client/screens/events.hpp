#pragma once

// The events that a window would give.

#include <vector>

#include <SFML/Window/Event.hpp>

namespace pacman::client::events {

using List = std::vector<sf::Event>;

inline List key(sf::Keyboard::Key code, char32_t letter = 0, bool control = false) {
    List list(2, sf::Event{});
    list[0].type = sf::Event::KeyPressed;
    list[1].type = sf::Event::KeyReleased;
    sf::Event::KeyEvent key{};
    key.code = code;
    key.control = control;
    list[0].key = list[1].key = key;
    if (letter == 0) return list;
    sf::Event typed{};
    typed.type = sf::Event::TextEntered;
    typed.text = {letter};
    list.insert(list.begin() + 1, typed);
    return list;
}

inline List pad_button(unsigned button) {
    List list(2, sf::Event{});
    list[0].type = sf::Event::JoystickButtonPressed;
    list[1].type = sf::Event::JoystickButtonReleased;
    list[0].joystickButton = list[1].joystickButton = {0, button};
    return list;
}

inline sf::Event axis(sf::Joystick::Axis which, float position) {
    sf::Event event{};
    event.type = sf::Event::JoystickMoved;
    event.joystickMove = {0, which, position};
    return event;
}

/// Pushed and let go.
inline List flick(sf::Joystick::Axis which, float position) {
    return {axis(which, position), axis(which, 0)};
}

inline List click(int x, int y) {
    sf::Event event{};
    event.type = sf::Event::MouseButtonPressed;
    event.mouseButton = {sf::Mouse::Left, x, y};
    return {event};
}

}  // namespace pacman::client::events
