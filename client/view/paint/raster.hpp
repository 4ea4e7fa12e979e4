#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <SFML/Graphics/Color.hpp>
#include <SFML/System/Vector2.hpp>

namespace pacman::client {

/// A square of pixels on which shapes are drawn with smooth edges, with no help from a graphics
/// card. Whatever its size, it runs from (-1, -1) at the top left to (1, 1).
class Raster {
public:
    explicit Raster(int size);

    [[nodiscard]] int size() const { return size_; }
    /// One pixel's width in those units.
    [[nodiscard]] float pixel() const { return 2 / static_cast<float>(size_); }

    /// How much of a pixel lies inside a shape whose edge is `distance` from its middle.
    [[nodiscard]] float coverage(float distance) const {
        return std::clamp(0.5F - distance / pixel(), 0.0F, 1.0F);
    }

    /// Lays on `colour` as thickly, from 0 to 1, as `opacity(sf::Vector2f)` says.
    template <typename Opacity>
    void wash(sf::Color colour, Opacity opacity) {
        for (int y = 0; y < size_; ++y) {
            for (int x = 0; x < size_; ++x) {
                const float amount = opacity(sf::Vector2f{middle(x), middle(y)});
                if (amount > 0) blend(x, y, colour, amount);
            }
        }
    }

    /// Fills the shape to which `distance(sf::Vector2f)` measures.
    template <typename Distance>
    void fill(sf::Color colour, Distance distance) {
        wash(colour, [&](sf::Vector2f p) { return coverage(distance(p)); });
    }

    /// RGBA rows, the colours multiplied by their alpha so that they filter without fringes.
    [[nodiscard]] const std::vector<std::uint8_t>& premultiplied() const { return bytes_; }
    /// RGBA rows, as image files have them.
    [[nodiscard]] std::vector<std::uint8_t> straight() const;

private:
    [[nodiscard]] float middle(int index) const {
        return (static_cast<float>(index) + 0.5F) * pixel() - 1;
    }
    void blend(int x, int y, sf::Color colour, float amount);

    int size_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace pacman::client
