#include <array>

#include "common/modes/classic/classic.hpp"
#include "common/modes/dungeon/dungeon.hpp"
#include "common/modes/mode.hpp"
#include "common/modes/pong/pong.hpp"
#include "common/modes/royale/royale.hpp"
#include "common/modes/versus/versus.hpp"

namespace pacman {

std::span<const Mode* const> all_modes() {
    static const std::array modes{
        &classic_mode(), &versus_mode(), &royale_mode(), &dungeon_mode(), &pong_mode(),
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
