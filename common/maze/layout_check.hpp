#pragma once

#include <string>
#include <string_view>

#include "common/maze/layout.hpp"

namespace pacman {

/// Any narrower, and a tile's neighbours on opposite sides would be the same tile.
inline constexpr int min_maze_side = 3;

/// Throws UserError unless every size, number and text in the layout is in range, after which it
/// is safe to index. Whether it can be played is for Maze to say.
void check_layout(const Layout& layout);

/// As much of `text` as makes a maze's name: printable UTF-8, trimmed, and short enough.
[[nodiscard]] std::string clean_maze_name(std::string_view text);

}  // namespace pacman
