#include "client/screens/room/touch_controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "client/screens/ui/widgets.hpp"
#include "client/view/mode_look.hpp"

namespace pacman::client {
namespace {

/// About 2 mm: more than a finger rolls during a tap.
constexpr float swipe_length = 12;
/// A finger keeps its direction until it goes this many times as far across it as along it.
constexpr float turn_bias = 1.25F;
constexpr float pad_dead_zone = 10;
/// A thumb that lands this near the pad or the action button has found it.
constexpr float thumb_reach = 10;
constexpr float corner_margin = 3;
constexpr float largest_pad = 168;
constexpr float action_button_size = 80;
constexpr std::size_t max_fingers = 10;
constexpr Colour control_fill{20, 21, 58};
constexpr Colour held_fill{64, 68, 170};

bool shows_pad(const Mode& mode, TouchPad setting) {
    if (setting != TouchPad::Auto) return setting == TouchPad::Always;
    return mode.info().steers_while_held || !look_for(mode).button_label().empty();
}

/// The direction of `way`, favouring the current one so that a diagonal does not flicker.
Action direction_along(Vec2 way, std::optional<Action> current) {
    const Action across = way.x < 0 ? Action::Left : Action::Right;
    const Action along = way.y < 0 ? Action::Up : Action::Down;
    const float x = std::abs(way.x) * (current == across ? turn_bias : 1);
    const float y = std::abs(way.y) * (current == along ? turn_bias : 1);
    return x > y ? across : along;
}

float distance_moved(Vec2 way) {
    return std::max(std::abs(way.x), std::abs(way.y));
}

bool is_near(std::optional<Rect> control, Vec2 at) {
    return control && inset(*control, -thumb_reach).contains(at);
}

std::vector<UiEvent> tap_events(Vec2 at, const TouchLayout& layout) {
    constexpr Device device = Device::Touch;
    const auto hits = [&](Rect box) { return inset(box, -corner_margin).contains(at); };
    if (hits(layout.menu)) return {{.device = device, .command = Command::Back}};
    if (hits(layout.pause)) return {{.device = device, .action = Action::Pause}};
    if (hits(layout.scores)) return {{.device = device, .action = Action::Scoreboard}};
    if (layout.chat && hits(*layout.chat)) return {{.device = device, .action = Action::Chat}};
    return {{.device = device, .command = Command::Accept, .action = Action::Button},
            {.device = device, .action = Action::Button, .released = true}};
}

/// A podium.
void draw_scores_icon(Canvas& canvas, Rect box) {
    Rect steps = centred(box, 22, 18);
    for (const float height : {12.0F, 18.0F, 8.0F}) {
        Rect step = cut_left(steps, 6, 2);
        canvas.fill(cut_bottom(step, height), ink::text);
    }
}

}  // namespace

TouchLayout::TouchLayout(Rect safe_area, const Mode& mode, TouchPad setting, bool has_seat,
                         bool has_chat)
    : safe(safe_area),
      pad_has_sides(look_for(mode).steers_sideways()),
      button_label(look_for(mode).button_label()) {
    Rect room = inset(safe, corner_margin);
    Rect top = cut_top(room, touch_target);
    menu = cut_left(top, touch_target);
    pause = cut_left(top, touch_target);
    if (has_chat) chat = cut_right(top, touch_target);
    scores = cut_right(top, touch_target);
    if (!has_seat) return;

    room = inset(room, gap);
    const float side = std::clamp(safe.height * 0.23F, 3 * touch_target, largest_pad);
    Rect foot = cut_bottom(room, side);
    if (shows_pad(mode, setting)) pad = cut_left(foot, pad_has_sides ? side : action_button_size);
    if (button_label.empty()) return;
    button = centred(cut_right(foot, action_button_size), action_button_size, action_button_size);
}

Viewport TouchLayout::viewport(float scale, float pixel_ratio) const {
    const auto pixels = [&](float width, float height) {
        return Vec2{width + corner_margin, height + corner_margin} * scale;
    };
    Viewport viewport{scaled_by(safe, scale), pixel_ratio,
                      pixels(pause.right() - safe.left, pause.bottom() - safe.top)};
    if (pad) viewport.bottom_left = pixels(pad->right() - safe.left, safe.bottom() - pad->top);
    if (button) {
        viewport.bottom_right = pixels(safe.right() - button->left, safe.bottom() - button->top);
    }
    return viewport;
}

std::string touch_instructions(const Mode& mode, TouchPad setting) {
    const bool holds = mode.info().steers_while_held;
    const char* steering = holds ? "Swipe and hold to move" : "Swipe anywhere to steer";
    if (shows_pad(mode, setting))
        steering = holds ? "Hold the pad to move" : "Swipe or use the pad to steer";
    const std::string_view label = look_for(mode).button_label();
    return label.empty() ? steering : fmt::format("{}, tap to {}", steering, label);
}

std::vector<UiEvent> TouchControls::map(const UiEvent& touch, const TouchLayout& layout) {
    using Role = Contact::Role;
    const auto [phase, id] = touch.finger.value();
    const Vec2 at = touch.pointer.value();
    std::vector<UiEvent> events;
    if (!contacts_.contains(id) && contacts_.size() == max_fingers) return events;
    Contact& contact = contacts_.try_emplace(id, Contact{.anchor = at}).first->second;
    if (phase == Finger::Phase::Down) {
        contact.anchor = at;
        contact.role = is_near(layout.pad, at) ? Role::Pad : Role::Tap;
        if (is_near(layout.button, at)) contact.role = Role::Button;
        hold(contact, contact.role == Role::Button ? std::optional(Action::Button) : std::nullopt,
             events);
    }
    if (phase != Finger::Phase::Cancel) move(contact, at, layout, events);
    if (phase == Finger::Phase::Down || phase == Finger::Phase::Move) return events;

    if (phase == Finger::Phase::Up && contact.role == Role::Tap)
        events = tap_events(contact.anchor, layout);
    hold(contact, std::nullopt, events);
    contacts_.erase(id);
    return events;
}

void TouchControls::move(Contact& contact, Vec2 to, const TouchLayout& layout,
                         std::vector<UiEvent>& events) {
    if (contact.role == Contact::Role::Button) return;
    if (contact.role == Contact::Role::Pad && layout.pad) {
        Vec2 way = to - layout.pad->centre();
        if (!layout.pad_has_sides) way.x = 0;
        std::optional<Action> pushed;
        if (distance_moved(way) >= pad_dead_zone) pushed = direction_along(way, contact.held);
        if (pushed != contact.held) hold(contact, pushed, events);
    } else if (distance_moved(to - contact.anchor) >= swipe_length) {
        contact.role = Contact::Role::Swipe;
        hold(contact, direction_along(to - std::exchange(contact.anchor, to), contact.held),
             events);
    }
}

void TouchControls::hold(Contact& contact, std::optional<Action> action,
                         std::vector<UiEvent>& events) {
    const std::optional<Action> before = std::exchange(contact.held, action);
    if (before && !is_held(*before))
        events.push_back({.device = Device::Touch, .action = before, .released = true});
    if (action) events.push_back({.device = Device::Touch, .action = action});
}

bool TouchControls::is_held(Action action) const {
    return std::ranges::any_of(contacts_,
                               [&](const auto& each) { return each.second.held == action; });
}

void TouchControls::draw_pad(Canvas& canvas, Rect pad, bool has_sides) const {
    const Vec2 size =
        has_sides ? Vec2{pad.width, pad.height} / 3 : Vec2{pad.width, (pad.height - gap) / 2};
    const Vec2 reach = (Vec2{pad.width, pad.height} - size) / 2;
    for (const auto& [action, direction] :
         {std::pair{Action::Up, Direction::Up}, std::pair{Action::Down, Direction::Down},
          std::pair{Action::Left, Direction::Left}, std::pair{Action::Right, Direction::Right}}) {
        if (!has_sides && is_horizontal(direction)) continue;
        const Vec2 step = to_vec2(step_x(direction), step_y(direction));
        const Vec2 middle = pad.centre() + Vec2{step.x * reach.x, step.y * reach.y};
        canvas.panel({middle - size / 2, size}, is_held(action) ? held_fill : control_fill);
        canvas.arrow(middle, 22, direction, is_held(action) ? ink::yellow : ink::text);
    }
}

void TouchControls::draw(Canvas& canvas, const TouchLayout& layout, bool paused) const {
    for (const Rect box : {layout.menu, layout.pause, layout.scores}) canvas.panel(box);
    draw_pause_icon(canvas, layout.pause, paused);
    draw_menu_icon(canvas, layout.menu);
    draw_scores_icon(canvas, layout.scores);
    if (layout.chat) {
        canvas.panel(*layout.chat);
        draw_chat_icon(canvas, *layout.chat);
    }
    draw_steering(canvas, layout);
}

void TouchControls::draw_steering(Canvas& canvas, const TouchLayout& layout) const {
    if (layout.pad) draw_pad(canvas, *layout.pad, layout.pad_has_sides);
    if (!layout.button) return;
    const Rect box = *layout.button;
    canvas.disc(box.centre(), box.width, ink::edge);
    canvas.disc(box.centre(), box.width - 3, is_held(Action::Button) ? held_fill : control_fill);
    canvas.text(layout.button_label, box, arcade(16, ink::yellow, Align::Centre));
}

void draw_pause_icon(Canvas& canvas, Rect box, bool paused) {
    if (paused) return canvas.arrow(box.centre() + Vec2{1, 0}, 22, Direction::Right, ink::text);
    Rect bars = centred(box, 15, 18);
    canvas.fill(cut_left(bars, 5), ink::text);
    canvas.fill(cut_right(bars, 5), ink::text);
}

}  // namespace pacman::client
