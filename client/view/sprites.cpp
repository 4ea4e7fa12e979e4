#include "client/view/sprites.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "client/view/paint/raster.hpp"
#include "client/view/paint/shapes.hpp"

namespace pacman::client {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;
constexpr int mouth_steps = 8;
constexpr float widest_mouth = 0.3F * half_turn;  // Either side of straight ahead.
constexpr int death_steps = 45;
constexpr float death_fold_share = 0.75F;  // The rest is the burst.
constexpr int skirt_steps = 8;
constexpr float body_radius = 0.94F;

constexpr Colour fright_blue{40, 52, 255};
constexpr Colour pupil_blue{24, 36, 190};

int step_at(float share, int steps) {
    return static_cast<int>(std::lround(std::clamp(share, 0.0F, 1.0F) * static_cast<float>(steps)));
}

Vec2 towards(Direction d) {
    return to_vec2(step_x(d), step_y(d));
}

/// The point as it would be if `facing` were to the right.
Vec2 seen_facing(Vec2 p, Direction facing) {
    const Vec2 ahead = towards(facing);
    return {shape::dot(p, ahead), p.y * ahead.x - p.x * ahead.y};
}

/// A body to be tinted: white at the top, shading towards its foot.
template <typename Distance>
void fill_body(Raster& raster, Distance distance) {
    raster.fill(ink::white, distance);
    raster.shade(ink::black, [&](Vec2 p) {
        const float low = std::clamp((p.y + 0.25F * p.x + 0.3F) / 1.4F, 0.0F, 1.0F);
        return 0.2F * low * low * raster.coverage(distance(p));
    });
}

void fill_jaws(Raster& raster, Direction facing, float gape, float hinge) {
    const Vec2 lip{std::cos(gape), std::sin(gape)};
    fill_body(raster, [&](Vec2 p) {
        const float body = shape::disc(p, {}, body_radius);
        if (gape <= 0) return body;
        const Vec2 turned = seen_facing(p, facing);
        const Vec2 q{turned.x - hinge, std::abs(turned.y)};
        const float to_lip = shape::stroke(q, {}, lip * 3.0F, 0);
        const bool in_mouth = q.y * lip.x < q.x * lip.y;
        return std::max(body, in_mouth ? to_lip : -to_lip);
    });
}

void pacman_art(Raster& raster, int variant) {
    fill_jaws(raster, static_cast<Direction>(variant % 4),
              widest_mouth * share_of(variant / 4, mouth_steps), -0.22F);
}

void death_art(Raster& raster, int step) {
    const float progress = share_of(step, death_steps);
    if (progress < death_fold_share) {
        const float gape = std::lerp(0.12F, 1.0F, progress / death_fold_share) * half_turn;
        fill_jaws(raster, Direction::Up, gape, -0.1F);
        return;
    }
    const float burst = (progress - death_fold_share) / (1 - death_fold_share);
    const float outer = 0.35F + 0.57F * std::sqrt(burst);
    const float inner = std::lerp(0.1F, outer - 0.02F, burst);
    raster.fill(faded(ink::white, 3 * (1 - burst)), [&](Vec2 p) {
        constexpr float between_rays = half_turn / 5;
        const float angle = std::remainder(std::atan2(p.y, p.x), between_rays);
        const Vec2 q = Vec2{std::cos(angle), std::sin(angle)} * shape::length(p);
        return shape::stroke(q, {inner, 0}, {outer, 0}, 0.06F);
    });
}

void ghost_art(Raster& raster, int step) {
    constexpr float ripples = 3;
    constexpr float depth = 0.11F;
    constexpr float half_width = 0.9F;
    constexpr float pitch = ripples * half_turn / half_width;
    fill_body(raster, [&](Vec2 p) {
        const float dome = shape::stroke(p, {0, half_width - body_radius}, {0, 2}, half_width);
        const float angle = p.x * pitch + 2 * half_turn * share_of(step, skirt_steps);
        const float hem = body_radius - depth + depth * std::cos(angle);
        const float slope = depth * pitch * std::sin(angle);
        return std::max(dome, (p.y - hem) / std::sqrt(1 + slope * slope));
    });
}

void eyes_art(Raster& raster, int looking) {
    const Vec2 gaze = towards(static_cast<Direction>(looking));
    const Vec2 face = Vec2{0, -0.2F} + gaze * 0.11F;
    const Vec2 pupils = face + Vec2{gaze.x * 0.12F, gaze.y * 0.17F};
    raster.fill(ink::white, [&](Vec2 p) {
        return shape::oval(shape::mirrored(p - face), {0.36F, 0}, {0.27F, 0.34F});
    });
    raster.fill(pupil_blue, [&](Vec2 p) {
        return shape::disc(shape::mirrored(p - pupils), {0.36F, 0}, 0.16F);
    });
}

void fright_face_art(Raster& raster, int /*variant*/) {
    raster.fill(ink::white, [](Vec2 p) {
        const Vec2 q = shape::mirrored(p);
        const float mouth =
            shape::path(q, {{0, 0.24F}, {0.2F, 0.42F}, {0.4F, 0.24F}, {0.6F, 0.42F}}, 0.055F);
        return std::min(mouth, shape::disc(q, {0.3F, -0.22F}, 0.15F));
    });
}

void mark_art(Raster& raster, int persona) {
    raster.fill(ink::black, [&](Vec2 p) {
        const Vec2 q = p - Vec2{0, 0.46F};
        switch (static_cast<Persona>(persona)) {
            case Persona::Blinky:
                return shape::polygon(q, {{0, -0.27F}, {0.3F, 0.2F}, {-0.3F, 0.2F}});
            case Persona::Pinky: return std::abs(shape::disc(q, {}, 0.17F)) - 0.065F;
            case Persona::Inky: return shape::box(q, {}, {0.5F, 0.09F});
            case Persona::Clyde: break;
        }
        return shape::stroke({std::abs(q.x), std::abs(q.y)}, {}, {0.19F, 0.17F}, 0.07F);
    });
}

void disc_art(Raster& raster, int /*variant*/) {
    raster.fill(ink::white, [](Vec2 p) { return shape::disc(p, {}, 1); });
}

void ring_art(Raster& raster, int /*variant*/) {
    const float half = std::max(0.035F, raster.pixel() * 0.6F);
    raster.fill(ink::white, [&](Vec2 p) { return std::abs(shape::disc(p, {}, 1 - half)) - half; });
}

void glow_art(Raster& raster, int /*variant*/) {
    raster.shade(ink::white, [](Vec2 p) {
        const float near = std::max(0.0F, 1 - shape::dot(p, p));
        return near * near * near;
    });
}

void arrow_art(Raster& raster, int pointing) {
    raster.fill(ink::white, [&](Vec2 p) {
        const Vec2 q = seen_facing(p, static_cast<Direction>(pointing));
        return shape::polygon(q, {{0.55F, 0}, {-0.45F, 0.78F}, {-0.45F, -0.78F}}) - 0.15F;
    });
}

}  // namespace

