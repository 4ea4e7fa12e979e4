#include "client/view/paint/batch.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

namespace pacman::client {

void Batch::begin(sf::RenderTarget& target) {
    target_ = &target;
    target.setView(sf::View(sf::FloatRect({}, sf::Vector2f(target.getSize()))));
    vertices_.clear();
    clip_.reset();
}

void Batch::use(const sf::Texture* texture, Alpha alpha) {
    if (texture != texture_) flush();
    texture_ = texture;
    alpha_ = alpha;
}

void Batch::add(sf::FloatRect to, sf::FloatRect from, sf::Color colour) {
    if (colour.a == 0 || to.width <= 0 || to.height <= 0) return;
    if (clip_) {
        sf::FloatRect kept;
        if (!clip_->intersects(to, kept)) return;
        const sf::Vector2f scale{from.width / to.width, from.height / to.height};
        from = {from.left + (kept.left - to.left) * scale.x,
                from.top + (kept.top - to.top) * scale.y, kept.width * scale.x,
                kept.height * scale.y};
        to = kept;
    }
    if (alpha_ == Alpha::Premultiplied && colour.a != 255) {
        colour *= sf::Color(colour.a, colour.a, colour.a);
    }
    const auto vertex = [&](float x, float y) {
        return sf::Vertex({to.left + x * to.width, to.top + y * to.height}, colour,
                          {from.left + x * from.width, from.top + y * from.height});
    };
    add_corners({vertex(0, 0), vertex(1, 0), vertex(1, 1), vertex(0, 1)});
}

void Batch::add(const std::array<sf::Vector2f, 4>& corners, sf::Color colour) {
    use(nullptr, Alpha::Straight);
    add_corners(
        {{{corners[0], colour}, {corners[1], colour}, {corners[2], colour}, {corners[3], colour}}});
}

void Batch::add_corners(const std::array<sf::Vertex, 4>& corners) {
    vertices_.insert(vertices_.end(),
                     {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
}

void Batch::flush() {
    if (vertices_.empty()) return;
    sf::RenderStates states(texture_);
    if (alpha_ == Alpha::Premultiplied) {
        states.blendMode = {sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha};
    }
    target_->draw(vertices_.data(), vertices_.size(), sf::Triangles, states);
    vertices_.clear();
}

}  // namespace pacman::client
