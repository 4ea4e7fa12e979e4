#pragma once

#include "client/netcode/scene.hpp"
#include "client/screens/ui/form.hpp"

namespace pacman::client {

class App;

/// How far a menu darkens what is behind it.
inline constexpr float menu_shade = 0.88F;

/// One of the App's stack. Only the top one gets input and is drawn, but all are updated, so that a
/// match goes on behind its menu.
class Screen {
public:
    explicit Screen(App& app) : app_(app) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    virtual void handle(const UiEvent& event) = 0;
    virtual void draw(Canvas& canvas) = 0;
    /// Once a frame, after the input.
    virtual void update() {}
    /// Between frames: reads its connection, if it has one.
    virtual void poll(Time /*now*/) {}
    [[nodiscard]] virtual bool is_typing() { return false; }
    /// Whether the event is from a player other than the first, whose device the hints ignore.
    [[nodiscard]] virtual bool is_from_other_player(const UiEvent& /*event*/) const {
        return false;
    }
    /// Its items as they were last drawn, or null if it has none.
    [[nodiscard]] virtual const Page* drawn_page() const { return nullptr; }
    /// One line for a screen reader.
    [[nodiscard]] virtual std::string description() const { return {}; }
    /// Whether it shows the toasts itself, in a place of its own.
    [[nodiscard]] virtual bool draws_toasts() const { return false; }
    /// Whether it is watched with nobody at the keyboard, so that the display must not sleep.
    [[nodiscard]] virtual bool keeps_display_awake() const { return false; }
    /// Treats every key as released, since the releases will not reach this screen.
    virtual void release_input() {}

    /// Draws its match, behind itself and the screens above it. Returns false if it has none.
    virtual bool draw_match(Canvas& /*canvas*/) { return false; }
    [[nodiscard]] virtual const Scene* audible_scene() const { return nullptr; }
    /// Whether its match, even when silent, takes the place of one on a screen below.
    [[nodiscard]] virtual bool covers_match() const { return false; }
    /// Whether all sound is off while it is open.
    [[nodiscard]] virtual bool is_silent() const { return false; }
    /// Where the attract mode is drawn when no screen has a match, in pixels.
    [[nodiscard]] virtual Rect attract_area(const Canvas& canvas) { return canvas.window(); }

    /// Whether no other screen is open over it.
    [[nodiscard]] bool is_on_top() const;

protected:
    App& app_;
};

/// A screen that is a page of items over the darkened match or attract mode.
class Menu : public Screen {
public:
    using Screen::Screen;

    void handle(const UiEvent& event) override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool is_typing() override { return form_.is_typing(page()); }

    [[nodiscard]] const Page* drawn_page() const override { return &form_.drawn(); }
    /// The page's title, and the highlighted item.
    [[nodiscard]] std::string description() const override;

    [[nodiscard]] virtual Page page() = 0;

protected:
    /// By default it closes.
    virtual void back();
    /// Sets the page's foot, and returns the room above it, no larger than `largest`.
    [[nodiscard]] Rect frame(Page& page, Vec2 largest) const;
    /// The same, below a heading and a Back button, which it adds.
    [[nodiscard]] Rect add_heading(Page& page, std::string title, Vec2 largest = {600, 720});
    /// Adds a panel with a title in the middle of the window, and returns the room below the title.
    /// That is smaller than `size` in a small window.
    [[nodiscard]] Rect add_card(Page& page, Paint title, Vec2 size) const;
    [[nodiscard]] Rect add_card(Page& page, std::string title, Vec2 size) const;
    /// The width that such a panel has inside.
    [[nodiscard]] float card_width(float wanted) const;

    /// Such a panel with a text over a grid of buttons.
    [[nodiscard]] Page options_page(std::string title, const std::string& text, float width,
                                    std::vector<Item> buttons, std::size_t columns) const;
    /// Wraps `act` so that the menu closes first.
    [[nodiscard]] std::function<void()> closing(std::function<void()> act);

    Form form_;
};

}  // namespace pacman::client