void draw_pacman(Painter& painter, Vec2 centre, float size, const PacManPose& pose) {
    const int variant = step_at(pose.mouth, mouth_steps) * 4 + static_cast<int>(pose.facing);
    painter.sprite({pacman_art, variant}, centre, size, pose.colour);
}

void draw_death(Painter& painter, Vec2 centre, float size, Colour colour, float progress) {
    painter.sprite({death_art, step_at(progress, death_steps)}, centre, size, colour);
}

void draw_ghost(Painter& painter, Vec2 centre, float size, const GhostPose& pose) {
    const Sprite body{ghost_art,
                      step_at(pose.stride - std::floor(pose.stride), skirt_steps) % skirt_steps};
    const Colour opacity{255, 255, 255, pose.colour.a};
    if (pose.mood == GhostMood::Frightened || pose.mood == GhostMood::Flashing) {
        const bool white = pose.mood == GhostMood::Flashing;
        painter.sprite(body, centre, size, (white ? ink::text : fright_blue) * opacity);
        painter.sprite({fright_face_art}, centre, size, (white ? ink::red : ink::dot) * opacity);
        return;
    }
    if (pose.mood == GhostMood::Hunting) {
        painter.sprite(body, centre, size, pose.colour);
        if (painter.appearance().colour_blind) {
            painter.sprite({mark_art, static_cast<int>(pose.persona)}, centre, size, opacity);
        }
    }
    painter.sprite({eyes_art, static_cast<int>(pose.looking)}, centre, size, opacity);
}

void draw_disc(Painter& painter, Vec2 centre, float size, Colour colour) {
    painter.sprite({disc_art}, centre, size, colour);
}

void draw_ring(Painter& painter, Vec2 centre, float size, Colour colour) {
    painter.sprite({ring_art}, centre, size, colour);
}

void draw_glow(Painter& painter, Vec2 centre, float size, Colour colour) {
    painter.sprite({glow_art}, centre, size, colour);
}

void draw_arrow(Painter& painter, Vec2 centre, float size, Direction pointing, Colour colour) {
    painter.sprite({arrow_art, static_cast<int>(pointing)}, centre, size, colour);
}

}  // namespace pacman::client
