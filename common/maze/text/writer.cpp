#include "common/maze/text/writer.hpp"

#include <array>
#include <cstddef>
#include <cstdio>
#include <vector>

#include "common/maze/corridors.hpp"
#include "common/maze/layout_tiles.hpp"
#include "common/maze/text/grid.hpp"
#include "common/maze/text/interpret.hpp"
#include "common/maze/text/notation.hpp"
#include "common/maze/text/source.hpp"

namespace pacman {
namespace maze_text {
namespace {

Grid draw_cells(const Layout& layout) {
    Grid grid{.rows = std::vector<Line>(layout.height), .width = layout.width};
    for_each_tile(layout, [&](Tile tile) {
        const Cell cell = cell_at(layout, tile);
        const std::string_view symbols = own_notation().symbols(cell);
        // Editors trim spaces from the ends of a line, and a reader would take a second column of
        // nothing but spaces for spacing: so there an empty tile is written visibly.
        const bool visible = tile.x == 0 || tile.x == layout.width - 1 || tile == Tile{1, 0};
        grid.rows[tile.y].push_back({static_cast<char32_t>(visible ? symbols.back() : symbols[0])});
    });
    return grid;
}

/// Draws the marks into the grid, unless they would read back differently: on a dot, say.
bool try_to_draw_marks(const Layout& layout, Grid& grid) {
    Grid marked = grid;
    std::size_t drawn = 0;
    for (const Mark& mark : layout.marks) {
        const char symbol = own_notation().marks[static_cast<int>(mark.kind)].front();
        for (const Tile tile : tiles_under(mark.at)) marked.rows[tile.y][tile.x].code = symbol;
        drawn += mark.at == centre_of(tile_of(mark.at)) ? 1 : 2;
    }
    if (drawn > max_marks) return false;
    const Layout read_back = interpret(marked, own_notation());
    if (read_back.cells != layout.cells || read_back.marks != layout.marks) return false;
    grid = marked;
    return true;
}

std::string coordinate_text(int units) {
    const int halves = units / half_tile_units - 1;
    return std::to_string(halves / 2) + (halves % 2 != 0 ? ".5" : "");
}

std::string place_text(Pixel at) {
    return coordinate_text(at.x) + "," + coordinate_text(at.y);
}

std::string tiles_text(const std::vector<Tile>& tiles) {
    std::string text;
    for (const Tile tile : tiles) text += " " + place_text(centre_of(tile));
    return text.empty() ? " none" : text;
}

std::string header_text(const Layout& layout, std::string_view mode) {
    std::string text = "pacman-maze: " + std::to_string(format_version) + "\n";
    const bool needs_quotes = layout.name.empty() || is_one_of(layout.name.back(), ",;\"");
    text += "name: " + (needs_quotes ? '"' + layout.name + '"' : layout.name) + "\n";
    std::array<char, sizeof("#ffffffff")> colour{};
    std::snprintf(colour.data(), colour.size(), "#%06x", unsigned{layout.wall_colour});
    text += "colour: " + std::string(colour.data()) + "\n";
    if (!mode.empty()) text += "mode: " + std::string(mode) + "\n";
    if (layout.slow_tiles != find_tunnel_tiles(layout)) {
        text += "slow:" + tiles_text(layout.slow_tiles) + "\n";
    }
    if (!layout.no_up_tiles.empty()) text += "no-up:" + tiles_text(layout.no_up_tiles) + "\n";
    return text;
}

std::string write(const Layout& layout, std::string_view mode) {
    std::string text = header_text(layout, mode);
    Grid grid = draw_cells(layout);
    if (!try_to_draw_marks(layout, grid)) {
        for (const Mark& mark : layout.marks) {
            text += "start: " + std::string(mark_names[static_cast<int>(mark.kind)]) + " " +
                    place_text(mark.at) + "\n";
        }
    }
    text += "\n";
    for (const Line& row : grid.rows) text += to_utf8(row) + "\n";
    return text;
}

}  // namespace
}  // namespace maze_text

std::string write_maze(const Maze& maze, std::string_view mode) {
    return maze_text::write(maze.layout(), mode);
}

}  // namespace pacman
