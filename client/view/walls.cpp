#include "client/view/walls.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "client/view/paint/shapes.hpp"

namespace pacman::client {
namespace {

// In tiles.
constexpr float hollow_corner_radius = 0.22F;
constexpr float block_corner_radius = 0.5F;
constexpr float no_edge = 4;

enum class Terrain : std::uint8_t { Open, Solid, Outside };

/// The maze with one more tile all round, into which its tunnels run on.
class WallGrid {
public:
    /// `open` holds the corridors, and whatever else is not drawn as wall.
    WallGrid(const Layout& layout, const TileSet& corridors, const TileSet& open)
        : width_(layout.width),
          height_(layout.height),
          terrain_(static_cast<std::size_t>(width_ + 2) * (height_ + 2), Terrain::Solid) {
        open.for_each([&](Tile tile) { terrain_[offset_of(tile)] = Terrain::Open; });
        corridors.for_each([&](Tile tile) {
            for (const Direction d : all_directions) {
                if (corridors.contains(neighbour(layout, tile, d)))
                    terrain_[offset_of(moved(tile, d))] = Terrain::Open;
            }
        });
        trim_outside();
    }

    [[nodiscard]] bool is(Tile tile, Terrain terrain) const {
        const bool within = tile.x >= -1 && tile.y >= -1 && tile.x <= width_ && tile.y <= height_;
        return within && terrain_[offset_of(tile)] == terrain;
    }

    [[nodiscard]] WallMask around(Tile tile, Terrain terrain) const {
        int bits = 0;
        for (int dy = -1; dy <= 1; ++dy) {
            for (int dx = -1; dx <= 1; ++dx) {
                if (is({tile.x + dx, tile.y + dy}, terrain)) bits |= WallMask::bit(dx, dy);
            }
        }
        return {static_cast<std::uint16_t>(bits)};
    }

private:
    [[nodiscard]] std::size_t offset_of(Tile tile) const {
        return static_cast<std::size_t>(tile.y + 1) * (width_ + 2) + tile.x + 1;
    }

    void trim_outside() {
        std::vector<Tile> queue;
        for (int x = -1; x <= width_; ++x) queue.insert(queue.end(), {{x, -1}, {x, height_}});
        for (int y = 0; y < height_; ++y) queue.insert(queue.end(), {{-1, y}, {width_, y}});
        while (!queue.empty()) {
            const Tile tile = queue.back();
            queue.pop_back();
            if (!is(tile, Terrain::Solid) || around(tile, Terrain::Open).bits != 0) continue;
            terrain_[offset_of(tile)] = Terrain::Outside;
            for (const Direction d : all_directions) queue.push_back(moved(tile, d));
        }
    }

    int width_;
    int height_;
    std::vector<Terrain> terrain_;
};

/// A corner neighbour matters only if both tiles beside it are wall, which leaves 47 shapes.
WallMask without_loose_corners(WallMask mask) {
    for (const int dy : {-1, 1}) {
        for (const int dx : {-1, 1}) {
            if (mask.has(dx, 0) && mask.has(0, dy)) continue;
            mask.bits = static_cast<std::uint16_t>(mask.bits & ~WallMask::bit(dx, dy));
        }
    }
    return mask;
}

/// How far past the nearer open side of a wall a coordinate is.
float past_side(float along, bool wall_before, bool wall_after, float reach) {
    return std::max(wall_before ? -no_edge : -along, wall_after ? -no_edge : along) - reach;
}

float outer_radius(WallMask mask, float reach) {
    const bool across = mask.has(-1, 0) != mask.has(1, 0);
    const bool down = mask.has(0, -1) != mask.has(0, 1);
    if (!across || !down) return reach;
    const bool solid = mask.has(mask.has(1, 0) ? 1 : -1, mask.has(0, 1) ? 1 : -1);
    // The two sides of a thin wall's bend share a centre.
    return solid ? block_corner_radius : hollow_corner_radius + 2 * reach;
}

template <typename IsCorridor>
int border_round(const Layout& layout, IsCorridor is_corridor) {
    for (int x = 0; x < layout.width; ++x) {
        if (is_corridor(Tile{x, 0}) != is_corridor(Tile{x, layout.height - 1})) return 1;
    }
    for (int y = 0; y < layout.height; ++y) {
        if (is_corridor(Tile{0, y}) != is_corridor(Tile{layout.width - 1, y})) return 1;
    }
    return 0;
}

std::vector<WallPiece> pieces_round(const Layout& layout, const TileSet& corridors,
                                    const TileSet& open) {
    const WallGrid grid(layout, corridors, open);
    const int rim = border_round(layout, [&](Tile tile) { return corridors.contains(tile); });
    std::vector<WallPiece> pieces;
    for (int y = -rim; y < layout.height + rim; ++y) {
        for (int x = -rim; x < layout.width + rim; ++x) {
            if (!grid.is({x, y}, Terrain::Solid)) continue;
            pieces.push_back({{x, y}, without_loose_corners(grid.around({x, y}, Terrain::Solid))});
        }
    }
    return pieces;
}

}  // namespace

int border_tiles(const Maze& maze) {
    return border_round(maze.layout(), [&](Tile tile) { return maze.is_corridor(tile); });
}

std::vector<WallPiece> wall_pieces(const Maze& maze) {
    TileSet corridors;
    TileSet open;
    for_each_tile(maze.layout(), [&](Tile tile) {
        corridors.set(tile, maze.is_corridor(tile));
        open.set(tile,
                 maze.is_corridor(tile) || maze.in_house(tile) || maze.cell(tile) == Cell::Door);
    });
    return pieces_round(maze.layout(), corridors, open);
}

std::vector<WallPiece> wall_pieces(const Layout& draft) {
    TileSet corridors;
    TileSet open;
    for_each_tile(draft, [&](Tile tile) {
        corridors.set(tile, is_open(cell_at(draft, tile)));
        open.set(tile, cell_at(draft, tile) != Cell::Wall);
    });
    return pieces_round(draft, corridors, open);
}

float distance_to_wall(WallMask mask, float reach, float x, float y) {
    float distance = shape::corner({past_side(x, mask.has(-1, 0), mask.has(1, 0), reach),
                                    past_side(y, mask.has(0, -1), mask.has(0, 1), reach)},
                                   outer_radius(mask, reach));
    for (const int dy : {-1, 1}) {
        for (const int dx : {-1, 1}) {
            if (!mask.has(dx, 0) || !mask.has(0, dy) || mask.has(dx, dy)) continue;
            const Vec2 into_wall{reach - x * static_cast<float>(dx),
                                 reach - y * static_cast<float>(dy)};
            distance = std::max(distance, -shape::corner(into_wall, hollow_corner_radius));
        }
    }
    return distance;
}

}  // namespace pacman::client
