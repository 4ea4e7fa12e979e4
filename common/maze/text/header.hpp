#pragma once

#include <string>
#include <vector>

#include "common/maze/text/draft.hpp"
#include "common/maze/text/source.hpp"

namespace pacman::maze_text {

/// Whether it has the form `key: value`.
[[nodiscard]] bool is_header_line(const Text& line);
[[nodiscard]] bool is_name_line(const Text& line);
/// Whether it is `pacman-maze: 1`. Throws UserError for any other version.
[[nodiscard]] bool is_version_line(const Text& line);
/// Adds what the lines say to a draft that has its size. Returns whether they list its slow tiles.
bool apply_header(const std::vector<Text>& lines, MazeDraft& draft,
                  std::vector<std::string>& warnings);

}  // namespace pacman::maze_text
