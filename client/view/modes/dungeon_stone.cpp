// What a room is built of.

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "client/view/modes/dungeon_art.hpp"
#include "client/view/paint/appearance.hpp"
#include "client/view/paint/raster.hpp"
#include "client/view/paint/shapes.hpp"
#include "common/game/random.hpp"

namespace pacman::client {
namespace {

const sf::Color iron{58, 58, 70};
const sf::Color daylight{150, 255, 190};

sf::Color grey(int level) {
    const auto value = static_cast<sf::Uint8>(std::clamp(level, 0, 255));
    return {value, value, value};
}

Random dice_for(int variant) {
    return {static_cast<std::uint32_t>(variant) * 7919U};
}

/// From -1 to 1.
float scatter(Random& dice) {
    return static_cast<float>(dice.between(-100, 100)) / 100;
}

void flood(Raster& raster, sf::Color colour) {
    raster.wash(colour, [](shape::Vec /*p*/) { return 1.0F; });
}

/// A dressed stone, lit from above.
void lay_stone(Raster& raster, shape::Vec centre, shape::Vec half, int level) {
    const auto stone = [&](shape::Vec p, float drop) {
        return shape::box(p, centre + shape::Vec(0, drop), half, 0.09F);
    };
    raster.fill(grey(level + 30), [&](shape::Vec p) { return stone(p, 0); });
    raster.fill(grey(level - 34),
                [&](shape::Vec p) { return std::max(stone(p, 0), stone(p, 0.07F)); });
    raster.fill(grey(level),
                [&](shape::Vec p) { return std::max(stone(p, 0.07F), stone(p, -0.07F)); });
}

void weather(Raster& raster, Random& dice) {
    for (int pit = 0; pit < 7; ++pit) {
        const shape::Vec at{scatter(dice) * 0.85F, scatter(dice) * 0.85F};
        raster.fill({0, 0, 0, 34}, [&](shape::Vec p) {
            return shape::oval(p, at, {0.09F, 0.05F});
        });
    }
}

float archway(shape::Vec p) {
    return shape::stroke(p, {0, -0.05F}, {0, 2}, 0.74F);
}

template <typename Opening>
void fill_bars(Raster& raster, Opening opening) {
    raster.fill({150, 150, 168}, [&](shape::Vec p) {
        const float upright = std::abs(std::remainder(p.x, 0.4F)) - 0.055F;
        const float across = std::abs(std::remainder(p.y - 0.35F, 0.6F)) - 0.045F;
        return std::max(opening(p), std::min(upright, across));
    });
}

}  // namespace

void flagstone_art(Raster& raster, int variant) {
    Random dice = dice_for(variant);
    flood(raster, grey(96));
    lay_stone(raster, {}, {0.96F, 0.96F}, dice.between(138, 156));
    weather(raster, dice);
    if (variant != 0) return;
    raster.fill(grey(100), [](shape::Vec p) {
        return shape::path(p, {{-0.96F, -0.3F}, {-0.5F, -0.12F}, {-0.3F, 0.25F}, {0.1F, 0.36F}},
                           0.025F);
    });
}

void brick_art(Raster& raster, int variant) {
    Random dice = dice_for(variant);
    flood(raster, grey(70));
    for (const float x : {-0.5F, 0.5F}) {
        lay_stone(raster, {x, -0.66F}, {0.46F, 0.29F}, dice.between(195, 225));
        lay_stone(raster, {x, 0.66F}, {0.46F, 0.29F}, dice.between(160, 190));
    }
    lay_stone(raster, {}, {0.46F, 0.29F}, dice.between(175, 210));
    // These two are halves of bricks that the next tiles finish, so all must match.
    for (const float x : {-1.0F, 1.0F}) lay_stone(raster, {x, 0}, {0.46F, 0.29F}, 190);
    weather(raster, dice);
}

void capstone_art(Raster& raster, int variant) {
    Random dice = dice_for(variant);
    flood(raster, grey(110));
    for (const float x : {-0.5F, 0.5F}) {
        for (const float y : {-0.5F, 0.5F}) {
            lay_stone(raster, {x, y}, {0.47F, 0.47F}, dice.between(200, 225));
        }
    }
    weather(raster, dice);
}

void lantern_art(Raster& raster, int /*variant*/) {
    const auto pane = [](shape::Vec p) {
        return shape::polygon(p, {{-0.4F, -0.4F}, {0.4F, -0.4F}, {0.28F, 0.52F}, {-0.28F, 0.52F}});
    };
    raster.fill({28, 24, 28}, [&](shape::Vec p) {
        const float roof = shape::polygon(p, {{0, -0.8F}, {0.56F, -0.4F}, {-0.56F, -0.4F}});
        return std::min({roof, pane(p) - 0.09F, shape::box(p, {0, 0.68F}, {0.14F, 0.12F})});
    });
    raster.fill({214, 120, 36}, pane);
}

void fire_pot_art(Raster& raster, int /*variant*/) {
    raster.fill({0, 0, 0, 110}, [](shape::Vec p) {
        return shape::oval(p, {0, 0.74F}, {0.8F, 0.22F});
    });
    raster.fill({30, 28, 36}, [](shape::Vec p) {
        return shape::stroke(shape::mirrored(p), {0.34F, 0.4F}, {0.52F, 0.78F}, 0.09F);
    });
    raster.fill(iron, [](shape::Vec p) {
        return std::max(shape::oval(p, {0, -0.02F}, {0.76F, 0.68F}), -p.y);
    });
    raster.fill({128, 110, 108}, [](shape::Vec p) { return shape::oval(p, {}, {0.82F, 0.28F}); });
    raster.fill({176, 44, 12}, [](shape::Vec p) { return shape::oval(p, {}, {0.66F, 0.18F}); });
}

void side_door_art(Raster& raster, int open) {
    const sf::Color oak{150, 94, 46};
    if (open != 0) {
        raster.fill(oak, [](shape::Vec p) {
            return shape::box({std::abs(p.x), std::abs(p.y)}, {0.88F, 0.88F}, {0.12F, 0.12F});
        });
        return;
    }
    flood(raster, {44, 26, 14});
    raster.fill(oak, [](shape::Vec p) {
        return shape::box({std::remainder(p.x - 0.235F, 0.47F), p.y}, {}, {0.205F, 0.94F}, 0.04F);
    });
    raster.fill(iron, [](shape::Vec p) { return std::abs(std::abs(p.y) - 0.56F) - 0.1F; });
    raster.fill({255, 206, 80}, [](shape::Vec p) {
        return std::abs(shape::disc(p, {0.4F, 0}, 0.17F)) - 0.05F;
    });
}

void gate_art(Raster& raster, int open) {
    raster.fill({176, 168, 156}, [](shape::Vec p) { return archway(p) - 0.18F; });
    raster.fill({8, 6, 12}, archway);
    if (open == 0) return fill_bars(raster, archway);
    raster.wash(daylight, [&](shape::Vec p) {
        return raster.coverage(archway(p)) * std::clamp(0.55F + 0.45F * p.y, 0.0F, 1.0F);
    });
}

void stairs_art(Raster& raster, int open) {
    const auto well = [](shape::Vec p) { return shape::box(p, {}, {0.8F, 0.8F}); };
    raster.fill({176, 168, 156}, [&](shape::Vec p) { return well(p) - 0.16F; });
    raster.fill({8, 6, 12}, well);
    for (const float depth : {0.0F, 1.0F, 2.0F, 3.0F}) {
        raster.fill(mixed(open != 0 ? daylight : iron, ink::night, depth / 4), [&](shape::Vec p) {
            return shape::box(p, {0, 0.62F - 0.4F * depth}, {0.76F - 0.08F * depth, 0.16F});
        });
    }
    if (open == 0) fill_bars(raster, well);
}

}  // namespace pacman::client
