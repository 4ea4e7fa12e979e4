#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "common/maze/corridors.hpp"
#include "common/maze/layout.hpp"
#include "common/maze/layout_tiles.hpp"

namespace pacman {

/// Makes one playable layout from a seed; see generate_layout().
class LayoutGenerator {
public:
    explicit LayoutGenerator(std::uint32_t seed) : state_(seed) {
        layout_.name = "Seed " + std::to_string(seed);
    }

    Layout generate() {
        const int longest = one_in(8) ? max_maze_side : 24;
        layout_.width = one_in(24) ? max_maze_side : between(5, longest);
        layout_.height = one_in(24) ? max_maze_side : between(3, longest);
        if (one_in(32)) layout_.width = layout_.height = max_maze_side;
        layout_.cells.resize(static_cast<std::size_t>(layout_.width) * layout_.height, Cell::Wall);
        layout_.wall_colour = between(0, 0xffffff);
        dig_tree();
        if (!one_in(4)) dig_loops();
        for (int rooms = between(-2, 3); rooms > 0; --rooms) dig_room();
        for (int tunnels = between(-1, 4); tunnels > 0; --tunnels) dig_tunnel();
        if (!one_in(3)) build_house();
        find_corridors(layout_).for_each([&](Tile tile) { corridor_.push_back(tile); });
        lay_dots();
        add_marks();
        layout_.slow_tiles = find_tunnel_tiles(layout_);
        return layout_;
    }

private:
    /// SplitMix64, since the standard distributions differ from one library to the next.
    int between(int low, int high) {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111eb;
        return low + static_cast<int>((z ^ (z >> 31U)) % (high - low + 1));
    }

    bool one_in(int n) { return between(1, n) == 1; }

    Tile pick(const std::vector<Tile>& tiles) {
        return tiles[between(0, static_cast<int>(tiles.size()) - 1)];
    }

    [[nodiscard]] bool is_inner(Tile tile) const {
        return tile.x > 0 && tile.y > 0 && tile.x < layout_.width - 1 &&
               tile.y < layout_.height - 1;
    }

    Tile inner_tile() { return {between(1, layout_.width - 2), between(1, layout_.height - 2)}; }

    void fill(Tile first, Tile last, Cell cell) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) cell_at(layout_, {x, y}) = cell;
        }
    }

    /// Joins every tile with odd coordinates by exactly one way, so it is all dead ends.
    void dig_tree() {
        std::vector<Tile> path{{1, 1}};
        cell_at(layout_, path.back()) = Cell::Floor;
        while (!path.empty()) {
            const Tile here = path.back();
            std::vector<Tile> fresh;
            for (const Direction d : all_directions) {
                const Tile next = moved(here, d, 2);
                if (is_inner(next) && cell_at(layout_, next) == Cell::Wall) fresh.push_back(next);
            }
            if (fresh.empty()) {
                path.pop_back();
                continue;
            }
            const Tile next = path.emplace_back(pick(fresh));
            cell_at(layout_, next) = Cell::Floor;
            cell_at(layout_, {(here.x + next.x) / 2, (here.y + next.y) / 2}) = Cell::Floor;
        }
    }

    void dig_loops() {
        for (int holes = layout_.width * layout_.height / between(3, 12); holes > 0; --holes) {
            cell_at(layout_, inner_tile()) = Cell::Floor;
        }
    }

    void dig_room() {
        const Tile first = inner_tile();
        fill(first,
             {std::min(first.x + between(1, 8), layout_.width - 2),
              std::min(first.y + between(1, 8), layout_.height - 2)},
             Cell::Floor);
    }

    void dig_tunnel() {
        const Tile through = inner_tile();
        const int x = (through.x - 1) | 1;
        const int y = (through.y - 1) | 1;
        if (one_in(2)) {
            fill({0, y}, {1, y}, Cell::Floor);
            fill({layout_.width - 3, y}, {layout_.width - 1, y}, Cell::Floor);
        } else {
            fill({x, 0}, {x, 1}, Cell::Floor);
            fill({x, layout_.height - 3}, {x, layout_.height - 1}, Cell::Floor);
        }
    }

    /// A corridor all round it keeps joined whatever it is built over.
    void build_house() {
        if (std::min(layout_.width, layout_.height) < 7) return;
        const int width = between(1, std::min(6, layout_.width - 6));
        const int height = between(1, std::min(4, layout_.height - 6));
        const Tile first{between(3, layout_.width - 3 - width),
                         between(3, layout_.height - 3 - height)};
        const Tile last{first.x + width - 1, first.y + height - 1};
        fill({first.x - 2, first.y - 2}, {last.x + 2, last.y + 2}, Cell::Floor);
        fill({first.x - 1, first.y - 1}, {last.x + 1, last.y + 1}, Cell::Wall);
        const bool with_pillars = one_in(3);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                house_.push_back({x, y});
                if (!with_pillars || !one_in(4)) cell_at(layout_, {x, y}) = Cell::Floor;
            }
        }
        for (int doors = one_in(4) ? 2 : 1; doors > 0; --doors) {
            const Direction out = all_directions[between(0, 3)];
            Tile door = pick(house_);
            while (std::ranges::count(house_, door) > 0) door = moved(door, out);
            for (int wide = between(1, 3); wide > 0; --wide, door = moved(door, clockwise(out))) {
                if (std::ranges::count(house_, moved(door, opposite(out))) == 0) break;
                cell_at(layout_, door) = Cell::Door;
            }
        }
    }

    void lay_dots() {
        const int rarity = one_in(4) ? 8 : 1;
        for (const Tile tile : corridor_) {
            if (one_in(rarity)) cell_at(layout_, tile) = Cell::Dot;
        }
        for (int n = between(-1, 6); n > 0; --n)
            cell_at(layout_, pick(corridor_)) = Cell::Energizer;
    }

    void add_mark(MarkKind kind, Tile tile) {
        const Direction d = one_in(2) ? Direction::Right : Direction::Down;
        const bool midway = one_in(4) && std::ranges::count(corridor_, tile) > 0 &&
                            std::ranges::count(corridor_, moved(tile, d)) > 0;
        const Mark mark{kind, moved(centre_of(tile), d, midway ? half_tile_units : 0)};
        for (const Tile under : tiles_under(mark.at)) {
            if (is_edible(cell_at(layout_, under))) cell_at(layout_, under) = Cell::Floor;
        }
        layout_.marks.push_back(mark);
    }

    void add_marks() {
        for (int n = between(0, 4); n > 0; --n) add_mark(MarkKind::PacMan, pick(corridor_));
        const int ghosts = one_in(2) ? between(0, 4) : between(0, 12);
        for (int n = 0; n < ghosts; ++n) {
            const auto kind = static_cast<MarkKind>(static_cast<int>(MarkKind::Blinky) + n % 4);
            add_mark(kind, pick(house_.empty() || one_in(5) ? corridor_ : house_));
        }
        if (one_in(2)) add_mark(MarkKind::Fruit, pick(corridor_));
        if (std::ranges::count(layout_.cells, Cell::Dot) == 0) {
            cell_at(layout_, pick(corridor_)) = Cell::Dot;
        }
    }

    std::uint64_t state_;
    Layout layout_;
    std::vector<Tile> corridor_;
    std::vector<Tile> house_;
};

/// A playable layout with at least one dot, the same for a seed everywhere: from 5x3 to 64x64, with
/// or without dead ends, open rooms, tunnels either way, energizers, marks and a house of any
/// shape.
inline Layout generate_layout(std::uint32_t seed) {
    return LayoutGenerator(seed).generate();
}

}  // namespace pacman
