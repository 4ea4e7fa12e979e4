#pragma once

// Immediate-mode menus: a screen rebuilds its Page of Items for each frame and event, so it can
// never be out of step with the state behind it or the window's shape. A Form keeps the focus and
// the scrolling between them.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/ui/canvas.hpp"
#include "client/screens/ui/text_box.hpp"

namespace pacman::client {

using Paint = std::function<void(Canvas&, Rect)>;

/// Something that can take the focus.
struct Item {
    enum class Kind : std::uint8_t { Button, Key, Row, Choice, Switch, Field };

    Kind kind = Kind::Button;
    std::string id;  ///< Keeps the focus on it while items come and go.
    Rect box;
    std::string label;
    std::string value;  ///< Of a choice; for a field, what shows while it is empty.
    std::string help;   ///< Shown at the foot of the page while it has the focus.
    std::optional<Key> hotkey;
    std::function<void()> activate;
    /// Of a choice or a switch. Called with -1 or 1.
    std::function<void(int)> adjust;
    bool is_on = false;  ///< Of a switch.
    /// Of a field, which Enter activates.
    TextBox* text = nullptr;
    /// Custom drawing, over the rest of the item.
    Paint paint;
    /// A disabled item is shown, but cannot take the focus.
    bool enabled = true;
    /// It has the focus at first only if nothing else can.
    bool is_aside = false;
    /// Up and Down keep to its column.
    bool in_grid = false;
    /// Which of the page's lists it scrolls with.
    std::optional<std::size_t> list;
};

[[nodiscard]] Item button(std::string label, Rect box, std::function<void()> activate);
/// Appends a button that is yet to be given its box.
Item& add_button(std::vector<Item>& items, std::string label, std::string help,
                 std::function<void()> activate);
/// A button that is lettered as a key is, in the plain face.
[[nodiscard]] Item key_button(std::string label, Rect box, std::function<void()> activate = {});
/// A button with a picture in place of its name.
[[nodiscard]] Item icon_button(std::string name, Rect box, Paint icon,
                               std::function<void()> activate);
[[nodiscard]] Item choice(std::string label, std::string value, Rect box,
                          std::function<void(int)> adjust);
/// Looks like a choice, but its value is chosen on a page that it opens.
[[nodiscard]] Item opener(std::string label, std::string value, Rect box,
                          std::function<void()> open);
[[nodiscard]] Item on_off_switch(std::string label, bool& value, Rect box);
[[nodiscard]] Item field(std::string label, TextBox& text, Rect box,
                         std::function<void()> activate);
[[nodiscard]] Item list_row(std::string id, Rect box, Paint paint,
                            std::function<void()> activate = {});

/// Something that is only looked at.
struct Drawing {
    Rect box;
    Paint paint;
    std::optional<std::size_t> list;
};

struct Page {
    std::string title;              ///< For a screen reader.
    std::vector<Item> items;        ///< In the order that Up and Down go through them.
    std::vector<Drawing> drawings;  ///< Behind the items.
    std::vector<Rect> lists;        ///< What is listed scrolls within one of these.
    std::string focus;  ///< Until the player moves it; the first item if there is none such.
    std::string hint;   ///< In `foot`, when the focused item has no help.
    Rect foot;

    Item& add(Item item) { return items.emplace_back(std::move(item)); }
    void draw(Rect box, Paint paint) { drawings.push_back({box, std::move(paint)}); }
    /// Returns the room inside it.
    Rect add_panel(Rect box);
};

[[nodiscard]] Paint paint_line(std::string text, TextStyle style);
[[nodiscard]] Paint paint_paragraph(std::string text, TextStyle style);

/// Adds rows to a page, from the top of a box down. They scroll if the box cannot hold them.
class List {
public:
    List(Page& page, Rect box, float spacing = 0);

    [[nodiscard]] float width() const { return rest_.width; }
    /// The box of the next row.
    [[nodiscard]] Rect row(float height = touch_target) { return cut_top(rest_, height, spacing_); }
    Item& add(Item item);
    /// Gives the items their boxes, row by row. The first row's share its width if they are fewer.
    void add_grid(std::vector<Item> items, std::size_t columns);
    void draw(Rect box, Paint paint);
    /// A small heading over the rows that follow.
    void add_caption(std::string text);
    void add_paragraph(Canvas canvas, std::string text, TextStyle style);

private:
    Page& page_;
    std::size_t index_;
    Rect rest_;
    float spacing_;
};

/// The value `step` places from `current` in a list that wraps; the first if it is not listed.
template <typename Values, typename Value>
[[nodiscard]] auto cycled(const Values& values, const Value& current, int step) {
    const auto count = std::ssize(values);
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        if (values[i] == current) return values[(i + step + count) % count];
    }
    return values[0];
}

}  // namespace pacman::client
