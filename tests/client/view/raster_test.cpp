#include "client/view/paint/raster.hpp"

#include <cstddef>
#include <numbers>

#include "client/view/paint/shapes.hpp"
#include "client/view/sprites.hpp"
#include "tests/support/catch.hpp"

namespace pacman::client {

TEST_CASE("A smooth-edged disc covers its true area") {
    Raster raster(20);
    raster.fill(sf::Color::White, [](sf::Vector2f p) { return shape::disc(p, {}, 0.8F); });
    double covered = 0;
    for (std::size_t alpha = 3; alpha < raster.premultiplied().size(); alpha += 4) {
        covered += raster.premultiplied()[alpha] / 255.0;
    }
    CHECK(covered == Approx(std::numbers::pi * 8 * 8).epsilon(0.005));
}

TEST_CASE("The icon is a yellow Pac-Man with a see-through mouth") {
    const auto bytes = icon_pixels(32);
    REQUIRE(bytes.size() == std::size_t{32} * 32 * 4);
    const auto at = [&](std::size_t x, std::size_t y) {
        const std::size_t i = (y * 32 + x) * 4;
        return sf::Color(bytes[i], bytes[i + 1], bytes[i + 2], bytes[i + 3]);
    };
    CHECK(at(12, 6) == ink::yellow);
    CHECK(at(26, 16).a == 0);
}

}  // namespace pacman::client
