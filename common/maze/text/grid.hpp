#pragma once

#include <string>
#include <vector>

#include "common/maze/geometry.hpp"
#include "common/maze/text/source.hpp"

namespace pacman::maze_text {

/// A maze's symbols, one for each tile, with whatever surrounded them in the file taken away.
struct Grid {
    std::vector<Line> rows;  ///< None is empty, but they may differ in length.
    int width = 0;
    bool had_level_number = false;

    [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
    [[nodiscard]] bool is_written(Tile tile) const { return tile.x < std::ssize(rows[tile.y]); }
    /// A space, past the end of a short row.
    [[nodiscard]] Glyph operator[](Tile tile) const {
        const Line& row = rows[tile.y];
        if (is_written(tile)) return row[tile.x];
        return {U' ', row.back().line,
                row.back().column + tile.x + 1 - static_cast<int>(row.size())};
    }
};

/// Throws UserError if there is no grid, or it is larger than a maze may be.
[[nodiscard]] Grid find_grid(std::vector<Line> lines, std::vector<std::string>& warnings);

}  // namespace pacman::maze_text
