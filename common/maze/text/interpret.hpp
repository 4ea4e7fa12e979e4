#pragma once

#include "common/maze/layout.hpp"
#include "common/maze/text/grid.hpp"
#include "common/maze/text/notation.hpp"

namespace pacman::maze_text {

/// The size, cells and marks that a grid stands for. Throws UserError at an unknown symbol.
[[nodiscard]] Layout interpret(const Grid& grid, const Notation& notation);

}  // namespace pacman::maze_text
