#include "client/view/paint/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>

#include "client/view/paint/arcade_font.hpp"
#include "client/view/paint/raster.hpp"
#include "client/view/paint/shapes.hpp"
#include "client/view/paint/text_flow.hpp"

namespace pacman::client {
namespace {

constexpr float smallest_text = 8;
constexpr float plain_capital_height = 0.73F;  // Of the font's size.
constexpr float largest_plain_text = 512;
/// A larger picture is rasterised at this size and stretched.
constexpr int max_sprite_pixels = 500;
constexpr std::size_t max_cached_widths = 4096;

int plain_size(const TextStyle& style) {
    return static_cast<int>(std::clamp(std::round(style.size), smallest_text, largest_plain_text));
}

/// As a Font takes it: valid UTF-8, and no control characters.
std::string printable(std::string_view utf8) {
    std::string text;
    while (!utf8.empty()) text += to_utf8(take_letter(utf8));
    return text;
}

Bitmap columns_of(const Bitmap& whole, int left, int width) {
    Bitmap part(width, std::min(whole.height, Atlas::max_side));
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < width; ++x) part.at(x, y) = whole.at(left + x, y);
    }
    return part;
}

Rect grown(Rect area, float by) {
    return {area.left - by, area.top - by, area.width + 2 * by, area.height + 2 * by};
}

Rect on_whole_pixels(Rect area) {
    const Vec2 corner{std::round(area.left), std::round(area.top)};
    return {corner, Vec2{std::round(area.right()), std::round(area.bottom())} - corner};
}

/// Four corners with two straight pixels between them, to be stretched; solid if `edge` is 0.
void panel_art(Raster& raster, int edge) {
    raster.fill(ink::white, [&](Vec2 p) {
        const float outside = shape::box(p, {}, {1, 1}, 1 - raster.pixel());
        if (edge == 0) return outside;
        return std::max(outside, -outside - static_cast<float>(edge) * raster.pixel());
    });
}

}  // namespace

std::size_t Painter::SpriteHash::operator()(const SizedSprite& key) const {
    const auto& [picture, size] = key;
    const auto form = static_cast<std::size_t>(picture.variant) * (max_sprite_pixels + 1) + size;
    return std::hash<decltype(picture.draw)>{}(picture.draw) * 31 + form;
}

Painter::Painter(Graphics& graphics)
    : font_(graphics.font()), batch_(graphics), sprite_atlas_(graphics), text_atlas_(graphics) {}

Rect Painter::use_sprite(Sprite picture, int size, Filter filter) {
    batch_.use(sprite_atlas_.texture(), filter);
    const SizedSprite key{picture, std::clamp(size, 1, max_sprite_pixels)};
    if (const auto known = sprites_.find(key); known != sprites_.end()) return known->second;

    Raster raster(key.second);
    picture.draw(raster, picture.variant);
    std::optional<Rect> place = sprite_atlas_.add(raster.bitmap());
    if (!place) {
        // Starting again is also what drops the sizes that a resized window left behind.
        batch_.flush();
        sprite_atlas_.clear();
        sprites_.clear();
        place = sprite_atlas_.add(raster.bitmap());
    }
    return sprites_[key] = place.value();
}

const std::vector<Painter::TextStrip>& Painter::cached_line(std::string_view utf8, int size) {
    const TextOrder::View key{size, utf8};
    if (const auto known = lines_.find(key); known != lines_.end()) return known->second;

    const TextBitmap line = font_->render(printable(utf8), size, direction_of(utf8));
    std::vector<TextStrip> strips;
    const auto add_strips = [&] {
        strips.clear();
        for (int left = 0; left < line.bitmap.width; left += Atlas::max_side) {
            const int width = std::min(Atlas::max_side, line.bitmap.width - left);
            const std::optional<Rect> place = text_atlas_.add(columns_of(line.bitmap, left, width));
            if (!place) return false;
            strips.push_back({line.offset + to_vec2(left, 0), *place});
        }
        return true;
    };
    if (!add_strips()) {
        batch_.flush();
        text_atlas_.clear();
        lines_.clear();
        add_strips();
    }
    return lines_[SizedText(key)] = std::move(strips);
}

float Painter::cached_width(std::string_view utf8, int size) {
    const TextOrder::View key{size, utf8};
    if (const auto known = widths_.find(key); known != widths_.end()) return known->second;
    if (widths_.size() == max_cached_widths) widths_.clear();
    float width = 0;
    while (!utf8.empty()) width += font_->width_of(printable(take_run(utf8)), size);
    return widths_[SizedText(key)] = width;
}

void Painter::stretch_panel(Rect area, float radius, int edge, Colour colour) {
    if (colour.a == 0) return;
    const Rect from = use_sprite({panel_art, edge}, 2 * static_cast<int>(radius) + 2);
    const auto cuts = [radius](float start, float length) {
        return std::array{start, start + radius, start + length - radius, start + length};
    };
    const auto cell = [](const auto& xs, const auto& ys, int x, int y) {
        return Rect(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]);
    };
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) {
            if (edge != 0 && x == 1 && y == 1) continue;
            Rect source = cell(cuts(from.left, from.width), cuts(from.top, from.height), x, y);
            // Sampling the very middle keeps the corners' curves out of the straight parts.
            if (x == 1) source = {source.left + 1, source.top, 0, source.height};
            if (y == 1) source = {source.left, source.top + 1, source.width, 0};
            batch_.add(cell(cuts(area.left, area.width), cuts(area.top, area.height), x, y), source,
                       colour);
        }
    }
}

