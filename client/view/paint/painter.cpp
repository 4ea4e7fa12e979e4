#include "client/view/paint/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <set>

#include "client/view/paint/arcade_font.hpp"
#include "client/view/paint/atlas.hpp"
#include "client/view/paint/batch.hpp"
#include "client/view/paint/plain_font.hpp"
#include "client/view/paint/raster.hpp"
#include "client/view/paint/shapes.hpp"
#include "client/view/paint/text_flow.hpp"

namespace pacman::client {
namespace {

constexpr float smallest_text = 8;
constexpr float plain_capital_height = 0.73F;  // Of the font's size.
/// SFML keeps a texture for each size of a font for ever, and resizing the window uses many.
constexpr std::size_t max_plain_sizes = 32;

sf::FloatRect grown(sf::FloatRect area, float by) {
    return {area.left - by, area.top - by, area.width + 2 * by, area.height + 2 * by};
}

sf::FloatRect on_whole_pixels(sf::FloatRect area) {
    const sf::Vector2f corner{std::round(area.left), std::round(area.top)};
    return {corner,
            sf::Vector2f(std::round(area.left + area.width), std::round(area.top + area.height)) -
                corner};
}

/// Four corners with two straight pixels between them, to be stretched; solid if `edge` is 0.
void panel_art(Raster& raster, int edge) {
    raster.fill(sf::Color::White, [&](sf::Vector2f p) {
        const float outside = shape::box(p, {}, {1, 1}, 1 - raster.pixel());
        if (edge == 0) return outside;
        return std::max(outside, -outside - static_cast<float>(edge) * raster.pixel());
    });
}

}  // namespace

struct Painter::Parts {
    Appearance appearance;
    Atlas atlas;
    Batch batch;
    std::optional<sf::Font> font = load_plain_font();
    std::set<unsigned> font_sizes;

    /// `smooth` is for a picture that does not lie pixel on pixel. It is slow in software.
    sf::FloatRect use_stamp(Stamp picture, int size, bool smooth = false) {
        if (smooth != atlas.texture().isSmooth()) {
            batch.flush();
            atlas.set_smooth(smooth);
        }
        batch.use(&atlas.texture(), Batch::Alpha::Premultiplied);
        if (const auto place = atlas.find(picture, size)) return *place;
        batch.flush();
        atlas.clear();
        return *atlas.find(picture, size);
    }

    void stretch_panel(sf::FloatRect area, float radius, int edge, sf::Color colour) {
        if (colour.a == 0) return;
        const sf::FloatRect from = use_stamp({panel_art, edge}, 2 * static_cast<int>(radius) + 2);
        const auto cuts = [radius](float start, float length) {
            return std::array{start, start + radius, start + length - radius, start + length};
        };
        const auto cell = [](const auto& xs, const auto& ys, int x, int y) {
            return sf::FloatRect(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]);
        };
        for (int y = 0; y < 3; ++y) {
            for (int x = 0; x < 3; ++x) {
                if (edge != 0 && x == 1 && y == 1) continue;
                sf::FloatRect source =
                    cell(cuts(from.left, from.width), cuts(from.top, from.height), x, y);
                // Sampling the very middle keeps the corners' curves out of the straight parts.
                if (x == 1) source = {source.left + 1, source.top, 0, source.height};
                if (y == 1) source = {source.left, source.top + 1, source.width, 0};
                batch.add(cell(cuts(area.left, area.width), cuts(area.top, area.height), x, y),
                          source, colour);
            }
        }
    }

    [[nodiscard]] bool is_plain(const TextStyle& style) const {
        return style.face == Face::Plain && font;
    }

    unsigned plain_size(const TextStyle& style) {
        const auto size = static_cast<unsigned>(std::max(std::round(style.size), smallest_text));
        font_sizes.insert(size);
        return size;
    }

    LetterWidth letter_width(const TextStyle& style) {
        if (is_plain(style)) {
            return [this, size = plain_size(style)](char32_t letter) {
                return std::round(font->getGlyph(letter, size, false).advance);
            };
        }
        return [scale = arcade_font::scale_for(style.size)](char32_t letter) {
            return static_cast<float>(arcade_font::advance(letter) * scale);
        };
    }

    void write_plain(std::string_view utf8, sf::Vector2f at, const TextStyle& style) {
        const unsigned size = plain_size(style);
        at.y = std::round(at.y + static_cast<float>(size) * plain_capital_height / 2);
        batch.use(&font->getTexture(size), Batch::Alpha::Straight);
        while (!utf8.empty()) {
            const sf::Glyph& glyph = font->getGlyph(take_letter(utf8), size, false);
            const sf::FloatRect from(glyph.textureRect);
            batch.add({at.x + std::round(glyph.bounds.left), at.y + std::round(glyph.bounds.top),
                       from.width, from.height},
                      from, style.colour);
            at.x += std::round(glyph.advance);
        }
    }

