#pragma once

#include <functional>
#include <memory>

#include <SFML/Window/Window.hpp>

#include "client/backend/graphics.hpp"

namespace pacman::client {

inline constexpr const char* window_title = "Pac-Man";
inline constexpr const char* no_opengl_problem =
    "OpenGL does not work here: update the graphics driver";

/// What SFML cannot do with the game's one window, or does unsafely.
class WindowSystem {
public:
    enum class Visibility { Shown, Hidden, Destroyed };

    /// Throws UserError where SFML would crash: with no display, or one without OpenGL.
    WindowSystem();
    ~WindowSystem();
    WindowSystem(const WindowSystem&) = delete;
    WindowSystem& operator=(const WindowSystem&) = delete;

    /// Opens `window` in the middle of the desktop. Windows keeps a thread inside pollEvent() while
    /// its window is dragged or its menu is open, so there `tick` is called on this thread about
    /// 100 times a second meanwhile. It must not throw.
    void open(sf::Window& window, sf::Vector2u size, bool full_screen, const Bitmap& icon,
              const std::function<void()>& tick);

    /// Xlib cannot go on once its server has gone, as at a logout. It then calls this, and ends the
    /// process.
    static void before_losing_display(std::function<void()> save);

    // These are for after open().

    /// Once a frame. Takes a round trip to the window system.
    [[nodiscard]] Visibility poll();
    /// The size of the picture now. SFML learns it only when a drag has ended.
    [[nodiscard]] sf::Vector2u size() const;
    /// The scale that the user chose for the display that the window is on.
    [[nodiscard]] float pixel_ratio() const;
    /// Covers the display that the window is on, in the video mode that it has.
    void set_full_screen(bool full_screen);
    /// Once a frame. Holds off the screen saver and the display's sleep.
    void keep_display_awake(bool awake);

private:
    struct Native;
    std::unique_ptr<Native> native_;
};

}  // namespace pacman::client
