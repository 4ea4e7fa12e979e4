#pragma once

#include <variant>

#include "common/modes/classic/state.hpp"

namespace pacman {

/// What a mode keeps in the World besides the parts that all modes share.
using ModeState = std::variant<ClassicState>;

}  // namespace pacman