    void write_arcade(std::string_view utf8, sf::Vector2f at, const TextStyle& style) {
        const int scale = arcade_font::scale_for(style.size);
        const int side = arcade_font::cell * scale;
        const sf::Vector2f size(sf::Vector2i(side, side));
        at.y = std::round(at.y - static_cast<float>(arcade_font::capital_height * scale) / 2);
        while (!utf8.empty()) {
            const char32_t letter = take_letter(utf8);
            if (letter != U' ') {
                batch.add({at, size}, use_stamp(arcade_font::stamp(letter), side), style.colour);
            }
            at.x += static_cast<float>(arcade_font::advance(letter) * scale);
        }
    }
};

Painter::Painter() : parts_(std::make_unique<Parts>()) {}
Painter::~Painter() = default;

void Painter::begin(sf::RenderTarget& target, const Appearance& appearance) {
    parts_->appearance = appearance;
    parts_->batch.begin(target);
    if (parts_->font_sizes.size() > max_plain_sizes) {
        parts_->font = load_plain_font();
        parts_->font_sizes.clear();
    }
}

void Painter::flush() {
    parts_->batch.flush();
}

const Appearance& Painter::appearance() const {
    return parts_->appearance;
}

void Painter::clip(std::optional<sf::FloatRect> area) {
    parts_->batch.clip(area);
}

void Painter::fill(sf::FloatRect area, sf::Color colour) {
    // With no texture, a large area costs a software renderer far less.
    parts_->batch.use(nullptr, Batch::Alpha::Straight);
    parts_->batch.add(on_whole_pixels(area), {}, colour);
}

void Painter::line(sf::Vector2f from, sf::Vector2f to, float width, sf::Color colour) {
    if (from == to) return;
    const sf::Vector2f along = to - from;
    const sf::Vector2f side = sf::Vector2f(-along.y, along.x) * (width / 2 / shape::length(along));
    parts_->batch.add({from + side, to + side, to - side, from - side}, colour);
}

void Painter::panel(sf::FloatRect area, float radius, sf::Color inside, sf::Color edge) {
    constexpr float max_radius = Atlas::max_stamp_pixels / 2.0F - 1;
    area = on_whole_pixels(area);
    radius = std::floor(std::min({radius, area.width / 2, area.height / 2, max_radius}));
    radius = std::max(radius, 1.0F);
    parts_->stretch_panel(area, radius, 0, inside);
    parts_->stretch_panel(area, radius, std::max(1, static_cast<int>(std::lround(radius / 8))),
                          edge);
}

void Painter::stamp(Stamp picture, sf::Vector2f centre, float size, sf::Color tint) {
    size = std::max(std::round(size), 1.0F);

    const sf::FloatRect to{centre.x - size / 2, centre.y - size / 2, size, size};
    const bool exact = to.left == std::floor(to.left) && to.top == std::floor(to.top) &&
                       size <= Atlas::max_stamp_pixels;
    const sf::FloatRect from = parts_->use_stamp(picture, static_cast<int>(size), !exact);
    // Between pixels, the picture spreads into its clear border.
    const float spread = exact ? 0 : 0.5F;
    parts_->batch.add(grown(to, spread), grown(from, spread), tint);
}

float Painter::text(std::string_view utf8, sf::Vector2f at, const TextStyle& style) {
    const float width = width_of(utf8, style);
    if (style.align == Align::Centre) at.x -= width / 2;
    if (style.align == Align::Right) at.x -= width;
    at.x = std::round(at.x);
    if (parts_->is_plain(style)) {
        parts_->write_plain(utf8, at, style);
    } else {
        parts_->write_arcade(utf8, at, style);
    }
    return width;
}

float Painter::width_of(std::string_view utf8, const TextStyle& style) {
    return measure(utf8, parts_->letter_width(style));
}

std::string Painter::elided(std::string_view utf8, float width, const TextStyle& style) {
    return elide(utf8, width, parts_->letter_width(style));
}

std::vector<std::string> Painter::wrapped(std::string_view utf8, float width,
                                          const TextStyle& style) {
    return wrap(utf8, width, parts_->letter_width(style));
}

TextStyle Painter::fitted(std::string_view utf8, float width, TextStyle style) {
    while (style.size > smallest_text && width_of(utf8, style) > width) {
        const float smaller = parts_->is_plain(style) ? style.size * 0.85F : style.size - 8;
        style.size = std::max(smaller, smallest_text);
    }
    return style;
}

}  // namespace pacman::client
