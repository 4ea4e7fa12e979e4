#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/ui/on_screen_keyboard.hpp"
#include "client/screens/ui/scrolling.hpp"

namespace pacman::client {

/// What an event did to a page.
enum class FormResult : std::uint8_t { Ignored, Typed, Moved, Chose, Back };

/// The part of a menu that lasts from frame to frame: the focus, the scrolling and any typing.
class Form {
public:
    FormResult handle(Page page, const UiEvent& event);
    /// `device` is the one last used. A finger has no focus to show.
    void draw(Canvas& canvas, Page page, Device device);
    /// The page as it was last drawn, with its lists scrolled. Its `focus` is the highlighted item.
    /// It has no items while the on-screen keyboard covers them.
    [[nodiscard]] const Page& drawn() const { return drawn_; }

    /// Null on a page with nothing enabled.
    [[nodiscard]] const Item* focused(const Page& page) const;
    /// Whether letters go into a field.
    [[nodiscard]] bool is_typing(const Page& page) const;
    /// An empty id goes back to the page's default.
    void focus(std::string id);
    /// Focuses a field, and opens the on-screen keyboard for a gamepad.
    void start_typing(std::string id, Device device);

private:
    /// A finger that is down. It is a tap unless it strays.
    struct Press {
        int finger = 0;
        Vec2 began;
        Vec2 at;
        std::string item;  ///< Empty if it is on none, or is no longer a tap.
        std::optional<std::size_t> list;
        bool has_strayed = false;
    };

    void place(Page& page);
    [[nodiscard]] const Item* highlighted(const Page& page, Device device) const;
    FormResult press_key(const Page& page, const Item& item, const UiEvent& event);
    FormResult point(const Page& page, const UiEvent& event);
    FormResult touch(const Page& page, Finger finger, Vec2 at);
    FormResult edit(const Page& page, const input::FieldEdit& edit);
    FormResult type_on_keyboard(const Item& item, const UiEvent& event);
    FormResult accept(const Item& item, const UiEvent& event);
    FormResult move_to(const Item& item);
    FormResult step_sideways(const Page& page, const Item& from, int by);

    std::string focus_;
    bool reveals_focus_ = true;  ///< Until the player scrolls.
    Scrolling scrolling_;
    std::optional<Press> press_;
    std::optional<OnScreenKeyboard> keyboard_;
    float phone_keyboard_top_ = std::numeric_limits<float>::infinity();
    Page drawn_;
};

/// The page's fields that are in full view, for a backend that edits them.
[[nodiscard]] std::vector<TextField> text_fields(const Page& drawn, const Canvas& canvas);

}  // namespace pacman::client
