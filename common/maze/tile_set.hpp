#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "common/maze/geometry.hpp"

namespace pacman {

/// Any set of a maze's tiles, as a plain value.
class TileSet {
public:
    [[nodiscard]] bool contains(Tile tile) const { return ((rows_[tile.y] >> tile.x) & 1U) != 0; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    void toggle(Tile tile) {
        size_ += contains(tile) ? -1 : 1;
        rows_[tile.y] ^= std::uint64_t{1} << tile.x;
    }

    void set(Tile tile, bool present) {
        if (contains(tile) != present) toggle(tile);
    }

    /// Calls `visit(Tile)` for each tile that is in only one of the two sets.
    template <typename Visit>
    void for_each_difference(const TileSet& other, Visit visit) const {
        for (int y = 0; y < max_maze_side; ++y) {
            for (std::uint64_t row = rows_[y] ^ other.rows_[y]; row != 0; row &= row - 1) {
                visit(Tile{std::countr_zero(row), y});
            }
        }
    }

    template <typename Visit>
    void for_each(Visit visit) const {
        for_each_difference(TileSet{}, visit);
    }

    bool operator==(const TileSet&) const = default;

private:
    std::array<std::uint64_t, max_maze_side> rows_{};
    int size_ = 0;
};

}  // namespace pacman
