#include "client/view/sprites.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "client/view/paint/raster.hpp"
#include "client/view/paint/shapes.hpp"

namespace pacman::client {
namespace {

using shape::Vec;

constexpr float half_turn = std::numbers::pi_v<float>;
constexpr int mouth_steps = 8;
constexpr float widest_mouth = 0.3F * half_turn;  // Either side of straight ahead.
constexpr int death_steps = 45;
constexpr float death_fold_share = 0.75F;  // The rest is the burst.
constexpr int skirt_steps = 8;
constexpr float body_radius = 0.94F;

const sf::Color fright_blue{40, 52, 255};
const sf::Color pupil_blue{24, 36, 190};

float share_of(int step, int steps) {
    return static_cast<float>(step) / static_cast<float>(steps);
}

int step_at(float share, int steps) {
    return static_cast<int>(std::lround(std::clamp(share, 0.0F, 1.0F) * static_cast<float>(steps)));
}

Vec towards(Direction d) {
    return Vec(sf::Vector2i(step_x(d), step_y(d)));
}

/// The point as it would be if `facing` were to the right.
Vec seen_facing(Vec p, Direction facing) {
    const Vec ahead = towards(facing);
    return {shape::dot(p, ahead), p.y * ahead.x - p.x * ahead.y};
}

/// A body to be tinted: white at the top, shading towards its foot.
template <typename Distance>
void fill_body(Raster& raster, Distance distance) {
    raster.fill(sf::Color::White, distance);
    raster.wash(sf::Color::Black, [&](Vec p) {
        const float low = std::clamp((p.y + 0.25F * p.x + 0.3F) / 1.4F, 0.0F, 1.0F);
        return 0.2F * low * low * raster.coverage(distance(p));
    });
}

void fill_jaws(Raster& raster, Direction facing, float gape, float hinge) {
    const Vec lip{std::cos(gape), std::sin(gape)};
    fill_body(raster, [&](Vec p) {
        const float body = shape::disc(p, {}, body_radius);
        if (gape <= 0) return body;
        const Vec turned = seen_facing(p, facing);
        const Vec q{turned.x - hinge, std::abs(turned.y)};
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
    raster.fill(faded(sf::Color::White, 3 * (1 - burst)), [&](Vec p) {
        constexpr float between_rays = half_turn / 5;
        const float angle = std::remainder(std::atan2(p.y, p.x), between_rays);
        const Vec q = Vec(std::cos(angle), std::sin(angle)) * shape::length(p);
        return shape::stroke(q, {inner, 0}, {outer, 0}, 0.06F);
    });
}

void ghost_art(Raster& raster, int step) {
    constexpr float ripples = 3;
    constexpr float depth = 0.11F;
    constexpr float half_width = 0.9F;
    constexpr float pitch = ripples * half_turn / half_width;
    fill_body(raster, [&](Vec p) {
        const float dome = shape::stroke(p, {0, half_width - body_radius}, {0, 2}, half_width);
        const float angle = p.x * pitch + 2 * half_turn * share_of(step, skirt_steps);
        const float hem = body_radius - depth + depth * std::cos(angle);
        const float slope = depth * pitch * std::sin(angle);
        return std::max(dome, (p.y - hem) / std::sqrt(1 + slope * slope));
    });
}

void eyes_art(Raster& raster, int looking) {
    const Vec gaze = towards(static_cast<Direction>(looking));
    const Vec face = Vec(0, -0.2F) + gaze * 0.11F;
    const Vec pupils = face + Vec(gaze.x * 0.12F, gaze.y * 0.17F);
    raster.fill(sf::Color::White, [&](Vec p) {
        return shape::oval(shape::mirrored(p - face), {0.36F, 0}, {0.27F, 0.34F});
    });
    raster.fill(pupil_blue, [&](Vec p) {
        return shape::disc(shape::mirrored(p - pupils), {0.36F, 0}, 0.16F);
    });
}

void fright_face_art(Raster& raster, int /*variant*/) {
    raster.fill(sf::Color::White, [](Vec p) {
        const Vec q = shape::mirrored(p);
        const float mouth =
            shape::path(q, {{0, 0.24F}, {0.2F, 0.42F}, {0.4F, 0.24F}, {0.6F, 0.42F}}, 0.055F);
        return std::min(mouth, shape::disc(q, {0.3F, -0.22F}, 0.15F));
    });
}

void mark_art(Raster& raster, int persona) {
    raster.fill(sf::Color::Black, [&](Vec p) {
        const Vec q = p - Vec(0, 0.46F);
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
    raster.fill(sf::Color::White, [](Vec p) { return shape::disc(p, {}, 1); });
}

void ring_art(Raster& raster, int /*variant*/) {
    const float half = std::max(0.035F, raster.pixel() * 0.6F);
    raster.fill(sf::Color::White,
                [&](Vec p) { return std::abs(shape::disc(p, {}, 1 - half)) - half; });
}

void glow_art(Raster& raster, int /*variant*/) {
    raster.wash(sf::Color::White, [](Vec p) {
        const float near = std::max(0.0F, 1 - shape::dot(p, p));
        return near * near * near;
    });
}

void arrow_art(Raster& raster, int pointing) {
    raster.fill(sf::Color::White, [&](Vec p) {
        const Vec q = seen_facing(p, static_cast<Direction>(pointing));
        return shape::polygon(q, {{0.55F, 0}, {-0.45F, 0.78F}, {-0.45F, -0.78F}}) - 0.15F;
    });
}

}  // namespace

void draw_pacman(Painter& painter, sf::Vector2f centre, float size, const PacManPose& pose) {
    const int variant = step_at(pose.mouth, mouth_steps) * 4 + static_cast<int>(pose.facing);
    painter.stamp({pacman_art, variant}, centre, size, pose.colour);
}

void draw_death(Painter& painter, sf::Vector2f centre, float size, sf::Color colour,
                float progress) {
    painter.stamp({death_art, step_at(progress, death_steps)}, centre, size, colour);
}

void draw_ghost(Painter& painter, sf::Vector2f centre, float size, const GhostPose& pose) {
    const Stamp body{ghost_art,
                     step_at(pose.stride - std::floor(pose.stride), skirt_steps) % skirt_steps};
    const sf::Color opacity{255, 255, 255, pose.colour.a};
    if (pose.mood == GhostMood::Frightened || pose.mood == GhostMood::Flashing) {
        const bool white = pose.mood == GhostMood::Flashing;
        painter.stamp(body, centre, size, (white ? ink::text : fright_blue) * opacity);
        painter.stamp({fright_face_art}, centre, size, (white ? ink::red : ink::dot) * opacity);
        return;
    }
    if (pose.mood == GhostMood::Hunting) {
        painter.stamp(body, centre, size, pose.colour);
        if (painter.appearance().colour_blind) {
            painter.stamp({mark_art, static_cast<int>(pose.persona)}, centre, size, opacity);
        }
    }
    painter.stamp({eyes_art, static_cast<int>(pose.looking)}, centre, size, opacity);
}

void draw_disc(Painter& painter, sf::Vector2f centre, float size, sf::Color colour) {
    painter.stamp({disc_art}, centre, size, colour);
}

void draw_ring(Painter& painter, sf::Vector2f centre, float size, sf::Color colour) {
    painter.stamp({ring_art}, centre, size, colour);
}

void draw_glow(Painter& painter, sf::Vector2f centre, float size, sf::Color colour) {
    painter.stamp({glow_art}, centre, size, colour);
}

void draw_arrow(Painter& painter, sf::Vector2f centre, float size, Direction pointing,
                sf::Color colour) {
    painter.stamp({arrow_art, static_cast<int>(pointing)}, centre, size, colour);
}

std::vector<std::uint8_t> icon_pixels(int size) {
    Raster raster(size);
    fill_jaws(raster, Direction::Right, widest_mouth * 0.7F, -0.22F);
    std::vector<std::uint8_t> bytes = raster.straight();
    for (std::size_t at = 0; at < bytes.size(); at += 4) {
        const sf::Color tinted = sf::Color(bytes[at], bytes[at + 1], bytes[at + 2]) * ink::yellow;
        bytes[at] = tinted.r;
        bytes[at + 1] = tinted.g;
        bytes[at + 2] = tinted.b;
    }
    return bytes;
}

}  // namespace pacman::client
