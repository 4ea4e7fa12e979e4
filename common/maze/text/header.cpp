#include "common/maze/text/header.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "common/base/error.hpp"
#include "common/base/spelling.hpp"
#include "common/base/whole_number.hpp"
#include "common/maze/layout_check.hpp"
#include "common/maze/layout_tiles.hpp"
#include "common/maze/text/legend.hpp"

namespace pacman::maze_text {
namespace {

constexpr auto colour_names = std::to_array<std::string_view>(
    {"blue", "cyan", "green", "orange", "pink", "purple", "red", "white", "yellow"});
constexpr std::array<std::uint32_t, colour_names.size()> named_colours{
    0x2121ff, 0x00d8e8, 0x22c84a, 0xff8c1a, 0xff7ad0, 0x9a4dff, 0xf03030, 0xe8e8e8, 0xf0d020};

/// The key and the value, without a spreadsheet's empty cells and quotes.
std::pair<std::string, Text> split_header_line(Text line) {
    const auto bare = [](Text text) {
        return text.take(text.bytes.find_last_not_of(",; \t") + 1).unquoted("\"");
    };
    line = bare(line);
    const std::string key = canonical_name(line.take(line.bytes.find(':')).bytes);
    if (line.take(1).bytes.empty()) return {};
    return {key, bare(line)};
}

/// Takes "12,11" or "12, 11" from the front. With `halves`, "13.5" is midway from 13 to 14.
Pixel take_place(Text& rest, bool halves, const Layout& layout) {
    const Text place = rest.trimmed();
    const auto coordinate = [&](const char* until) {
        rest = rest.trimmed();
        std::string_view text = rest.take(rest.bytes.find_first_of(until)).bytes;
        rest.take(1);
        const bool half = halves && text.ends_with(".5");
        const auto tiles = whole_number<unsigned>(text.substr(0, text.size() - (half ? 2 : 0)));
        if (!tiles || *tiles >= max_maze_side) return 0;
        return static_cast<int>(*tiles) * tile_units + (half ? tile_units : half_tile_units);
    };
    const Pixel point{coordinate(","), coordinate(" \t")};
    if (point.x == 0 || point.y == 0 || (point.x % tile_units == 0 && point.y % tile_units == 0)) {
        throw UserError(at(place, "write a place as COLUMN,ROW from 0, such as 12,11"));
    }
    if (contains(layout, tile_of(point))) return point;
    throw UserError(at(place, "this place is outside the maze; count from 0,0"));
}

void read_tiles(Text value, const Layout& layout, std::vector<Tile>& tiles) {
    if (canonical_name(value.bytes) == "none") return;
    while (!value.is_blank()) tiles.push_back(tile_of(take_place(value, false, layout)));
}

Mark read_start(const Text& value, const Layout& layout) {
    Text rest = value.trimmed();
    const Meaning* who = meaning_named(rest.take(rest.bytes.find_first_of(" \t")).bytes);
    if (who != nullptr && who->mark && !rest.is_blank()) {
        const Pixel point = take_place(rest, true, layout);
        if (rest.is_blank()) return {*who->mark, point};
    }
    throw UserError(at(value, "write who starts and where, such as 'pacman 13.5,23'"));
}

std::uint32_t read_colour(const Text& value) {
    std::string text = canonical_name(value.bytes);
    const auto name = std::ranges::find(colour_names, text);
    if (name != colour_names.end()) return named_colours[name - colour_names.begin()];
    if (text.starts_with('#')) text.erase(0, 1);
    if (text.starts_with("0x")) text.erase(0, 2);
    if (text.size() == 3) text = {text[0], text[0], text[1], text[1], text[2], text[2]};
    if (const auto colour = whole_number<unsigned>(text, 16); colour && text.size() == 6)
        return *colour;
    throw UserError(at(value, fmt::format("write the colour as #RRGGBB or one of {}",
                                          fmt::join(colour_names, ", "))));
}

}  // namespace

bool is_header_line(const Text& line) {
    const auto [key, value] = split_header_line(line);
    if (key == "name") return true;
    const bool opens_code = value.bytes.find_first_of("[{=`") != std::string_view::npos;
    return consists_of(key, "abcdefghijklmnopqrstuvwxyz- ") && is_prose(key) && !opens_code;
}

bool is_name_line(const Text& line) {
    return split_header_line(line).first == "name";
}

bool is_version_line(const Text& line) {
    const auto [key, value] = split_header_line(line);
    if (key != "pacman-maze" || value.is_blank()) return false;
    if (value.bytes == "1") return true;
    throw UserError(at(value, "this game reads version 1 of the maze format; update the game"));
}

bool apply_header(const std::vector<Text>& lines, MazeDraft& draft,
                  std::vector<std::string>& warnings) {
    Layout& layout = draft.layout;
    bool lists_slow_tiles = false;
    for (const Text& line : lines) {
        const auto [key, value] = split_header_line(line);
        if (key == "name") {
            layout.name = clean_maze_name(value.bytes);
            const auto cut =
                fmt::format("the name is cut to {} printable bytes", max_maze_name_bytes);
            if (layout.name != value.bytes) warnings.push_back(at(value, cut));
        } else if (value.is_blank() || key == "pacman-maze") {
            continue;
        } else if (key == "colour" || key == "color") {
            layout.wall_colour = read_colour(value);
        } else if (key == "mode") {
            draft.mode = clean_maze_name(canonical_name(value.bytes));
        } else if (key == "slow" || key == "no-up") {
            read_tiles(value, layout, key == "slow" ? layout.slow_tiles : layout.no_up_tiles);
            lists_slow_tiles = lists_slow_tiles || key == "slow";
        } else if (key == "start") {
            layout.marks.push_back(read_start(value, layout));
        } else {
            const char* keys = "pacman-maze, name, colour, mode, slow, no-up and start";
            warnings.push_back(
                at(line, fmt::format("this line is skipped; the keys are {}", keys)));
        }
    }
    return lists_slow_tiles;
}

}  // namespace pacman::maze_text
