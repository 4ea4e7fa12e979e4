#pragma once

#include <algorithm>

#include "client/backend/graphics.hpp"
#include "client/view/paint/appearance.hpp"

namespace pacman::client {

/// How far through an animation of so many steps a sprite's variant is, from 0 to 1.
[[nodiscard]] inline float share_of(int step, int steps) {
    return static_cast<float>(step) / static_cast<float>(steps);
}

/// A square bitmap on which antialiased shapes are drawn in software. Whatever its size, its
/// coordinates run from (-1, -1) at the top left to (1, 1).
class Raster {
public:
    explicit Raster(int size) : bitmap_(size, size) {}

    [[nodiscard]] int size() const { return bitmap_.width; }
    /// One pixel's width in those units.
    [[nodiscard]] float pixel() const { return 2 / static_cast<float>(size()); }

    /// How much of a pixel lies inside a shape whose edge is `distance` from its middle.
    [[nodiscard]] float coverage(float distance) const {
        return std::clamp(0.5F - distance / pixel(), 0.0F, 1.0F);
    }

    /// Blends `colour` into each pixel by `opacity(Vec2)`, from 0 to 1.
    template <typename Opacity>
    void shade(Colour colour, Opacity opacity) {
        for (int y = 0; y < size(); ++y) {
            for (int x = 0; x < size(); ++x) {
                const float amount = opacity(Vec2{middle(x), middle(y)});
                if (amount > 0) blend(x, y, colour, amount);
            }
        }
    }

    /// Fills the shape whose signed distance function is `distance(Vec2)`.
    template <typename Distance>
    void fill(Colour colour, Distance distance) {
        shade(colour, [&](Vec2 p) { return coverage(distance(p)); });
    }

    [[nodiscard]] const Bitmap& bitmap() const { return bitmap_; }

private:
    [[nodiscard]] float middle(int index) const {
        return (static_cast<float>(index) + 0.5F) * pixel() - 1;
    }

    void blend(int x, int y, Colour colour, float amount) {
        const int alpha = static_cast<int>(std::min(amount, 1.0F) * static_cast<float>(colour.a));
        const auto over = [alpha](int top, int under) {
            return static_cast<std::uint8_t>((top * alpha + under * (255 - alpha) + 127) / 255);
        };
        Colour& old = bitmap_.at(x, y);
        old = {over(colour.r, old.r), over(colour.g, old.g), over(colour.b, old.b),
               over(255, old.a)};
    }

    Bitmap bitmap_;
};

}  // namespace pacman::client
