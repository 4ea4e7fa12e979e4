#include "client/view/walls.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "client/view/paint/shapes.hpp"

namespace pacman::client {
namespace {

// In tiles.
constexpr float hollow_corner_radius = 0.22F;
constexpr float block_corner_radius = 0.5F;
constexpr float far_away = 4;

enum class Ground : std::uint8_t { Open, Solid, Outside };

/// The maze with one more tile all round, into which its tunnels run on.
class Site {
public:
    explicit Site(const Maze& maze)
        : width_(maze.width()),
          height_(maze.height()),
          ground_(static_cast<std::size_t>(width_ + 2) * (height_ + 2), Ground::Solid) {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) open_up(maze, {x, y});
        }
        pare_outside();
    }

    [[nodiscard]] bool is(Tile tile, Ground ground) const {
        const bool within = tile.x >= -1 && tile.y >= -1 && tile.x <= width_ && tile.y <= height_;
        return within && ground_[place_of(tile)] == ground;
    }

    [[nodiscard]] Joins around(Tile tile, Ground ground) const {
        int bits = 0;
        for (int dy = -1; dy <= 1; ++dy) {
            for (int dx = -1; dx <= 1; ++dx) {
                if (is({tile.x + dx, tile.y + dy}, ground)) bits |= Joins::bit(dx, dy);
            }
        }
        return {static_cast<std::uint16_t>(bits)};
    }

private:
    [[nodiscard]] std::size_t place_of(Tile tile) const {
        return static_cast<std::size_t>(tile.y + 1) * (width_ + 2) + tile.x + 1;
    }

    void open_up(const Maze& maze, Tile tile) {
        if (maze.in_house(tile) || maze.cell(tile) == Cell::Door) {
            ground_[place_of(tile)] = Ground::Open;
        }
        if (!maze.is_corridor(tile)) return;
        ground_[place_of(tile)] = Ground::Open;
        for (const Direction d : all_directions) {
            if (maze.can_go(tile, d)) ground_[place_of(moved(tile, d))] = Ground::Open;
        }
    }

    void pare_outside() {
        std::vector<Tile> queue;
        for (int x = -1; x <= width_; ++x) queue.insert(queue.end(), {{x, -1}, {x, height_}});
        for (int y = 0; y < height_; ++y) queue.insert(queue.end(), {{-1, y}, {width_, y}});
        while (!queue.empty()) {
            const Tile tile = queue.back();
            queue.pop_back();
            if (!is(tile, Ground::Solid) || around(tile, Ground::Open).bits != 0) continue;
            ground_[place_of(tile)] = Ground::Outside;
            for (const Direction d : all_directions) queue.push_back(moved(tile, d));
        }
    }

    int width_;
    int height_;
    std::vector<Ground> ground_;
};

/// A corner neighbour matters only if both tiles beside it are wall, which leaves 47 shapes.
Joins without_loose_corners(Joins joins) {
    for (const int dy : {-1, 1}) {
        for (const int dx : {-1, 1}) {
            if (joins.has(dx, 0) && joins.has(0, dy)) continue;
            joins.bits = static_cast<std::uint16_t>(joins.bits & ~Joins::bit(dx, dy));
        }
    }
    return joins;
}

/// How far past the nearer open side of a wall a coordinate is.
float past_side(float along, bool wall_before, bool wall_after, float reach) {
    return std::max(wall_before ? -far_away : -along, wall_after ? -far_away : along) - reach;
}

float outer_radius(Joins joins, float reach) {
    const bool across = joins.has(-1, 0) != joins.has(1, 0);
    const bool down = joins.has(0, -1) != joins.has(0, 1);
    if (!across || !down) return reach;
    const bool solid = joins.has(joins.has(1, 0) ? 1 : -1, joins.has(0, 1) ? 1 : -1);
    // The two sides of a thin wall's bend share a centre.
    return solid ? block_corner_radius : hollow_corner_radius + 2 * reach;
}

}  // namespace

int rim_of(const Maze& maze) {
    const auto stops = [&](Tile tile, Direction d) {
        return maze.is_corridor(tile) && !maze.can_go(tile, d);
    };
    for (int x = 0; x < maze.width(); ++x) {
        if (stops({x, 0}, Direction::Up) || stops({x, maze.height() - 1}, Direction::Down))
            return 1;
    }
    for (int y = 0; y < maze.height(); ++y) {
        if (stops({0, y}, Direction::Left) || stops({maze.width() - 1, y}, Direction::Right))
            return 1;
    }
    return 0;
}

std::vector<WallPiece> plan_walls(const Maze& maze) {
    const Site site(maze);
    const int rim = rim_of(maze);
    std::vector<WallPiece> pieces;
    for (int y = -rim; y < maze.height() + rim; ++y) {
        for (int x = -rim; x < maze.width() + rim; ++x) {
            if (!site.is({x, y}, Ground::Solid)) continue;
            pieces.push_back({{x, y}, without_loose_corners(site.around({x, y}, Ground::Solid))});
        }
    }
    return pieces;
}

float distance_to_wall(Joins joins, float reach, float x, float y) {
    float distance = shape::corner({past_side(x, joins.has(-1, 0), joins.has(1, 0), reach),
                                    past_side(y, joins.has(0, -1), joins.has(0, 1), reach)},
                                   outer_radius(joins, reach));
    for (const int dy : {-1, 1}) {
        for (const int dx : {-1, 1}) {
            if (!joins.has(dx, 0) || !joins.has(0, dy) || joins.has(dx, dy)) continue;
            const shape::Vec into_wall{reach - x * static_cast<float>(dx),
                                       reach - y * static_cast<float>(dy)};
            distance = std::max(distance, -shape::corner(into_wall, hollow_corner_radius));
        }
    }
    return distance;
}

}  // namespace pacman::client