bool Painter::is_plain(const TextStyle& style) const {
    return style.face == Face::Plain && font_ != nullptr;
}

void Painter::write_plain(std::string_view utf8, Vec2 at, const TextStyle& style) {
    const int size = plain_size(style);
    at.y = std::round(at.y + static_cast<float>(size) * plain_capital_height / 2);
    batch_.use(text_atlas_.texture());
    while (!utf8.empty()) {
        const std::string_view run = take_run(utf8);
        if (run.empty()) continue;
        const Vec2 start{std::round(at.x), at.y};
        for (const auto& [offset, from] : cached_line(run, size)) {
            batch_.add({start + offset, {from.width, from.height}}, from, style.colour);
        }
        if (!utf8.empty()) at.x += cached_width(run, size);
    }
}

void Painter::write_arcade(std::string_view utf8, Vec2 at, const TextStyle& style) {
    const int scale = arcade_font::scale_for(style.size);
    const int side = arcade_font::cell * scale;
    const Vec2 size = to_vec2(side, side);
    at.y = std::round(at.y - static_cast<float>(arcade_font::capital_height * scale) / 2);
    while (!utf8.empty()) {
        const char32_t letter = take_letter(utf8);
        if (letter != U' ') {
            batch_.add({at, size}, use_sprite(arcade_font::sprite(letter), side), style.colour);
        }
        at.x += static_cast<float>(arcade_font::advance(letter) * scale);
    }
}

void Painter::fill(Rect area, Colour colour) {
    // With no texture, a large area costs a software renderer far less.
    batch_.use(nullptr);
    batch_.add(on_whole_pixels(area), {}, colour);
}

void Painter::panel(Rect area, float radius, Colour inside, Colour edge) {
    constexpr float max_radius = max_sprite_pixels / 2.0F - 1;
    area = on_whole_pixels(area);
    radius = std::floor(std::min({radius, area.width / 2, area.height / 2, max_radius}));
    radius = std::max(radius, 1.0F);
    stretch_panel(area, radius, 0, inside);
    stretch_panel(area, radius, std::max(1, static_cast<int>(std::lround(radius / 8))), edge);
}

void Painter::sprite(Sprite picture, Vec2 centre, float size, Colour tint) {
    size = std::max(std::round(size), 1.0F);

    const Rect to{centre.x - size / 2, centre.y - size / 2, size, size};
    const bool exact =
        to.left == std::floor(to.left) && to.top == std::floor(to.top) && size <= max_sprite_pixels;
    // Linear filtering is slow without a graphics card.
    const Rect from =
        use_sprite(picture, static_cast<int>(size), exact ? Filter::Nearest : Filter::Linear);
    // Between pixels, the picture spreads into its clear border.
    const float spread = exact ? 0 : 0.5F;
    batch_.add(grown(to, spread), grown(from, spread), tint);
}

float Painter::text(std::string_view utf8, Vec2 at, const TextStyle& style) {
    const float width = width_of(utf8, style);
    if (style.align == Align::Centre) at.x -= width / 2;
    if (style.align == Align::Right) at.x -= width;
    at.x = std::round(at.x);
    if (is_plain(style)) {
        write_plain(utf8, at, style);
    } else {
        write_arcade(utf8, at, style);
    }
    return width;
}

float Painter::width_of(std::string_view utf8, const TextStyle& style) {
    if (is_plain(style)) return cached_width(utf8, plain_size(style));
    int width = 0;
    while (!utf8.empty()) width += arcade_font::advance(take_letter(utf8));
    return static_cast<float>(width * arcade_font::scale_for(style.size));
}

std::vector<LetterEdges> Painter::letter_edges(std::string_view utf8, const TextStyle& style) {
    std::vector<LetterEdges> edges;
    if (is_plain(style)) {
        edges = font_->letter_edges(printable(utf8), plain_size(style), direction_of(utf8));
        if (!edges.empty()) return edges;
    }
    for (std::string_view rest = utf8; !rest.empty();) {
        static_cast<void>(take_letter(rest));
        edges.push_back({edges.empty() ? 0 : edges.back().trailing,
                         width_of(utf8.substr(0, utf8.size() - rest.size()), style)});
    }
    return edges;
}

std::string Painter::elided(std::string_view utf8, float width, const TextStyle& style) {
    return elide(utf8, width, [&](std::string_view part) { return width_of(part, style); });
}

std::vector<std::string> Painter::wrapped(std::string_view utf8, float width,
                                          const TextStyle& style) {
    return wrap(utf8, width, [&](std::string_view part) { return width_of(part, style); });
}

TextStyle Painter::fitted(std::string_view utf8, float width, TextStyle style) {
    while (style.size > smallest_text && width_of(utf8, style) > width) {
        const float smaller = is_plain(style) ? style.size * 0.85F : style.size - 8;
        style.size = std::max(smaller, smallest_text);
    }
    return style;
}

}  // namespace pacman::client
