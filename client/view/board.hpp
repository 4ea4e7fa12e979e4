#pragma once

#include <algorithm>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/System/Vector2.hpp>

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
    sf::Vector2f corner;
    float tile = 1;
    int columns = 0;
    int rows = 0;
    float actor_tiles = arcade_actor_tiles;

    [[nodiscard]] sf::Vector2f at(Point point) const {
        return {corner.x + point.x * tile, corner.y + point.y * tile};
    }

    [[nodiscard]] sf::FloatRect area() const {
        return {corner, {static_cast<float>(columns) * tile, static_cast<float>(rows) * tile}};
    }

    /// The pixels nearest to so many tiles that can sit in a tile's very middle.
    [[nodiscard]] float centred_size(float tiles) const;

    [[nodiscard]] float actor_size() const { return centred_size(actor_tiles); }

    /// What words and marks on the board are measured in: a tile, or less among small actors.
    [[nodiscard]] float lettering() const {
        return tile * std::min(1.0F, actor_tiles / arcade_actor_tiles);
    }
};

/// The largest board that fits, in the middle of `area`.
[[nodiscard]] Board fit_board(sf::FloatRect area, int columns, int rows);

/// The same, with room for any wall that is drawn outside the maze.
[[nodiscard]] Board fit_maze(sf::FloatRect area, const Maze& maze);

/// The board less so many tiles on each side.
[[nodiscard]] Board inset(const Board& board, int tiles);

/// Calls `draw(sf::Vector2f)` for the point, and again beyond the far edge if it is in a tunnel's
/// mouth.
template <typename Draw>
void at_each_edge(const Board& board, Point point, Draw draw) {
    const auto echo = [](float along, int length) {
        const auto span = static_cast<float>(length);
        if (along < 1) return span;
        return along > span - 1 ? -span : 0.0F;
    };
    const float across = echo(point.x, board.columns);
    const float down = echo(point.y, board.rows);
    draw(board.at(point));
    if (across != 0) draw(board.at({point.x + across, point.y}));
    if (down != 0) draw(board.at({point.x, point.y + down}));
}

}  // namespace pacman::client
