// Rows as a program's source or a spreadsheet has them.

#include <algorithm>
#include <functional>
#include <utility>

#include "common/maze/layout_check.hpp"
#include "common/maze/text/grid.hpp"

namespace pacman::maze_text {
namespace {

/// Without its quotes, or the zeros of "1.0" and "1.000e+00". An empty cell is a space.
Text symbol_in(Text cell) {
    cell = cell.unquoted("\"'").trimmed();
    Text fraction = cell;
    const Text whole = fraction.take(cell.bytes.find('.'));
    if (consists_of(whole.bytes, digits) && consists_of(fraction.bytes, ".0eE+")) return whole;
    return cell.bytes.empty() ? Text{" ", cell.line, cell.column} : cell;
}

bool is_wide(const Row& row) {
    return std::ssize(row) >= min_maze_side;
}

/// A bracket's rows are the strings and brackets in it, or else its own cells. If it
/// has enough for a maze they are a grid, and if not they are rows of the bracket around it.
class CodeReader {
public:
    std::vector<Grid> read(const std::vector<Text>& lines) {
        for (Text rest : lines) {
            const std::size_t rows_before = open_[0].rows.size();
            if (!has_token(rest)) continue;
            while (has_token(rest)) read_token(rest);
            open_.back().lines.emplace_back();
            // Rows with no bracket around them end at a line that has none.
            if (open_.size() == 1 && open_[0].rows.size() == rows_before) close_bracket();
        }
        for (std::size_t left = open_.size(); left > 0; --left) close_bracket();
        return std::move(grids_);
    }

private:
    struct Bracket {
        bool has_cells = false;  ///< False for statements, arguments and brackets around rows.
        std::vector<Row> rows;
        std::vector<Row> lines = std::vector<Row>(1);  ///< Its cells.
    };

    /// Skips blanks. A `#` that is no cell begins a comment.
    static bool has_token(Text& rest) {
        Text after = rest = rest.trimmed();
        if (after.take(1).bytes != "#") return !rest.bytes.empty();
        return consists_of(after.trimmed().bytes.substr(0, 1), ",]})");
    }

    void read_token(Text& rest) {
        Bracket& bracket = open_.back();
        const char first = rest.bytes.front();
        const bool follows_comma = is_one_of(std::exchange(previous_, first), "[{(,");
        const bool is_string = is_one_of(first, "\"'") && is_one_of(first, rest.bytes.substr(1));
        const Text token = rest.take(is_string ? rest.bytes.find(first, 1) + 1
                                               : rest.bytes.find_first_of(" \t,;=[]{}()\"'"));
        if (!token.bytes.empty()) {
            Text inside = token.unquoted("\"'");
            if (inside.bytes.ends_with("\\n")) inside.bytes.remove_suffix(2);
            const Row row = characters_of(inside);
            if (is_string && is_wide(row)) bracket.rows.push_back(row);
            return bracket.lines.back().push_back(symbol_in(token));
        }
        const Text sign = rest.take(1);
        if (first == ',' && follows_comma)
            bracket.lines.back().push_back({" ", sign.line, sign.column});
        const bool is_call = first == '(' && open_.size() == 1 && !bracket.lines.back().empty();
        if (first == '=') bracket.has_cells = false;
        if (first == ';') bracket.lines.emplace_back();
        if (is_one_of(first, "[{(")) open_.push_back({.has_cells = !is_call});
        if (is_one_of(first, "]})")) close_bracket();
    }

