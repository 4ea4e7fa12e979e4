#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/maze/layout.hpp"
#include "common/maze/text/source.hpp"

namespace pacman::maze_text {

/// What the `key: value` lines of a file say.
struct Header {
    bool versioned = false;
    std::optional<std::string> name;
    std::optional<std::uint32_t> colour;
    std::string mode;
    std::optional<std::vector<Tile>> slow_tiles;
    std::vector<Tile> no_up_tiles;
    std::vector<Mark> marks;

    struct Place {
        Pixel point;
        Glyph source;
    };
    /// Every place that it names, to be checked once the grid's size is known.
    std::vector<Place> places;
};

/// Reads the header's lines and removes them.
[[nodiscard]] Header take_header(std::vector<Line>& lines, std::vector<std::string>& warnings);

}  // namespace pacman::maze_text
