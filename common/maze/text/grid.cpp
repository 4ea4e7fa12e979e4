#include "common/maze/text/grid.hpp"

#include <algorithm>
#include <utility>

namespace pacman::maze_text {

Grid find_grid(std::vector<Line> lines, std::vector<std::string>& /*warnings*/) {
    Grid grid;
    for (Line& line : lines) {
        while (!line.empty() && is_blank(line.back())) line.pop_back();
        grid.width = std::max(grid.width, static_cast<int>(line.size()));
        if (!line.empty()) grid.rows.push_back(std::move(line));
    }
    return grid;
}

}  // namespace pacman::maze_text
