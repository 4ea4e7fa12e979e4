#include "client/screens/app/screen.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app/app.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr float page_margin = 8;
constexpr float card_padding = 12;
constexpr float card_title_height = 36;

const char* menu_hint(const Page& page, Device device) {
    if (device == Device::Touch) {
        for (std::size_t list = 0; list < page.lists.size(); ++list) {
            if (overflows(page, list)) return "Tap to choose  ·  Drag to scroll";
        }
        return "Tap to choose";
    }
    if (device == Device::Mouse) return "Click to choose  ·  Right-click to go back";
    return device == Device::Gamepad ? "Press A to choose  ·  B to go back"
                                     : "Press Enter to choose  ·  Esc to go back";
}

}  // namespace

bool Screen::is_on_top() const {
    return &app_.top() == this;
}

void Menu::handle(const UiEvent& event) {
    const FormResult result = form_.handle(page(), event);
    if (result == FormResult::Moved) app_.play(Sound::MenuMove);
    if (result == FormResult::Chose) app_.play(Sound::MenuSelect);
    if (result != FormResult::Back) return;
    app_.play(Sound::MenuBack);
    back();
}

void Menu::draw(Canvas& canvas) {
    canvas.dim(menu_shade);
    Page shown = page();
    // Covers the match's own notes, which are where the hint goes.
    Rect edges = canvas.edges();
    canvas.fill(cut_bottom(edges, edges.bottom() - shown.foot.top), ink::black);
    if (shown.hint.empty()) shown.hint = menu_hint(shown, app_.device());
    form_.draw(canvas, std::move(shown), app_.device());
}

std::string Menu::description() const {
    const Page& page = form_.drawn();
    const auto item = std::ranges::find(page.items, page.focus, &Item::id);
    if (item == page.items.end()) return page.title;
    const char* state = item->is_on ? "On" : "Off";
    return joined({page.title, item->label.empty() ? item->id : item->label,
                   item->kind == Item::Kind::Switch ? state : item->value},
                  ". ");
}

void Menu::back() {
    app_.close();
}

Rect Menu::frame(Page& page, Vec2 largest) const {
    Rect room = inset(app_.fit().safe, page_margin, 4);
    // Two lines where they are short, and none where a browser's bars leave little height.
    const float foot = room.width < 600 ? 33 : 17;
    page.foot = cut_bottom(room, room.height < 300 ? 0 : foot, 4);
    cut_top(room, 4, 0);
    return centred(room, largest.x, largest.y);
}

Rect Menu::add_heading(Page& page, std::string title, Vec2 largest) {
    page.title = title;
    // On a phone, Back is always in the same corner.
    if (app_.fit().safe.width < largest.x && app_.fit().is_upright())
        largest.y = app_.fit().safe.height;
    Rect room = frame(page, largest);
    Rect top = cut_top(room, touch_target);
    page.add(icon_button("BACK", cut_left(top, touch_target), draw_back_icon, [this] { back(); }))
        .is_aside = true;
    cut_right(top, touch_target);
    page.draw(top, [title = std::move(title)](Canvas& canvas, Rect box) {
        draw_heading(canvas, box, title);
    });
    return room;
}

Rect Menu::add_card(Page& page, Paint title, Vec2 size) const {
    Rect room =
        frame(page, size + Vec2{0, card_title_height + gap} + Vec2{card_padding, card_padding} * 2);
    page.add_panel(room);
    room = inset(room, card_padding);
    page.draw(cut_top(room, card_title_height), std::move(title));
    return room;
}

Rect Menu::add_card(Page& page, std::string title, Vec2 size) const {
    page.title = title;
    return add_card(page, paint_line(std::move(title), arcade(24, ink::yellow, Align::Centre)),
                    size);
}

float Menu::card_width(float wanted) const {
    return std::min(wanted, app_.fit().safe.width - 2 * (page_margin + card_padding));
}

Page Menu::options_page(std::string title, const std::string& text, float width,
                        std::vector<Item> buttons, std::size_t columns) const {
    const TextStyle style = plain(14, ink::text, Align::Centre);
    width = card_width(width);
    const float text_height = app_.canvas().height_of(text, width - 2 * item_padding, style);
    const float buttons_height = height_of_rows((buttons.size() + columns - 1) / columns);
    Page page;
    Rect room = add_card(page, std::move(title), {width, text_height + 3 * gap + buttons_height});
    const Rect grid = cut_bottom(room, buttons_height);
    List(page, room).add_paragraph(app_.canvas(), text, style);
    List(page, grid, gap).add_grid(std::move(buttons), columns);
    return page;
}

std::function<void()> Menu::closing(std::function<void()> act) {
    return [this, act = std::move(act)] {
        app_.close(*this);
        act();
    };
}

}  // namespace pacman::client