    void close_bracket() {
        auto [has_cells, rows, lines] = std::exchange(open_.back(), {});
        // One string among many cells, such as "n/a", is a cell too.
        std::size_t cells = 0;
        for (const Row& line : lines) cells += line.size();
        if (has_cells && cells > 4 * rows.size()) {
            rows.clear();
            // A formatter may spread one row over several lines.
            const bool is_one_row = std::ranges::count_if(lines, is_wide) < min_maze_side;
            for (const Row& line : lines) {
                if (rows.empty() || !is_one_row) rows.emplace_back();
                rows.back().insert(rows.back().end(), line.begin(), line.end());
            }
            std::erase_if(rows, std::not_fn(is_wide));
        }
        const bool is_grid = std::ssize(rows) >= min_maze_side;
        if (is_grid) grids_.push_back({std::exchange(rows, {})});
        if (open_.size() == 1) return;
        open_.pop_back();
        if (!rows.empty()) open_.back().has_cells = false;
        std::ranges::move(rows, std::back_inserter(open_.back().rows));
    }

    std::vector<Bracket> open_ = std::vector<Bracket>(1);
    std::vector<Grid> grids_;
    char previous_ = 0;  ///< How the last token began.
};

Row cells_of(Text line, char delimiter) {
    Row cells;
    do {
        const Text cell = symbol_in(line.take(line.bytes.find(delimiter)));
        if (delimiter != ' ' || !cell.is_blank()) cells.push_back(cell);
    } while (!line.take(1).bytes.empty());
    return cells;
}

/// Whether most lines split into single characters or small numbers. Spaces part only numbers.
bool is_delimiter(char delimiter, const std::vector<Text>& lines) {
    int votes = 0;
    for (const Text& line : lines) {
        if (line.is_blank()) continue;
        const bool has_words = is_prose(line.bytes);
        if (votes == 0 && !has_words && delimiter == '|' && line.trimmed().bytes.starts_with("|||"))
            return false;
        int tiles = 0;
        const Row cells = cells_of(line, delimiter);
        for (const Text& cell : cells) {
            const bool is_number = cell.bytes.size() <= 2 && consists_of(cell.bytes, "-0123456789");
            const bool is_tile = is_number || (delimiter != ' ' && characters_of(cell).size() == 1);
            if (!cell.is_blank()) tiles += is_tile ? 1 : -1;
        }
        if (has_words && !is_tiles_with_a_word(cells)) continue;
        votes += tiles > 1 ? 1 : -1;
    }
    return votes > 0;
}

/// Whether the cells count the columns, as "0,1,2,3,4" or "c1,c2,c3,c4,c5" do.
bool are_headings(Row cells) {
    constexpr std::size_t too_long_for_chance = 5;
    std::erase_if(cells, [](const Text& cell) { return cell.is_blank(); });
    const auto counts_from = [&](int number) {
        return std::ranges::all_of(cells, [&](const Text& cell) {
            return cell.bytes.ends_with(std::to_string(number++));
        });
    };
    return cells.size() >= too_long_for_chance && (counts_from(0) || counts_from(1));
}

}  // namespace

std::vector<Grid> grids_in_code(const std::vector<Text>& lines) {
    return CodeReader().read(lines);
}

Grid grid_of_lines(const std::vector<Text>& lines) {
    constexpr std::string_view delimiters = ",;\t| ";
    const auto delimiter =
        std::ranges::find_if(delimiters, [&](char each) { return is_delimiter(each, lines); });
    const bool is_table = delimiter != delimiters.end();
    // A list of whole rows with no quotes, or a spreadsheet's one column.
    const auto is_item = [](const Text& line) {
        return !line.is_blank() && is_one_of(line.bytes.back(), "],;");
    };
    const bool is_list = !is_table && 2 * std::ranges::count_if(lines, is_item) > std::ssize(lines);
    Grid grid;
    for (Text line : lines) {
        if (is_list) line.take(line.bytes.rfind('[') + 1);
        if (is_list) line = line.take(line.bytes.find_last_not_of("],;") + 1);
        const Row row = is_table ? cells_of(line, *delimiter) : characters_of(line);
        const bool is_rule = consists_of(line.bytes, "|-: ") && is_one_of('-', line.bytes);
        if (is_table && (is_rule || are_headings(row))) continue;
        grid.rows.push_back(row);
    }
    return grid;
}

}  // namespace pacman::maze_text
