#include "client/screens/ui/canvas.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "client/view/sprites.hpp"

namespace pacman::client {
namespace {

constexpr float corner_radius = 8;

/// A picture on whole pixels is crisp, and cheap to draw in software.
Vec2 snapped(Vec2 centre, float size) {
    const float half = std::round(size) / 2;
    return {std::round(centre.x - half) + half, std::round(centre.y - half) + half};
}

/// Units grow by halves in a large window, which keeps arcade letters on whole pixels. They shrink
/// only in a window that is smaller than any phone.
float zoom_for(Vec2 css_size) {
    const float longer = std::max(css_size.x, css_size.y);
    const float shorter = std::min(css_size.x, css_size.y);
    const float larger = std::floor(2 * std::min(longer / 800, shorter / 480)) / 2;
    return larger > 1 ? larger : std::clamp(std::min(longer / 440, shorter / 240), 0.01F, 1.0F);
}

}  // namespace

TextStyle plain(float size, Colour colour, Align align) {
    return {Face::Plain, size, colour, align};
}

TextStyle arcade(float size, Colour colour, Align align) {
    return {Face::Arcade, size, colour, align};
}

PageFit::PageFit(const Graphics& graphics)
    : scale(graphics.pixel_ratio() * zoom_for(graphics.size() / graphics.pixel_ratio())),
      edges({}, to_page(graphics.size())),
      safe(to_page(graphics.safe_area())),
      keyboard_top(edges.bottom() - graphics.keyboard_height() / scale) {}

float Canvas::cycle(double per_second) const {
    return static_cast<float>(std::fmod(seconds_ * per_second, 1.0));
}

TextStyle Canvas::scaled(TextStyle style) const {
    style.size = pixels(style.size);
    return style;
}

void Canvas::dim(float opacity) {
    painter_.fill(window(), faded(ink::black, opacity));
}

void Canvas::fill(Rect box, Colour colour) {
    painter_.fill(pixels(box), colour);
}

void Canvas::panel(Rect box, Colour inside, Colour edge) {
    painter_.panel(pixels(box), pixels(std::min(corner_radius, box.height / 3)), inside, edge);
}

float Canvas::text(std::string_view utf8, Vec2 at, TextStyle style, float room) {
    style = scaled(style);
    if (style.face == Face::Arcade) style = painter_.fitted(utf8, pixels(room), style);
    return painter_.text(painter_.elided(utf8, pixels(room), style), pixels(at), style) /
           fit_.scale;
}

float Canvas::text(std::string_view utf8, Rect box, TextStyle style) {
    const Vec2 side = style.align == Align::Left ? left_of(box) : right_of(box);
    return text(utf8, style.align == Align::Centre ? box.centre() : side, style, box.width);
}

float Canvas::width_of(std::string_view utf8, TextStyle style) {
    return painter_.width_of(utf8, scaled(style)) / fit_.scale;
}

std::vector<LetterEdges> Canvas::letter_edges(std::string_view utf8, TextStyle style) {
    std::vector<LetterEdges> edges = painter_.letter_edges(utf8, scaled(style));
    for (auto& [leading, trailing] : edges) {
        leading /= fit_.scale;
        trailing /= fit_.scale;
    }
    return edges;
}

std::vector<std::string> Canvas::wrapped(std::string_view utf8, float room, TextStyle style) {
    std::vector<std::string> lines;
    while (!utf8.empty()) {
        const std::size_t end = std::min(utf8.find('\n'), utf8.size());
        for (std::string& line :
             painter_.wrapped(utf8.substr(0, end), pixels(room), scaled(style))) {
            lines.push_back(std::move(line));
        }
        utf8.remove_prefix(std::min(end + 1, utf8.size()));
    }
    return lines;
}

float Canvas::height_of(std::string_view utf8, float room, TextStyle style) {
    return static_cast<float>(wrapped(utf8, room, style).size()) * style.size * line_pitch;
}

void Canvas::paragraph(std::string_view utf8, Rect box, TextStyle style) {
    const float pitch = style.size * line_pitch;
    const auto most = static_cast<std::size_t>(std::max((box.height + 1) / pitch, 1.0F));
    std::vector<std::string> lines = wrapped(utf8, box.width, style);
    if (lines.size() > most) {
        lines[most - 1] = fmt::format("{} {}", lines[most - 1], lines[most]);
        lines.resize(most);
    }
    box = centred(box, box.width, pitch * static_cast<float>(lines.size()));
    for (const std::string& line : lines) text(line, cut_top(box, pitch, 0), style);
}

void Canvas::pacman(Vec2 centre, float size, Colour colour, bool chomping) {
    PacManPose pose{.colour = colour};
    if (chomping) pose.mouth = 0.15F + 0.85F * std::abs(2 * cycle(2.5) - 1);
    draw_pacman(painter_, snapped(pixels(centre), pixels(size)), pixels(size), pose);
}

void Canvas::seat(Vec2 centre, float size, SeatId seat) {
    const Colour colour = seat_colour(seat, appearance());
    if (!is_ghost_seat(seat)) return pacman(centre, size, colour);
    const auto persona = static_cast<Persona>(index_of(seat) - seats_per_side);
    draw_ghost(painter_, snapped(pixels(centre), pixels(size)), pixels(size),
               {.colour = colour, .persona = persona, .stride = cycle(2)});
}

void Canvas::arrow(Vec2 centre, float size, Direction pointing, Colour colour) {
    draw_arrow(painter_, snapped(pixels(centre), pixels(size)), pixels(size), pointing, colour);
}

void Canvas::disc(Vec2 centre, float size, Colour colour) {
    draw_disc(painter_, snapped(pixels(centre), pixels(size)), pixels(size), colour);
}

}  // namespace pacman::client
