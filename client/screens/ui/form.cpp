#include "client/screens/ui/form.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pacman::client {
namespace {

bool is_in_view(const Page& page, const Item& item) {
    constexpr float rounding = 0.5F;
    return !item.listed || (item.box.top > page.list.top - rounding &&
                            bottom_of(item.box) < bottom_of(page.list) + rounding);
}

/// Outside a field, the keys that play the game work the menus too.
Command menu_command(const Gesture& gesture) {
    if (gesture.command != Command::None || !gesture.key) return gesture.command;
    return gesture.action == Action::Button ? Command::Accept : command_of(gesture.action);
}

Reaction choose(const Item& item, int step) {
    if (item.adjust) {
        item.adjust(step);
        return Reaction::Moved;
    }
    if (!item.activate) return Reaction::Ignored;
    item.activate();
    return Reaction::Chose;
}

void draw_scroll_bar(Canvas& canvas, const Page& page) {
    float top = page.list.top;
    float bottom = bottom_of(page.list);
    for (const Item& item : page.items) {
        if (!item.listed) continue;
        top = std::min(top, item.box.top);
        bottom = std::max(bottom, bottom_of(item.box));
    }
    if (bottom - top <= page.list.height + 1) return;
    const float share = page.list.height / (bottom - top);
    canvas.fill({right_of(page.list) + 1, page.list.top + (page.list.top - top) * share, 2,
                 page.list.height * share},
                ink::faint);
}

}  // namespace

const Item* Form::focused(const Page& page) const {
    for (const std::string* id : {&focus_, &page.focus}) {
        const auto found = std::ranges::find(page.items, *id, &Item::id);
        if (found != page.items.end() && found->enabled) return &*found;
    }
    const auto first = std::ranges::find(page.items, true, &Item::enabled);
    return first == page.items.end() ? nullptr : &*first;
}

bool Form::is_typing(const Page& page) const {
    const Item* item = focused(page);
    return item != nullptr && item->text != nullptr;
}

void Form::focus(std::string id) {
    focus_ = std::move(id);
    grid_.reset();
}

void Form::start_typing(std::string id, Device device) {
    focus(std::move(id));
    if (device == Device::Gamepad) grid_.emplace();
}

/// Moves the list's rows to where they are shown, with the focused one in view.
void Form::scroll(Page& page) {
    float overhang = 0;
    for (const Item& item : page.items) {
        if (item.listed) overhang = std::max(overhang, bottom_of(item.box) - bottom_of(page.list));
    }
    if (const Item* item = focused(page); item != nullptr && item->listed) {
        scrolled_ = std::max(scrolled_, bottom_of(item->box) - bottom_of(page.list));
        scrolled_ = std::min(scrolled_, item->box.top - page.list.top);
    }
    scrolled_ = std::clamp(scrolled_, 0.0F, overhang);
    for (Item& item : page.items) item.box.top -= item.listed ? scrolled_ : 0;
}

Reaction Form::handle(Page page, const Gesture& gesture) {
    if (gesture.released) return Reaction::Ignored;
    scroll(page);
    const Item* item = focused(page);
    const bool typing = is_typing(page);
    if (!typing) grid_.reset();
    if (grid_) return type_on_grid(*item, gesture);
    if (gesture.command == Command::Back)
        return gesture.repeated ? Reaction::Ignored : Reaction::Back;
    if (item == nullptr) return Reaction::Ignored;
    if (gesture.pointer) return point(page, gesture);

    if (typing && gesture.device == Device::Keyboard && item->text->edit(gesture)) {
        focus_ = item->id;
        return Reaction::Typed;
    }
    if (!typing && gesture.key && !gesture.repeated) {
        const auto hot = std::ranges::find(page.items, gesture.key, &Item::hotkey);
        if (hot != page.items.end() && hot->enabled) return accept(*hot, gesture);
    }
    switch (typing ? gesture.command : menu_command(gesture)) {
        case Command::Up:
        case Command::Previous: return step(page, *item, -1);
        case Command::Down:
        case Command::Next: return step(page, *item, 1);
        case Command::Left: return sidestep(page, *item, -1);
        case Command::Right: return sidestep(page, *item, 1);
        case Command::Accept: return accept(*item, gesture);
        default: return Reaction::Ignored;
    }
}

Reaction Form::accept(const Item& item, const Gesture& gesture) {
    if (gesture.repeated) return Reaction::Ignored;
    focus_ = item.id;
    if (item.text == nullptr || gesture.device != Device::Gamepad) return choose(item, 1);
    grid_.emplace();
    return Reaction::Chose;
}

Reaction Form::type_on_grid(const Item& item, const Gesture& gesture) {
    const KeyGrid::Result result = grid_->handle(gesture, *item.text);
    if (result == KeyGrid::Result::Typing) return Reaction::Typed;
    grid_.reset();
    return result == KeyGrid::Result::Done ? choose(item, 1) : Reaction::Moved;
}

Reaction Form::point(const Page& page, const Gesture& gesture) {
    if (gesture.command == Command::Up || gesture.command == Command::Down) {
        return step(page, *focused(page), gesture.command == Command::Up ? -1 : 1);
    }
    const auto under = std::ranges::find_if(page.items, [&](const Item& item) {
        return item.enabled && is_in_view(page, item) && item.box.contains(*gesture.pointer);
    });
    if (under == page.items.end()) return Reaction::Ignored;
    const bool clicked = gesture.command == Command::Accept;
    // A nudge of the mouse must neither take the keys from a field nor give them to one.
    if (!clicked && (under->text != nullptr || is_typing(page))) return Reaction::Ignored;
    const bool moved = &*under != focused(page);
    focus_ = under->id;
    if (!clicked || under->text != nullptr) return moved ? Reaction::Moved : Reaction::Ignored;
    const Box value = value_box(*under);
    const float along = (gesture.pointer->x - value.left) / value.width;
    return choose(*under, along > -0.1F && along < 0.35F ? -1 : 1);
}

Reaction Form::step(const Page& page, const Item& from, int by) {
    const auto count = std::ssize(page.items);
    auto at = &from - page.items.data();
    do {
        at = (at + by + count) % count;
    } while (!page.items[at].enabled);
    focus_ = page.items[at].id;
    return Reaction::Moved;
}

Reaction Form::sidestep(const Page& page, const Item& from, int by) {
    if (from.adjust) {
        focus_ = from.id;
        return choose(from, by);
    }
    const auto beside = &from - page.items.data() + by;
    if (beside < 0 || beside >= std::ssize(page.items)) return Reaction::Ignored;
    const bool in_line = std::abs(page.items[beside].box.top - from.box.top) < from.box.height / 2;
    return in_line ? step(page, from, by) : Reaction::Ignored;
}

void Form::draw(Canvas& canvas, Page page) {
    scroll(page);
    const Item* focus = focused(page);
    for (const Item& item : page.items) {
        if (is_in_view(page, item)) draw_item(canvas, item, &item == focus);
    }
    draw_scroll_bar(canvas, page);
    canvas.text(focus != nullptr && !focus->help.empty() ? focus->help : page.hint,
                {page_middle, page_height - 14}, plain(12, ink::faint, Align::Centre), 624);
    if (grid_ && is_typing(page)) grid_->draw(canvas, *focus->text);
}

}  // namespace pacman::client
