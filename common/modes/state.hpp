#pragma once

#include <variant>

namespace pacman {

/// What a mode keeps in the World besides the parts that all modes share.
using ModeState = std::variant<std::monostate>;

}  // namespace pacman
