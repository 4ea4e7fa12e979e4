#include <algorithm>
#include <array>
#include <cmath>

#include "client/view/paint/raster.hpp"
#include "client/view/paint/shapes.hpp"
#include "client/view/sprites.hpp"

namespace pacman::client {
namespace {

using shape::Vec;

const sf::Color ripe_red{240, 28, 40};
const sf::Color leaf_green{52, 204, 72};
const sf::Color stalk_brown{206, 146, 78};
const sf::Color gold{255, 214, 36};
const sf::Color steel{214, 222, 240};

void add_shine(Raster& raster, Vec from, Vec to, float radius = 0.055F) {
    raster.fill({255, 255, 255, 215}, [&](Vec p) { return shape::stroke(p, from, to, radius); });
}

/// A round fruit whose dark rim parts it from those behind.
void add_berry(Raster& raster, Vec centre, float radius, sf::Color colour) {
    raster.fill(mixed(colour, ink::night, 0.5F),
                [&](Vec p) { return shape::disc(p, centre, radius); });
    raster.fill(colour, [&](Vec p) {
        return shape::disc(p, centre - Vec(0.07F, 0.07F) * radius, radius * 0.88F);
    });
    add_shine(raster, centre + Vec(-0.52F, -0.15F) * radius, centre + Vec(-0.3F, -0.45F) * radius,
              radius * 0.13F);
}

void add_leaf(Raster& raster, Vec from, Vec to) {
    const Vec middle = (from + to) / 2.0F;
    const Vec side = Vec(from.y - to.y, to.x - from.x) * 0.4F;
    const float radius = shape::length(from - middle - side);
    raster.fill(leaf_green, [&](Vec p) {
        return std::max(shape::disc(p, middle + side, radius),
                        shape::disc(p, middle - side, radius));
    });
}

void cherries_art(Raster& raster) {
    raster.fill(stalk_brown, [](Vec p) {
        const Vec top{0.62F, -0.8F};
        return std::min(shape::path(p, {{-0.4F, 0}, {-0.15F, -0.4F}, {0.2F, -0.68F}, top}, 0.055F),
                        shape::path(p, {{0.36F, 0.2F}, {0.4F, -0.35F}, top}, 0.055F));
    });
    add_leaf(raster, {0.6F, -0.82F}, {0.95F, -0.25F});
    add_berry(raster, {-0.47F, 0.28F}, 0.46F, ripe_red);
    add_berry(raster, {0.36F, 0.5F}, 0.46F, ripe_red);
}

void strawberry_art(Raster& raster) {
    raster.fill(ripe_red, [](Vec p) {
        return shape::polygon(
                   p,
                   {{-0.36F, -0.2F}, {0.36F, -0.2F}, {0.3F, 0.15F}, {0, 0.52F}, {-0.3F, 0.15F}}) -
               0.42F;
    });
    for (const Vec seed : {Vec(0, -0.1F), Vec(0.46F, -0.12F), Vec(0.23F, 0.2F), Vec(0, 0.56F)}) {
        raster.fill({255, 240, 190}, [&](Vec p) {
            return shape::oval(shape::mirrored(p), seed, {0.055F, 0.085F});
        });
    }
    for (const Vec tip :
         {Vec(-0.66F, -0.56F), Vec(-0.26F, -0.24F), Vec(0.26F, -0.24F), Vec(0.66F, -0.56F)}) {
        add_leaf(raster, {0, -0.66F}, tip);
    }
    raster.fill(leaf_green, [](Vec p) {
        return shape::stroke(p, {0, -0.6F}, {0.06F, -0.9F}, 0.07F);
    });
}

void peach_art(Raster& raster) {
    add_berry(raster, {0, 0.17F}, 0.79F, {255, 164, 72});
    raster.fill({222, 104, 44}, [](Vec p) {
        return shape::path(p, {{0.02F, -0.56F}, {0.24F, -0.25F}, {0.31F, 0.1F}, {0.24F, 0.45F}},
                           0.035F);
    });
    add_leaf(raster, {0, -0.58F}, {0.72F, -0.86F});
    add_leaf(raster, {0, -0.58F}, {-0.42F, -0.9F});
}

void apple_art(Raster& raster) {
    raster.fill(stalk_brown, [](Vec p) {
        return shape::stroke(p, {0, -0.3F}, {-0.1F, -0.84F}, 0.06F);
    });
    raster.fill(ripe_red, [](Vec p) {
        return shape::stroke(shape::mirrored(p), {0.32F, -0.02F}, {0.2F, 0.4F}, 0.53F);
    });
    add_leaf(raster, {0, -0.62F}, {0.6F, -0.9F});
    add_shine(raster, {-0.6F, 0.05F}, {-0.48F, -0.24F}, 0.075F);
}

void grapes_art(Raster& raster) {
    raster.fill(stalk_brown, [](Vec p) {
        return shape::stroke(p, {0, -0.4F}, {-0.14F, -0.88F}, 0.06F);
    });
    add_leaf(raster, {-0.04F, -0.66F}, {0.66F, -0.84F});
    for (const Vec grape : {Vec(0, 0.66F), Vec(-0.26F, 0.2F), Vec(0.26F, 0.2F), Vec(-0.52F, -0.26F),
                            Vec(0.52F, -0.26F), Vec(0, -0.26F)}) {
        add_berry(raster, grape, 0.31F, {168, 92, 255});
    }
}

void starship_art(Raster& raster) {
    raster.fill({64, 120, 255}, [](Vec p) {
        return shape::polygon(
            shape::mirrored(p),
            {{0.1F, -0.1F}, {0.7F, 0.2F}, {0.8F, -0.35F}, {0.92F, 0.7F}, {0.1F, 0.45F}});
    });
    raster.fill(ripe_red, [](Vec p) {
        return shape::polygon(p, {{-0.2F, 0.5F}, {0.2F, 0.5F}, {0, 0.98F}});
    });
    raster.fill(gold, [](Vec p) {
        return shape::polygon(
                   p,
                   {{0, -0.86F}, {0.25F, -0.1F}, {0.2F, 0.48F}, {-0.2F, 0.48F}, {-0.25F, -0.1F}}) -
               0.07F;
    });
    raster.fill(ripe_red, [](Vec p) { return shape::oval(p, {0, -0.12F}, {0.13F, 0.24F}); });
}

void bell_art(Raster& raster) {
    raster.fill(steel, [](Vec p) { return shape::disc(p, {0.1F, 0.7F}, 0.22F); });
    raster.fill(gold, [](Vec p) {
        const float waist =
            shape::polygon(p, {{-0.5F, -0.15F}, {0.5F, -0.15F}, {0.7F, 0.5F}, {-0.7F, 0.5F}});
        return std::min(
            {waist, shape::disc(p, {0, -0.22F}, 0.5F), shape::disc(p, {0, -0.78F}, 0.13F)});
    });
    raster.fill({232, 164, 20}, [](Vec p) {
        return shape::stroke(p, {-0.74F, 0.52F}, {0.74F, 0.52F}, 0.12F);
    });
    add_shine(raster, {-0.36F, 0.16F}, {-0.24F, -0.34F});
}

void key_art(Raster& raster) {
    raster.fill(steel, [](Vec p) {
        return std::min({shape::stroke(p, {0, -0.1F}, {0, 0.84F}, 0.11F),
                         shape::box(p, {0.2F, 0.36F}, {0.2F, 0.08F}, 0.03F),
                         shape::box(p, {0.24F, 0.7F}, {0.24F, 0.08F}, 0.03F)});
    });
    raster.fill({72, 200, 255}, [](Vec p) {
        return std::abs(shape::disc(p, {0, -0.48F}, 0.33F)) - 0.14F;
    });
}

/// In the order of Fruit.
constexpr std::array fruit_arts{cherries_art, strawberry_art, peach_art, apple_art,
                                grapes_art,   starship_art,   bell_art,  key_art};

void fruit_art(Raster& raster, int fruit) {
    fruit_arts.at(fruit)(raster);
}

}  // namespace

void draw_fruit(Painter& painter, sf::Vector2f centre, float size, Fruit fruit) {
    painter.stamp({fruit_art, static_cast<int>(fruit)}, centre, size);
}

}  // namespace pacman::client
