#include "client/screens/ui/form.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/screens/ui/focus.hpp"
#include "client/screens/ui/widgets.hpp"

namespace pacman::client {
namespace {

/// A finger that goes further than this is dragging.
constexpr float tap_slop = 10;

const Item* item_at(const Page& page, Vec2 point) {
    const auto found = std::ranges::find_if(page.items, [&](const Item& item) {
        return item.enabled && visible_part(page, item).value_or(Rect{}).contains(point);
    });
    return found == page.items.end() ? nullptr : &*found;
}

/// Outside a field, the keys that play the game work the menus too.
Command menu_command(const UiEvent& event) {
    if (event.command != Command::None || !event.key) return event.command;
    return event.action == Action::Button ? Command::Accept : command_of(event.action);
}

FormResult choose(const Item& item, int step) {
    if (item.adjust) {
        item.adjust(step);
        return FormResult::Moved;
    }
    if (!item.activate) return FormResult::Ignored;
    item.activate();
    return FormResult::Chose;
}

/// A click or a tap by a choice's left arrow steps back, and one anywhere else steps on.
FormResult choose_at(const Item& item, Vec2 point) {
    const Rect value = value_box(item);
    const float along = point.x - value.left;
    return choose(item, along > -2 * gap && along < touch_target ? -1 : 1);
}

/// Calls `draw` for a drawing or an item, unless it is scrolled out of view.
template <typename Part, typename Draw>
void draw_clipped(Canvas& canvas, const Page& page, const Part& part, const Draw& draw) {
    const std::optional<std::size_t> list = part.list;
    if (!list) return draw();
    if (!part.box.intersects(page.lists[*list])) return;
    canvas.painter().clip(canvas.pixels(page.lists[*list]));
    draw();
    canvas.painter().clip(std::nullopt);
}

}  // namespace

const Item* Form::focused(const Page& page) const {
    const Item* item = item_named(page, focus_);
    return item != nullptr ? item : default_focus(page);
}

bool Form::is_typing(const Page& page) const {
    const Item* item = focused(page);
    return item != nullptr && item->text != nullptr;
}

void Form::focus(std::string id) {
    focus_ = std::move(id);
    reveals_focus_ = true;
    keyboard_.reset();
}

void Form::start_typing(std::string id, Device device) {
    focus(std::move(id));
    if (device == Device::Gamepad) keyboard_.emplace();
}

/// Scrolls the lists, and lifts the whole page if a phone's keyboard would cover the typing.
void Form::place(Page& page) {
    const Item* item = focused(page);
    scrolling_.apply(page, reveals_focus_ ? item : nullptr);
    if (item == nullptr || item->text == nullptr) return;
    const float lift = std::max(item->box.bottom() + gap - phone_keyboard_top_, 0.0F);
    for (Item& each : page.items) each.box.top -= lift;
    for (Drawing& each : page.drawings) each.box.top -= lift;
    for (Rect& each : page.lists) each.top -= lift;
}

FormResult Form::handle(Page page, const UiEvent& event) {
    if (event.released) return FormResult::Ignored;
    place(page);
    const Item* item = focused(page);
    if (!is_typing(page) || event.finger) keyboard_.reset();
    if (keyboard_) return type_on_keyboard(*item, event);
    if (event.command == Command::Back)
        return event.repeated ? FormResult::Ignored : FormResult::Back;
    if (item == nullptr) return FormResult::Ignored;
    if (event.field) return edit(page, *event.field);
    if (event.finger && event.pointer) return touch(page, *event.finger, *event.pointer);
    return event.pointer ? point(page, event) : press_key(page, *item, event);
}

FormResult Form::press_key(const Page& page, const Item& item, const UiEvent& event) {
    const bool typing = item.text != nullptr;
    reveals_focus_ = true;
    if (typing && event.device == Device::Keyboard && item.text->edit(event)) {
        focus_ = item.id;
        return FormResult::Typed;
    }
    if (!typing && event.shortcut && !event.repeated) {
        const auto hot = std::ranges::find(page.items, event.shortcut, &Item::hotkey);
        if (hot != page.items.end() && hot->enabled) return accept(*hot, event);
    }
    switch (typing ? event.command : menu_command(event)) {
        case Command::Up: return move_to(next_in_column(page, item, -1));
        case Command::Down: return move_to(next_in_column(page, item, 1));
        case Command::Previous:
        case Command::Next:
            move_to(next_item(page, item, event.command == Command::Next ? 1 : -1));
            if (is_typing(page)) focused(page)->text->select_all();
            return FormResult::Moved;
        case Command::Left: return step_sideways(page, item, -1);
        case Command::Right: return step_sideways(page, item, 1);
        case Command::Accept: return accept(item, event);
        default: return FormResult::Ignored;
    }
}

FormResult Form::accept(const Item& item, const UiEvent& event) {
    if (event.repeated) return FormResult::Ignored;
    focus_ = item.id;
    if (item.text == nullptr || event.device != Device::Gamepad) return choose(item, 1);
    keyboard_.emplace();
    return FormResult::Chose;
}

FormResult Form::type_on_keyboard(const Item& item, const UiEvent& event) {
    const OnScreenKeyboard::Result result = keyboard_->handle(event, *item.text);
    if (result == OnScreenKeyboard::Result::Typing) return FormResult::Typed;
    keyboard_.reset();
    return result == OnScreenKeyboard::Result::Done ? choose(item, 1) : FormResult::Moved;
}

FormResult Form::point(const Page& page, const UiEvent& event) {
    const Vec2 at = event.pointer.value_or(Vec2{});
    if (event.command == Command::Up || event.command == Command::Down) {
        const int by = event.command == Command::Up ? -1 : 1;
        const std::optional<std::size_t> list = list_at(page, at);
        reveals_focus_ = !list;
        if (!list) return move_to(next_item(page, *focused(page), by));
        scrolling_.scroll(*list, static_cast<float>(by) * touch_target);
        return FormResult::Ignored;
    }
    const Item* under = item_at(page, at);
    if (under == nullptr) return FormResult::Ignored;
    const bool clicked = event.command == Command::Accept;
    // Moving the mouse never moves the focus into or out of a text field; a click does.
    if (!clicked && (under->text != nullptr || is_typing(page))) return FormResult::Ignored;
    const bool moved = under != focused(page);
    focus_ = under->id;
    reveals_focus_ = under->text != nullptr;
    if (under->text != nullptr) under->text->click(at.x);
    if (!clicked || under->text != nullptr) return moved ? FormResult::Moved : FormResult::Ignored;
    return choose_at(*under, at);
}

FormResult Form::touch(const Page& page, Finger finger, Vec2 at) {
    if (finger.phase == Finger::Phase::Down) {
        const Item* under = scrolling_.grab() ? nullptr : item_at(page, at);
        press_ = {finger.id, at, at, under != nullptr ? under->id : "", list_at(page, at)};
        reveals_focus_ = false;
        return FormResult::Ignored;
    }
    if (!press_ || press_->finger != finger.id) return FormResult::Ignored;
    Press press = *std::exchange(press_, std::nullopt);
    if (std::hypot(at.x - press.began.x, at.y - press.began.y) > tap_slop) {
        press.has_strayed = true;
        press.item.clear();
    }
    if (press.has_strayed && press.list)
        scrolling_.drag(*press.list, std::exchange(press.at, at).y - at.y);
    if (finger.phase == Finger::Phase::Move) {
        press_ = std::move(press);
        return FormResult::Ignored;
    }
    scrolling_.release();
    // By name, since the page moves when a phone's keyboard closes under the finger.
    const Item* tapped = finger.phase == Finger::Phase::Up ? item_named(page, press.item) : nullptr;
    if (tapped == nullptr) return FormResult::Ignored;
    focus_ = tapped->id;
    reveals_focus_ = tapped->text != nullptr;
    return tapped->text != nullptr ? FormResult::Moved : choose_at(*tapped, press.began);
}

FormResult Form::edit(const Page& page, const input::FieldEdit& edit) {
    using enum input::FieldEdit::Action;
    const Item* item = item_named(page, edit.id);
    if (item == nullptr || item->text == nullptr) return FormResult::Ignored;
    if (edit.action == Blur) {
        if (focus_ == item->id) focus_.clear();
        return FormResult::Ignored;
    }
    focus(item->id);
    if (edit.action == Focus) return FormResult::Ignored;
    item->text->clear();
    item->text->insert(edit.text);
    return edit.action == Enter ? choose(*item, 1) : FormResult::Typed;
}

FormResult Form::move_to(const Item& item) {
    focus_ = item.id;
    return FormResult::Moved;
}

FormResult Form::step_sideways(const Page& page, const Item& from, int by) {
    if (from.adjust) {
        focus_ = from.id;
        return choose(from, by);
    }
    const Item* beside = next_in_row(page, from, by);
    return beside != nullptr ? move_to(*beside) : FormResult::Ignored;
}

/// For a finger: what it is pressing or typing in, or else the button that the page is for.
const Item* Form::highlighted(const Page& page, Device device) const {
    if (device != Device::Touch) return focused(page);
    if (const Item* item = press_ ? item_named(page, press_->item) : nullptr) {
        if (item->text == nullptr) return item;
    }
    if (const Item* item = item_named(page, focus_); item != nullptr && item->text != nullptr)
        return item;
    const Item* usual = default_focus(page);
    return usual != nullptr && usual->kind == Item::Kind::Button && !usual->is_aside ? usual
                                                                                     : nullptr;
}

void Form::draw(Canvas& canvas, Page page, Device device) {
    phone_keyboard_top_ = canvas.fit().keyboard_top;
    scrolling_.advance(canvas.seconds());
    place(page);
    for (const Drawing& each : page.drawings)
        draw_clipped(canvas, page, each, [&] { each.paint(canvas, each.box); });
    const Item* lit = highlighted(page, device);
    for (Item& item : page.items) {
        if (device == Device::Touch || device == Device::Gamepad) item.hotkey.reset();
        draw_clipped(canvas, page, item, [&] { draw_item(canvas, item, &item == lit); });
    }
    for (std::size_t list = 0; list < page.lists.size(); ++list)
        draw_scroll_bar(canvas, page, list);

    const Item* focus = focused(page);
    const Item* helped = device == Device::Touch ? item_named(page, focus_) : focus;
    if (page.foot.height > 0) {
        canvas.paragraph(helped != nullptr && !helped->help.empty() ? helped->help : page.hint,
                         page.foot, plain(12, ink::faint, Align::Centre));
    }
    const bool shows_keys = keyboard_ && is_typing(page);
    if (shows_keys) keyboard_->draw(canvas, *focus->text);
    page.focus = lit != nullptr ? lit->id : "";
    if (shows_keys) page.items.clear();
    drawn_ = std::move(page);
}

std::vector<TextField> text_fields(const Page& drawn, const Canvas& canvas) {
    std::vector<TextField> fields;
    for (const Item& item : drawn.items) {
        const float height = visible_part(drawn, item).value_or(Rect{}).height;
        if (item.text == nullptr || height < item.box.height - 1) continue;
        fields.push_back({.id = item.id,
                          .label = item.label.empty() ? item.value : item.label,
                          .box = canvas.pixels(value_box(item)),
                          .text = item.text->text(),
                          .secret = item.text->is_secret(),
                          .focused = item.id == drawn.focus});
    }
    return fields;
}

}  // namespace pacman::client
