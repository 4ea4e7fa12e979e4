#pragma once

// Screens are laid out by cutting pieces off a box, in units of a CSS pixel or more.

#include <algorithm>
#include <cstddef>

#include "client/backend/geometry.hpp"

namespace pacman::client {

/// The least width and height of anything that can be pressed.
inline constexpr float touch_target = 44;
/// Between neighbouring targets or panels.
inline constexpr float gap = 6;

/// Each of these takes a strip off one side of `box`, and then `space` more, and returns the strip.
inline Rect cut_top(Rect& box, float height, float space = gap) {
    const Rect strip{box.left, box.top, box.width, height};
    box = {box.left, strip.bottom() + space, box.width,
           std::max(box.height - height - space, 0.0F)};
    return strip;
}

inline Rect cut_bottom(Rect& box, float height, float space = gap) {
    const Rect strip{box.left, box.bottom() - height, box.width, height};
    box.height = std::max(box.height - height - space, 0.0F);
    return strip;
}

inline Rect cut_left(Rect& box, float width, float space = gap) {
    const Rect strip{box.left, box.top, width, box.height};
    box = {strip.right() + space, box.top, std::max(box.width - width - space, 0.0F), box.height};
    return strip;
}

inline Rect cut_right(Rect& box, float width, float space = gap) {
    const Rect strip{box.right() - width, box.top, width, box.height};
    box.width = std::max(box.width - width - space, 0.0F);
    return strip;
}

[[nodiscard]] inline Rect inset(Rect box, float across, float down) {
    return {box.left + across, box.top + down, box.width - 2 * across, box.height - 2 * down};
}

[[nodiscard]] inline Rect inset(Rect box, float by) {
    return inset(box, by, by);
}

[[nodiscard]] inline Rect scaled_by(Rect box, float scale) {
    return {box.left * scale, box.top * scale, box.width * scale, box.height * scale};
}

/// A box in the middle of `within`, and no larger than it.
[[nodiscard]] inline Rect centred(Rect within, float width, float height) {
    const Vec2 size{std::min(width, within.width), std::min(height, within.height)};
    return {within.centre() - size / 2, size};
}

/// One of `count` columns of equal width.
[[nodiscard]] inline Rect column_of(Rect box, std::size_t index, std::size_t count) {
    const float pitch = (box.width + gap) / static_cast<float>(count);
    return {box.left + pitch * static_cast<float>(index), box.top, pitch - gap, box.height};
}

/// The height of that many targets, one below the other.
[[nodiscard]] inline float height_of_rows(std::size_t count) {
    return std::max(static_cast<float>(count) * (touch_target + gap) - gap, 0.0F);
}

/// Where a line of text starts or ends in the box.
[[nodiscard]] inline Vec2 left_of(Rect box) {
    return {box.left, box.centre().y};
}

[[nodiscard]] inline Vec2 right_of(Rect box) {
    return {box.right(), box.centre().y};
}

}  // namespace pacman::client
