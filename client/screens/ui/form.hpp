#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/screens/ui/key_grid.hpp"
#include "client/screens/ui/page.hpp"

namespace pacman::client {

/// What a gesture did to a page.
enum class Reaction : std::uint8_t { Ignored, Typed, Moved, Chose, Back };

/// The part of a menu that lasts from frame to frame: the focus, the scrolling and any typing.
class Form {
public:
    Reaction handle(Page page, const Gesture& gesture);
    void draw(Canvas& canvas, Page page);

    /// Null on a page with nothing enabled.
    [[nodiscard]] const Item* focused(const Page& page) const;
    /// Whether letters go into a field.
    [[nodiscard]] bool is_typing(const Page& page) const;
    /// With no id, back to the page's own choice.
    void focus(std::string id);
    /// Focuses a field, and brings up keys for a gamepad to type with.
    void start_typing(std::string id, Device device);

private:
    void scroll(Page& page);
    Reaction point(const Page& page, const Gesture& gesture);
    Reaction type_on_grid(const Item& item, const Gesture& gesture);
    Reaction accept(const Item& item, const Gesture& gesture);
    Reaction step(const Page& page, const Item& from, int by);
    Reaction sidestep(const Page& page, const Item& from, int by);

    std::string focus_;
    float scrolled_ = 0;
    std::optional<KeyGrid> grid_;
};

}  // namespace pacman::client
