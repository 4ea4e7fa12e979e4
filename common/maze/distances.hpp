#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <deque>
#include <mutex>
#include <vector>

#include "common/maze/geometry.hpp"
#include "common/maze/layout.hpp"
#include "common/maze/tile_set.hpp"

namespace pacman {

/// Path lengths between corridor tiles. All pairs of the largest maze would take 32 MB, so each
/// target's table is made when first asked for; after that, reading it takes no lock.
class Distances {
public:
    static constexpr int unreachable = 0xffff;

    Distances(const Layout& layout, const TileSet& corridors);

    /// Both tiles must be corridor.
    [[nodiscard]] int between(Tile from, Tile to) const {
        const int target = number_[index_of(to)];
        const std::uint16_t* table = tables_[target].load(std::memory_order_acquire);
        if (table == nullptr) table = make_table(target);
        return table[number_[index_of(from)]];
    }

    /// Makes the table for a corridor tile now.
    void prepare(Tile to) const { make_table(number_[index_of(to)]); }

private:
    const std::uint16_t* make_table(int target) const;

    std::array<std::uint16_t, max_tiles> number_{};  ///< Corridor tiles, numbered without gaps.
    /// Each one's neighbours by number; itself where there is a wall.
    std::vector<std::array<std::uint16_t, all_directions.size()>> links_;
    mutable std::vector<std::atomic<const std::uint16_t*>> tables_;
    mutable std::mutex making_;
    mutable std::deque<std::vector<std::uint16_t>> storage_;
};

}  // namespace pacman
