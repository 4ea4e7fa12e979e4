#pragma once

#include <array>
#include <optional>
#include <vector>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Vertex.hpp>

namespace sf {
class RenderTarget;
}

namespace pacman::client {

/// Gathers quads that share a texture into one draw call.
class Batch {
public:
    enum class Alpha { Straight, Premultiplied };

    void begin(sf::RenderTarget& target);
    void clip(std::optional<sf::FloatRect> area) { clip_ = area; }

    /// The texture of the quads to come; null for plain colour.
    void use(const sf::Texture* texture, Alpha alpha);
    void add(sf::FloatRect to, sf::FloatRect from, sf::Color colour);
    /// Plain colour, at any angle, and not clipped. The corners go round the shape.
    void add(const std::array<sf::Vector2f, 4>& corners, sf::Color colour);
    void flush();

private:
    void add_corners(const std::array<sf::Vertex, 4>& corners);

    sf::RenderTarget* target_ = nullptr;
    const sf::Texture* texture_ = nullptr;
    Alpha alpha_ = Alpha::Straight;
    std::optional<sf::FloatRect> clip_;
    std::vector<sf::Vertex> vertices_;
};

}  // namespace pacman::client
