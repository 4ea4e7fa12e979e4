#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pacman::server {

// Each takes a file or a built-in maze's name, returns the exit status, and throws UserError if
// the maze cannot be played.

/// `pacman-server maze check`: prints the maze's format, size, counts and warnings.
int check_maze(std::string_view path, const std::optional<std::string>& format, bool json);

/// `pacman-server maze convert`: prints the maze in our own format, and warnings to standard error.
int convert_maze(std::string_view path, const std::optional<std::string>& format);

}  // namespace pacman::server
