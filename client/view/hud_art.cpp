#include "client/view/hud_art.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include <fmt/core.h>

namespace pacman::client {
namespace {

// Pixels at a scale of 1.
constexpr float entry_padding = 5;
constexpr float label_line = 10;
constexpr float label_size = 11.8F;
constexpr float value_line = 27;

constexpr float icon_size = 15;

/// In CSS pixels.
constexpr float least_label_size = 8;
constexpr const char* high_score_label = "HIGH SCORE";

constexpr int most_pips = 5;
constexpr std::size_t max_note_lines = 3;
constexpr Milliseconds slow_ping{150};

/// The arcade face comes in steps of 8 pixels, and a replay's slightly smaller picture should not
/// drop to the least of them.
float value_size(float scale) {
    return std::max(17.5F * scale, scale > 0.8F ? 16.0F : 8.0F);
}

TextStyle note_style(float scale) {
    return {Face::Plain, 12 * scale, mixed(ink::faint, ink::text, 0.5F), Align::Centre};
}

/// Even, and placed on a whole pixel, so that it is sharp.
float even_pixels(float size) {
    return 2 * std::round(size / 2);
}

/// Ends at `right`, and returns the width that it took.
float draw_tally(Painter& painter, RoundTally tally, Vec2 right, Colour colour, float scale) {
    if (tally.needed > most_pips) {
        return painter.text(fmt::format("{}/{}", tally.won, tally.needed), right,
                            {Face::Arcade, 8 * scale, colour, Align::Right});
    }
    const float size = even_pixels((tally.needed > 3 ? 6.0F : 10.0F) * scale);
    const float pitch = size + std::round(scale);
    for (int pip = 0; pip < tally.needed; ++pip) {
        const float before_right = static_cast<float>(tally.needed - 1 - pip) * pitch + size / 2;
        const Vec2 centre{std::round(right.x) - before_right, std::round(right.y)};
        draw_disc(painter, centre, size, faded(colour, pip < tally.won ? 1 : 0.22F));
    }
    return static_cast<float>(tally.needed) * pitch;
}

void draw_seat(const Frame& frame, const ModeLook& look, SeatId seat, Rect entry, float scale) {
    Painter& painter = frame.painter;
    const Colour own = seat_colour(seat, frame.appearance());
    const std::optional<ActorIndex> actor = actor_of(frame.world(), seat);
    const bool yours = actor && frame.scene.is_local(*actor);
    if (yours) painter.panel(entry, 6 * scale, faded(own, 0.1F), faded(own, 0.7F));
    const bool person = frame.world().seats[seat].driver == Driver::Person;
    const Colour colour = faded(own, person ? 1 : 0.8F);

    const float left = std::round(entry.left + entry_padding * scale);
    const float width = entry.width - (yours ? 2.0F : 1.0F) * entry_padding * scale;
    const float icon = even_pixels(12 * scale);
    const float name_y = std::round(entry.top + label_line * scale);
    draw_seat_icon(painter, frame.world(), seat, {left + icon / 2, name_y}, icon);
    const float indent = icon + 3 * scale;
    const TextStyle name{Face::Plain, 12 * scale, colour};
    std::string label = seat_label(frame.names, seat);
    // Cutting the computer's name short would lose the word that matters.
    if (frame.names[seat].empty() && painter.width_of(label, name) > width - indent)
        label = "(bot)";
    painter.text(painter.elided(label, width - indent, name), {left + indent, name_y}, name);

    const std::string value = look.seat_score(frame, seat);
    const float value_y = entry.top + value_line * scale;
    const float room = width - draw_tally(painter, look.round_tally(frame, seat),
                                          {left + width, value_y}, own, scale);
    painter.text(value, {left, value_y},
                 painter.fitted(value, room, {Face::Arcade, value_size(scale), colour}));
}

void draw_hud_entry(const Frame& frame, const HudEntry& entry, const TextStyle& label, Rect box,
                    float scale) {
    Painter& painter = frame.painter;
    const float left = box.left + entry_padding * scale;
    const float right = box.right();
    painter.text(entry.label, {left, box.top + label_line * scale}, label);

    Vec2 at{left, std::round(box.top + value_line * scale)};
    const TextStyle style{Face::Arcade, value_size(scale), entry.colour};
    if (!entry.value.empty()) {
        at.x += painter.text(entry.value, at, painter.fitted(entry.value, right - left, style));
        at.x += 4 * scale;
    }
    const float size = even_pixels(icon_size * scale);
    const auto next_icon = [&] {
        const Vec2 centre{std::round(at.x) + size / 2, at.y};
        at.x += size + 2 * scale;
        return centre;
    };
    const Colour colour = seat_colour(pacman_seat(0), frame.appearance());
    for (int i = 0; i < entry.pacmen && at.x + size <= right; ++i) {
        draw_pacman(painter, next_icon(), size, {colour, Direction::Left});
    }
    for (const Fruit fruit : entry.fruit) {
        if (at.x + size <= right) draw_fruit(painter, next_icon(), size, fruit);
    }
}

HudEntry ping_entry(Milliseconds ping, bool poor) {
    const Colour fair = ping < slow_ping ? ink::green : ink::yellow;
    // While reconnecting there is none to show.
    if (poor && ping == Milliseconds::zero()) return {"PING", "--", ink::red};
    const long whole = std::max(1L, std::lround(ping.count()));
    return {"PING", fmt::format("{} MS", whole), poor ? ink::red : fair};
}

}  // namespace

BoundedList<SeatId, max_seats> scoring_seats(const World& world) {
    BoundedList<SeatId, max_seats> seats;
    for (const SeatId seat : all_seats) {
        const Driver driver = world.seats[seat].driver;
        if (driver == Driver::Person || driver == Driver::Bot) seats.push_back(seat);
    }
    return seats;
}

std::vector<std::string> note_lines(Painter& painter, const Viewport& viewport, const Hud& hud) {
    const TextStyle style = note_style(scale_of(viewport));
    const float width = viewport.area.width * 0.96F;
    std::vector<std::string> lines;
    for (const std::string& note : hud.notes) {
        const std::string longer =
            lines.empty() ? "" : fmt::format("{}   |   {}", lines.back(), note);
        if (!lines.empty() && painter.width_of(longer, style) <= width) {
            lines.back() = longer;
        } else {
            for (std::string& line : painter.wrapped(note, width, style)) {
                lines.push_back(std::move(line));
            }
        }
    }
    lines.resize(std::min(lines.size(), max_note_lines));
    return lines;
}

void draw_notes(Painter& painter, const MatchLayout& layout,
                const std::vector<std::string>& lines) {
    const float pitch = note_height * layout.scale;
    Vec2 at{layout.notes.left + layout.notes.width / 2, layout.notes.top + pitch / 2};
    for (const std::string& line : lines) {
        painter.text(line, at, note_style(layout.scale));
        at.y += pitch;
    }
}

void draw_seat_icon(Painter& painter, const World& world, SeatId seat, Vec2 centre, float size) {
    const auto index = actor_of(world, seat);
    if (!index) return;
    const Actor& actor = world.actors[*index];
    const Colour colour = seat_colour(seat, painter.appearance());
    if (actor.kind == ActorKind::PacMan) {
        draw_pacman(painter, centre, size, {colour});
    } else {
        draw_ghost(painter, centre, size, {colour, actor.persona});
    }
}

void draw_seats(const Frame& frame, const ModeLook& look, const MatchLayout& layout) {
    const auto playing = scoring_seats(frame.world());
    for (std::size_t i = 0; i < playing.size(); ++i) {
        draw_seat(frame, look, playing[i], layout.seats.cell(static_cast<int>(i)), layout.scale);
    }
}

std::vector<HudEntry> all_hud_entries(const Frame& frame, const ModeLook& look) {
    const Hud& hud = frame.hud;
    std::vector<HudEntry> entries = look.hud_entries(frame);
    if (look.shows_high_score()) {
        int best = hud.high_score;
        for (const Seat& seat : frame.world().seats.values) best = std::max(best, seat.score);
        entries.insert(entries.begin(), {high_score_label, std::to_string(best)});
    }
    if (hud.ping) entries.push_back(ping_entry(*hud.ping, hud.poor_link));
    return entries;
}

void draw_hud_entries(const Frame& frame, std::vector<HudEntry> entries,
                      const MatchLayout& layout) {
    // The longest label sets the size of all, down to the least that can be read.
    Painter& painter = frame.painter;
    const float room = layout.hud_entries.first.width - entry_padding * layout.scale;
    const TextStyle least{Face::Arcade, least_label_size * std::round(frame.pixel_ratio)};
    TextStyle label{Face::Arcade, label_size * layout.scale, ink::faint};
    for (HudEntry& entry : entries) {
        if (entry.label == high_score_label && painter.width_of(entry.label, least) > room)
            entry.label = "BEST";
        label = painter.fitted(entry.label, room, label);
    }
    label.size = std::max(label.size, least.size);
    int index = 0;
    for (const HudEntry& entry : entries) {
        draw_hud_entry(frame, entry, label, layout.hud_entries.cell(index++), layout.scale);
    }
}

}  // namespace pacman::client
