#include "common/maze/text/reader.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "common/base/utf8.hpp"
#include "common/maze/corridors.hpp"
#include "common/maze/layout_check.hpp"
#include "common/maze/text/header.hpp"
#include "common/maze/text/notation.hpp"

namespace pacman {
namespace maze_text {
namespace {

/// More than a person would read; a file of nothing but stray lines could give thousands.
constexpr std::size_t max_warnings = 40;

/// One file, taken apart into its header, its grid and the grid's symbols.
class MazeFile {
public:
    MazeFile(std::string_view bytes, Reading reading) {
        if (bytes.size() > max_maze_file_bytes) {
            const std::size_t kib = max_maze_file_bytes / 1024;
            throw UserError(fmt::format("too large for a maze, which is at most {} KiB", kib));
        }
        lines_ = decode_lines(bytes);
        for (int number = 1; std::string & text : lines_) {
            if (!is_name_line({text})) text = with_plain_spaces(text);
            const Text line{text, number++};
            if (is_header_line(line)) header_.push_back(line);
            if (is_version_line(line) && !reading.format) reading.format = own_format;
        }
        grid_ = find_grid(lines_, warnings_);
        std::erase_if(header_, [&](const Text& line) {  // The members of an object in code.
            const bool is_listed = is_one_of(line.bytes.back(), ",;") || line.line > grid_[{}].line;
            return is_listed && is_one_of(line.bytes.front(), " \t");
        });
        survey_ = survey(grid_, reading);
        is_declared_ = reading.format.has_value();
        if (survey_.format == "tutorial" && !is_declared_ && reading.legend.empty()) {
            warnings_.emplace_back("read as 0 wall, 1 dot and 2 empty; if not so, give a --legend");
        }
    }
    MazeFile(const MazeFile&) = delete;
    MazeFile& operator=(const MazeFile&) = delete;

    [[nodiscard]] const SymbolSurvey& symbols() const { return survey_; }

    MazeDraft draft(std::string_view default_name) {
        if (!survey_.doubt.empty()) throw LegendNeeded(survey_.doubt, survey_.symbols);
        std::vector<std::string> rows(grid_.height());
        for_each_tile({.width = grid_.width, .height = grid_.height()}, [&](Tile tile) {
            auto use = std::ranges::find(survey_.symbols, grid_[tile].bytes, &SymbolUse::symbol);
            rows[tile.y] += use->meaning->symbol;
        });
        const bool pairs_marks = survey_.format == own_format || survey_.format == "legend";
        MazeDraft draft{interpret(rows, pairs_marks)};
        Layout& layout = draft.layout;
        if (layout.marks.size() > max_marks) {
            refuse({fmt::format("a maze has at most {} start marks; remove some", max_marks),
                    tile_of(layout.marks[max_marks].at)});
        }
        layout.name = clean_maze_name(default_name);
        const bool lists_slow_tiles = apply_header(header_, draft, warnings_);
        check_layout(layout);
        if (!lists_slow_tiles) layout.slow_tiles = find_tunnel_tiles(layout);
        review_short_rows(layout);
        return draft;
    }

    LoadedMaze load(std::string_view default_name) {
        const MazeDraft read = draft(default_name);
        const std::vector<Diagnostic> faults = find_faults(read.layout, read.mode);
        if (!faults.empty()) refuse(faults.front());
        const auto maze = std::make_shared<const Maze>(read.layout);
        for (const Diagnostic& warning : maze->warnings()) warnings_.push_back(located(warning));
        warnings_.resize(std::min(warnings_.size(), max_warnings));
        return {maze, warnings_, survey_.format, read.mode};
    }

private:
    /// A short row is filled out with spaces. That restores a tunnel or a margin whose spaces were
    /// trimmed; anywhere else that Pac-Man can get to, the author has probably miscounted.
    void review_short_rows(Layout& layout) {
        const TileSet corridors = find_corridors(layout);
        for_each_tile(layout, [&](Tile tile) {
            if (grid_.is_written(tile)) return;
            if (!corridors.contains(tile)) {
                if (cell_at(layout, tile) == Cell::Dot) cell_at(layout, tile) = Cell::Floor;
            } else if (tile.x == layout.width - 1 && !corridors.contains({0, tile.y})) {
                warnings_.push_back(located({"this row is short, so its end is left open", tile}));
            }
        });
    }

    [[nodiscard]] std::string located(const Diagnostic& diagnostic) const {
        return diagnostic.tile ? at(grid_[*diagnostic.tile], diagnostic.text) : diagnostic.text;
    }

    [[noreturn]] void refuse(const Diagnostic& fault) const {
        const bool is_misdrawn = fault.tile && survey_.format == own_format;
        if (is_declared_ || is_misdrawn) throw UserError(located(fault));
        throw LegendNeeded(located(fault), survey_.symbols);
    }

    std::vector<std::string> lines_;  ///< The header and the grid are views of these.
    std::vector<Text> header_;
    Grid grid_;
    SymbolSurvey survey_;
    bool is_declared_ = false;
    std::vector<std::string> warnings_;
};

}  // namespace
}  // namespace maze_text

SymbolSurvey survey_symbols(std::string_view bytes) {
    return maze_text::MazeFile(bytes, {}).symbols();
}

MazeDraft read_draft(std::string_view bytes, const Reading& reading,
                     std::string_view default_name) {
    return maze_text::MazeFile(bytes, reading).draft(default_name);
}

LoadedMaze read_maze(std::string_view bytes, const Reading& reading,
                     std::string_view default_name) {
    return maze_text::MazeFile(bytes, reading).load(default_name);
}

}  // namespace pacman
