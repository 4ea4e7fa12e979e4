#pragma once

#include "client/netcode/scene.hpp"
#include "client/screens/ui/form.hpp"

namespace pacman::client {

class App;

/// How far a menu darkens what is behind it.
inline constexpr float menu_shade = 0.84F;

/// One of a stack. Only the top one is drawn and hears from the player, but those under it keep
/// up, so that a match goes on behind its menu.
class Screen {
public:
    explicit Screen(App& app) : app_(app) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    virtual void handle(const Gesture& gesture) = 0;
    virtual void draw(Canvas& canvas) = 0;
    /// Each frame, while on top.
    virtual void update() {}
    [[nodiscard]] virtual bool is_typing() { return false; }
    /// Whatever is held down now will be released without this screen hearing of it.
    virtual void let_go() {}

    /// Where the bots play when no screen has a stage, in pixels.
    [[nodiscard]] virtual sf::FloatRect backdrop(const Canvas& canvas) const {
        return canvas.window();
    }

    /// Each frame, wherever it is in the stack.
    virtual void keep_up() {}
    /// Draws the match, if it has one to stand behind every screen from here up.
    virtual bool draw_stage(Canvas& /*canvas*/) { return false; }
    [[nodiscard]] virtual const Scene* audible_scene() const { return nullptr; }
    /// Spends the time between frames on its socket, if it has one.
    virtual bool listen_until(Time /*deadline*/) { return false; }

protected:
    App& app_;
};

/// A screen that is a page of items over the darkened stage.
class Menu : public Screen {
public:
    using Screen::Screen;

    void handle(const Gesture& gesture) override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool is_typing() override { return form_.is_typing(page()); }

    [[nodiscard]] virtual Page page() = 0;

protected:
    /// Everything on the page but its items.
    virtual void decorate(Canvas& canvas) = 0;
    /// By default it closes.
    virtual void back();
    [[nodiscard]] Item back_button();

    Form form_;
};

}  // namespace pacman::client
