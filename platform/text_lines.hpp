#pragma once

// Reading small text files however an editor has saved them.

#include <string_view>
#include <vector>

namespace pacman {

/// Without their line feeds, and without a byte order mark. A carriage return stays on its line.
[[nodiscard]] std::vector<std::string_view> text_lines(std::string_view text);
/// What lies between spaces, tabs and carriage returns, up to a '#'.
[[nodiscard]] std::vector<std::string_view> line_words(std::string_view line);

}  // namespace pacman
