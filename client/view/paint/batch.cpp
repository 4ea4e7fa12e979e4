#include "client/view/paint/batch.hpp"

namespace pacman::client {

void Batch::clip(std::optional<Rect> area) {
    if (area) {
        clips_.push_back(clips_.empty() ? *area
                                        : clips_.back().intersection(*area).value_or(Rect{}));
    } else if (!clips_.empty()) {
        clips_.pop_back();
    }
}

void Batch::use(Texture* texture, Filter filter) {
    if (texture != texture_ || filter != filter_) flush();
    texture_ = texture;
    filter_ = filter;
}

void Batch::add(Rect to, Rect from, Colour colour) {
    if (colour.a == 0 || to.width <= 0 || to.height <= 0) return;
    if (!clips_.empty()) {
        const std::optional<Rect> kept = clips_.back().intersection(to);
        if (!kept) return;
        const Vec2 scale{from.width / to.width, from.height / to.height};
        from = {from.left + (kept->left - to.left) * scale.x,
                from.top + (kept->top - to.top) * scale.y, kept->width * scale.x,
                kept->height * scale.y};
        to = *kept;
    }
    if (colour.a != 255) colour = colour * Colour{colour.a, colour.a, colour.a};
    const auto vertex = [&](float x, float y) {
        return Vertex{{to.left + x * to.width, to.top + y * to.height},
                      colour,
                      {from.left + x * from.width, from.top + y * from.height}};
    };
    vertices_.insert(vertices_.end(), {vertex(0, 0), vertex(1, 0), vertex(1, 1), vertex(0, 0),
                                       vertex(1, 1), vertex(0, 1)});
}

void Batch::flush() {
    if (!vertices_.empty()) graphics_.draw(vertices_, texture_, filter_);
    vertices_.clear();
}

}  // namespace pacman::client
