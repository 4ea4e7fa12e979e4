#include "common/maze/distances.hpp"

#include <cstddef>

#include "common/maze/layout_tiles.hpp"

namespace pacman {

Distances::Distances(const Layout& layout, const TileSet& corridors) : tables_(corridors.size()) {
    std::uint16_t count = 0;
    corridors.for_each([&](Tile tile) { number_[index_of(tile)] = count++; });
    corridors.for_each([&](Tile tile) {
        auto& links = links_.emplace_back();
        for (const Direction d : all_directions) {
            const Tile next = neighbour(layout, tile, d);
            links[static_cast<int>(d)] = number_[index_of(corridors.contains(next) ? next : tile)];
        }
    });
}

const std::uint16_t* Distances::make_table(int target) const {
    const std::scoped_lock lock(making_);
    if (const std::uint16_t* made = tables_[target].load(std::memory_order_relaxed)) return made;

    std::vector<std::uint16_t>& table = storage_.emplace_back(links_.size(), unreachable);
    std::vector<int> queue{target};
    queue.reserve(links_.size());
    table[target] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int tile = queue[head];
        for (const int next : links_[tile]) {
            if (table[next] != unreachable) continue;
            table[next] = static_cast<std::uint16_t>(table[tile] + 1);
            queue.push_back(next);
        }
    }
    tables_[target].store(table.data(), std::memory_order_release);
    return table.data();
}

}  // namespace pacman
