#include "common/maze/text/grid.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/base/error.hpp"

namespace pacman::maze_text {
namespace {

std::string written_text(const Row& row) {
    std::string text;
    for (const Text& symbol : row) text += symbol.trimmed().bytes;
    return text;
}

bool is_blank_row(const Row& row) {
    return std::ranges::all_of(row, &Text::is_blank);
}

bool is_maze_row(const Row& row) {
    // Cells may be words too, as in [WALL, WALL, DOT].
    const auto repeats = [](auto& a, auto& b) { return a.bytes.size() > 1 && a.bytes == b.bytes; };
    if (is_blank_row(row)) return false;
    return !is_prose(written_text(row)) || is_tiles_with_a_word(row) ||
           std::ranges::adjacent_find(row, repeats) != row.end();
}

/// Its tiles, up to a number that no list of colours or directions is likely to reach.
std::size_t likeness_to_maze(const Grid& grid) {
    constexpr std::size_t convincing_tiles = 25;
    if (std::ranges::count_if(grid.rows, is_maze_row) < 2) return 0;
    std::size_t tiles = 0;
    for (const Row& row : grid.rows) tiles += is_maze_row(row) ? row.size() : 0;
    return std::min(tiles, convincing_tiles);
}

Grid choose_grid(std::vector<std::string>& lines, std::vector<std::string>& warnings) {
    const auto is_unlike_maze = [](const Grid& grid) { return likeness_to_maze(grid) == 0; };
    std::vector<Grid> grids;
    for (const std::vector<Text>& passage : find_passages(lines)) {
        std::vector<Grid> found = grids_in_code(passage);
        if (std::ranges::all_of(found, is_unlike_maze)) found = {grid_of_lines(passage)};
        std::ranges::move(found, std::back_inserter(grids));
    }
    std::vector<std::size_t> likeness(grids.size());
    std::ranges::transform(grids, likeness.begin(), likeness_to_maze);
    if (std::ssize(grids) - std::ranges::count(likeness, 0U) > 1) {
        warnings.emplace_back("the file has several grids, and only the first maze is read");
    }
    return std::move(grids[std::ranges::max_element(likeness) - likeness.begin()]);
}

/// Removes blank lines and words from above and below the grid, and empty lines from amid it. A
/// line of spaces as long as a row is a row. Words amid the grid stay, to be refused.
void keep_maze_rows(std::vector<Row>& rows, std::vector<std::string>& warnings) {
    const auto first = std::ranges::find_if(rows, is_maze_row);
    if (first == rows.end()) throw UserError("there is no maze here; draw one with # and .");
    const auto last = std::find_if(rows.rbegin(), rows.rend(), is_maze_row).base();
    const bool double_spaced = 2 * std::count_if(first, last, is_blank_row) + 1 >= last - first;
    const bool spaces_are_tiles = !double_spaced && !consists_of(written_text(*first), digits);
    std::vector<Row> kept;
    bool after_gap = false;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const bool is_blank = is_blank_row(*row);
        if (row < first || row >= last) {
            if (!is_blank) warnings.push_back(at(row->front(), "this text is skipped"));
            continue;
        }
        if (!is_blank) {
            while (row->back().is_blank()) row->pop_back();
        } else if (spaces_are_tiles && !row->empty() && row->size() + 1 >= kept.front().size()) {
            row->resize(kept.front().size(), Text(row->back()));
        } else {
            after_gap = !double_spaced;
            continue;
        }
        if (std::exchange(after_gap, false)) {
            warnings.push_back(at(row->front(), "the blank line above this row is skipped"));
        }
        kept.push_back(std::move(*row));
    }
    rows = std::move(kept);
}

/// Removes indentation, and the space that people put after each symbol to make tiles square.
void close_up(std::vector<Row>& rows) {
    const auto indent_of = [](const Row& row) {
        return std::ranges::find_if_not(row, &Text::is_blank) - row.begin();
    };
    const auto indent = indent_of(*std::ranges::min_element(rows, {}, indent_of));
    bool is_spaced = true;
    for (Row& row : rows) {
        row.erase(row.begin(), row.begin() + indent);
        for (std::size_t x = 1; x < row.size(); x += 2) is_spaced = is_spaced && row[x].is_blank();
    }
    if (!is_spaced) return;
    for (Row& row : rows) {
        for (std::size_t x = 0; x < row.size(); x += 2) row[x / 2] = row[x];
        row.resize((row.size() + 1) / 2);
    }
}

}  // namespace

Grid find_grid(std::vector<std::string>& lines, std::vector<std::string>& warnings) {
    Grid grid = choose_grid(lines, warnings);
    keep_maze_rows(grid.rows, warnings);
    // pacman4console ends a file with the level's number.
    const std::string last = written_text(grid.rows.back());
    grid.had_level_number = grid.height() > 1 && last.size() <= 2 &&
                            consists_of(written_text(grid.rows.front()) + last, digits);
    if (grid.had_level_number) grid.rows.pop_back();
    close_up(grid.rows);

    for (int y = 0; y < grid.height(); ++y) {
        grid.width = std::max(grid.width, static_cast<int>(grid.rows[y].size()));
        const bool is_tall = y == max_maze_side;
        if (!is_tall && grid.width <= max_maze_side) continue;
        const char* rest = is_tall ? "high; remove some rows" : "wide; shorten the rows";
        throw UserError(at(grid[{is_tall ? 0 : max_maze_side, y}],
                           fmt::format("a maze is at most {} tiles {}", max_maze_side, rest)));
    }
    return grid;
}

}  // namespace pacman::maze_text
