#pragma once

#include <algorithm>

#include "client/backend/geometry.hpp"
#include "client/netcode/scene.hpp"
#include "common/maze/geometry.hpp"
#include "common/maze/maze.hpp"

namespace pacman::client {

/// The middle of a tile.
[[nodiscard]] Point point_of(Tile tile);

/// Wider than a tile, as in the arcade: the walls stand back to make room.
inline constexpr float arcade_actor_tiles = 1.52F;

/// Where a maze lies on the screen. Its corner and its tiles are whole pixels, so walls are crisp.
struct Board {
    Vec2 corner;
    float tile = 1;
    int columns = 0;
    int rows = 0;
    float actor_tiles = arcade_actor_tiles;

    [[nodiscard]] Vec2 at(Point point) const {
        return {corner.x + point.x * tile, corner.y + point.y * tile};
    }

    [[nodiscard]] Rect box_of(Tile place) const {
        return {corner + to_vec2(place.x, place.y) * tile, {tile, tile}};
    }

    [[nodiscard]] Rect area() const {
        return {corner, {static_cast<float>(columns) * tile, static_cast<float>(rows) * tile}};
    }

    /// `tiles` in pixels, rounded so that a sprite of that size is centred exactly on a tile.
    [[nodiscard]] float centred_size(float tiles) const;

    [[nodiscard]] float actor_size() const { return centred_size(actor_tiles); }

    /// The unit, in pixels, that labels on the board are sized in: a tile, or less if actors are
    /// small.
    [[nodiscard]] float label_unit() const {
        return tile * std::min(1.0F, actor_tiles / arcade_actor_tiles);
    }
};

/// The largest board that fits, in the middle of `area`.
[[nodiscard]] Board fit_board(Rect area, int columns, int rows);

/// The same, with room for any wall that is drawn outside the maze.
[[nodiscard]] Board fit_maze(Rect area, const Maze& maze);

/// The board less so many tiles on each side.
[[nodiscard]] Board inset(const Board& board, int tiles);

/// Calls `draw(Vec2)` for the point, and again beyond the far edge if it is in a tunnel's
/// mouth.
template <typename Draw>
void for_each_wrapped(const Board& board, Point point, Draw draw) {
    const auto wrapped = [](float along, int length) {
        const auto span = static_cast<float>(length);
        if (along < 1) return span;
        return along > span - 1 ? -span : 0.0F;
    };
    const float across = wrapped(point.x, board.columns);
    const float down = wrapped(point.y, board.rows);
    draw(board.at(point));
    if (across != 0) draw(board.at({point.x + across, point.y}));
    if (down != 0) draw(board.at({point.x, point.y + down}));
}

}  // namespace pacman::client
