#pragma once

#include <memory>

#include <SFML/Window/WindowHandle.hpp>

namespace pacman::client {

/// What SFML cannot say about the window system.
class Desktop {
public:
    enum class Showing { Shown, Hidden, Destroyed };

    /// Throws UserError where SFML would abort: with no display, or one without OpenGL.
    Desktop();
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// Waits for an answer from the window system, so ask only a few times a second.
    [[nodiscard]] Showing showing(sf::WindowHandle window) const;

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

}  // namespace pacman::client
