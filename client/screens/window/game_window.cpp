#include "client/screens/window/game_window.hpp"

#include <algorithm>
#include <optional>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Clipboard.hpp>

#include "client/screens/window/frame_pacer.hpp"
#include "client/view/sprites.hpp"

namespace pacman::client {
namespace {

constexpr int icon_size = 64;
/// As often as inputs are sent, so that a hidden player's seat is still played.
constexpr Duration hidden_period = to_duration(Ticks{2});
constexpr std::chrono::seconds pointer_rest{2};

std::string clipboard_text() {
    const auto utf8 = sf::Clipboard::getString().toUtf8();
    return {utf8.begin(), utf8.end()};
}

/// The largest of the sizes at which the arcade letters are whole pixels that suits the desktop.
sf::VideoMode windowed_mode() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const unsigned halves = std::max(2U, std::min(desktop.width / 340, desktop.height / 280));
    return {halves * 320, halves * 240};
}

class GameWindow {
public:
    GameWindow(App& app, const Desktop& desktop) : app_(app), desktop_(desktop) { open(); }

    void run_frame() {
        if (app_.settings.full_screen != full_screen_) open();
        const Time began = Time::clock::now();
        read_events(began);
        app_.update(began);
        // As late as can be: Mesa's software renderer may crash on a window that has gone.
        check_showing();
        if (hidden_) return app_.idle_until(began + hidden_period);

        window_.clear();
        painter_->begin(window_, {app_.settings.colour_blind, app_.settings.reduced_flashing});
        Canvas canvas(*painter_, size(), std::chrono::duration<double>(began - opened_at_).count());
        app_.draw(canvas);
        painter_->flush();
        const Time submitted = Time::clock::now();
        window_.display();
        app_.idle_until(pacer_.next_frame(began, submitted, Time::clock::now()));
    }

private:
    [[nodiscard]] sf::Vector2f size() const { return sf::Vector2f(window_.getSize()); }

    void open() {
        full_screen_ = app_.settings.full_screen;
        window_.create(full_screen_ ? sf::VideoMode::getDesktopMode() : windowed_mode(), "Pac-Man",
                       full_screen_ ? sf::Style::Fullscreen : sf::Style::Default);
        if (!full_screen_) keep_on_desktop();
        window_.setIcon(icon_size, icon_size, icon_pixels(icon_size).data());
        window_.setVerticalSyncEnabled(true);
        if (!painter_) painter_.emplace();
        shows_pointer_ = true;
        pacer_.measure_again();
        app_.let_go();
    }

    /// SFML 2.5 centres a window's height on the desktop's width.
    void keep_on_desktop() {
        const auto spare = static_cast<int>(sf::VideoMode::getDesktopMode().height) -
                           static_cast<int>(window_.getSize().y);
        const sf::Vector2i at = window_.getPosition();
        if (at.y > spare) window_.setPosition({at.x, std::max(0, spare / 2)});
    }

    void check_showing() {
        const Desktop::Showing showing = desktop_.showing(window_.getSystemHandle());
        if (showing == Desktop::Showing::Destroyed) app_.quit();
        if (hidden_ && showing == Desktop::Showing::Shown) pacer_.measure_again();
        hidden_ = showing != Desktop::Showing::Shown;
    }

    void read_events(Time now) {
        std::vector<Gesture> gestures;
        for (sf::Event event{}; window_.pollEvent(event);) {
            if (event.type == sf::Event::Closed) app_.close_window();
            if (event.type == sf::Event::GainedFocus) pacer_.measure_again();
            if (event.type == sf::Event::MouseMoved) pointer_moved_at_ = now;
            if (event.type == sf::Event::LostFocus) {
                app_.handle(std::exchange(gestures, {}));
                app_.let_go();
            }
            for (Gesture& gesture :
                 reader_.read(event, app_.settings.bindings, PageFit(size()), now)) {
                gestures.push_back(std::move(gesture));
            }
        }
        if (const auto repeat = reader_.repeat(now)) gestures.push_back(*repeat);
        // A gamepad is heard by every window, focused or not.
        const auto is_stray = [&](const Gesture& gesture) {
            return gesture.device == Device::Gamepad && !gesture.released && !window_.hasFocus();
        };
        std::erase_if(gestures, is_stray);
        app_.handle(gestures);

        const bool in_use = now - pointer_moved_at_ < pointer_rest;
        if (std::exchange(shows_pointer_, in_use) != in_use) window_.setMouseCursorVisible(in_use);
    }

    App& app_;
    const Desktop& desktop_;
    sf::RenderWindow window_;
    std::optional<Painter> painter_;
    GestureReader reader_{clipboard_text};
    FramePacer pacer_;
    Time opened_at_ = Time::clock::now();
    Time pointer_moved_at_ = opened_at_;
    bool full_screen_ = false;
    bool hidden_ = false;
    bool shows_pointer_ = true;
};

}  // namespace

void run_in_window(App& app, const Desktop& desktop, const volatile std::sig_atomic_t& stop) {
    GameWindow window(app, desktop);
    while (stop == 0 && !app.is_finished()) window.run_frame();
}

}  // namespace pacman::client
