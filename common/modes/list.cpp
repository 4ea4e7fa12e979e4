#include <array>

#include "common/modes/classic/classic.hpp"
#include "common/modes/mode.hpp"

namespace pacman {

std::span<const Mode* const> all_modes() {
    static const std::array modes{
        &classic_mode(),
    };
    return modes;
}

const Mode* find_mode(std::string_view name) {
    for (const Mode* mode : all_modes()) {
        if (mode->info().name == name) return mode;
    }
    return nullptr;
}

}  // namespace pacman
