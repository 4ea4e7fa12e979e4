// The sprites of enemies, flames, blasts and treasure.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "client/view/modes/dungeon_art.hpp"
#include "client/view/paint/appearance.hpp"
#include "client/view/paint/raster.hpp"
#include "client/view/paint/shapes.hpp"

namespace pacman::client {
namespace {

constexpr float whole_turn = 2 * std::numbers::pi_v<float>;

constexpr Colour outline{12, 10, 16};
constexpr Colour bone{244, 238, 214};

/// The point turned into the first of `spokes` equal slices, which lies along the x axis.
Vec2 in_slice(Vec2 p, float spokes, float turned) {
    const float angle = std::remainder(std::atan2(p.y, p.x) - turned, whole_turn / spokes);
    return Vec2{std::cos(angle), std::sin(angle)} * shape::length(p);
}

/// A dark edge keeps it clear against any stone.
template <typename Distance>
void fill_outlined(Raster& raster, Colour colour, Distance distance) {
    raster.fill(outline, [&](Vec2 p) { return distance(p) - 0.07F; });
    raster.fill(colour, distance);
}

}  // namespace

void flame_art(Raster& raster, int frame) {
    const float phase = whole_turn * share_of(frame, flame_frames);
    const auto tongue = [&](float size) {
        return [=](Vec2 p) {
            const float rise = (0.9F - p.y) / size;
            const Vec2 q{p.x / size - 0.09F * rise * std::sin(phase - 2.6F * rise), rise};
            const float tip = 1.7F + 0.14F * std::sin(2 * phase);
            return size * std::min(shape::disc(q, {0, 0.52F}, 0.52F),
                                   shape::polygon(q, {{-0.48F, 0.72F}, {0.48F, 0.72F}, {0, tip}}));
        };
    };
    raster.fill({255, 96, 20}, tongue(1));
    raster.fill({255, 190, 48}, tongue(0.7F));
    raster.fill({255, 250, 200}, tongue(0.38F));
}

void coin_art(Raster& raster, int /*variant*/) {
    fill_outlined(raster, {214, 146, 20}, [](Vec2 p) { return shape::disc(p, {}, 0.9F); });
    raster.fill({255, 218, 84}, [](Vec2 p) { return shape::disc(p, {-0.06F, -0.06F}, 0.66F); });
    raster.fill({214, 146, 20}, [](Vec2 p) { return shape::box(p, {}, {0.1F, 0.36F}); });
}

void gem_art(Raster& raster, int /*variant*/) {
    const auto gem = [](Vec2 p) {
        return shape::polygon(
            p, {{-0.48F, -0.66F}, {0.48F, -0.66F}, {0.88F, -0.18F}, {0, 0.84F}, {-0.88F, -0.18F}});
    };
    fill_outlined(raster, {28, 150, 214}, gem);
    raster.fill({84, 214, 255}, [](Vec2 p) {
        return shape::polygon(p, {{-0.36F, -0.18F}, {0.36F, -0.18F}, {0, 0.84F}});
    });
    raster.fill({190, 244, 255}, [&](Vec2 p) { return std::max(gem(p), p.y + 0.18F); });
}

void slicer_art(Raster& raster, int frame) {
    constexpr float blades = 4;
    const float turned = whole_turn / blades * share_of(frame, slicer_frames);
    const auto blade = [&](Vec2 p) {
        return shape::polygon(
            in_slice(p, blades, turned),
            {{0, 0}, {0.34F, -0.3F}, {0.9F, -0.2F}, {0.62F, 0.14F}, {0.3F, 0.28F}});
    };
    fill_outlined(raster, {226, 236, 250}, blade);
    raster.fill({132, 150, 184},
                [&](Vec2 p) { return std::max(blade(p), -0.08F - in_slice(p, blades, turned).y); });
    fill_outlined(raster, {236, 40, 52}, [](Vec2 p) { return shape::disc(p, {}, 0.28F); });
    raster.fill({255, 220, 200}, [](Vec2 p) { return shape::disc(p, {-0.07F, -0.08F}, 0.09F); });
}

void skeleton_art(Raster& raster, int frame) {
    fill_outlined(raster, bone, [&](Vec2 p) {
        const Vec2 q = shape::mirrored(p);
        // One side's arm and leg are up while the other's are down.
        const float lift = (p.x < 0) == (frame == 0) ? 0.16F : 0;
        return std::min(
            {shape::stroke(q, {0, 0}, {0, 0.5F}, 0.07F),
             shape::stroke(q, {0, 0.36F}, {0.2F, 0.33F}, 0.045F),
             shape::path(q, {{0, 0.17F}, {0.4F, 0.15F}, {0.6F, 0.36F - 2 * lift}}, 0.06F),
             shape::path(q,
                         {{0, 0.54F}, {0.2F, 0.56F}, {0.22F, 0.85F - lift}, {0.36F, 0.85F - lift}},
                         0.065F)});
    });
    fill_outlined(raster, bone, [](Vec2 p) {
        return std::min(shape::oval(p, {0, -0.52F}, {0.48F, 0.4F}),
                        shape::box(p, {0, -0.16F}, {0.26F, 0.15F}, 0.06F));
    });
    raster.fill(outline, [](Vec2 p) {
        const Vec2 q = shape::mirrored(p);
        return std::min({shape::disc(q, {0.2F, -0.5F}, 0.14F), shape::disc(q, {0, -0.29F}, 0.05F),
                         shape::box(q, {0.09F, -0.08F}, {0.022F, 0.08F})});
    });
    raster.fill(ink::red, [](Vec2 p) {
        return shape::disc(shape::mirrored(p), {0.2F, -0.49F}, 0.06F);
    });
}

void blast_art(Raster& raster, int frame) {
    const float age = share_of(frame, blast_frames - 1);
    const float reach = 0.62F + 0.36F * std::sqrt(age);
    const float hollow = 1.5F * (age - 0.55F);
    const auto star = [&](float size, float turned) {
        return [=](Vec2 p) {
            const float tip = reach * size;
            const float ray = shape::polygon(
                in_slice(p, 9, turned),
                {{0, 0}, {tip * 0.5F, -tip * 0.22F}, {tip, 0}, {tip * 0.5F, tip * 0.22F}});
            return std::max(std::min(ray, shape::disc(p, {}, tip * 0.55F)),
                            -shape::disc(p, {}, hollow));
        };
    };
    raster.fill({255, 84, 24}, star(1, 0));
    raster.fill({255, 206, 48}, star(0.78F, 0.35F));
    raster.fill(ink::white, star(0.5F, 0));
}

}  // namespace pacman::client
