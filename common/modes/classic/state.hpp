#pragma once

namespace pacman {

struct ClassicState {
    bool extra_life_given = false;
    bool operator==(const ClassicState&) const = default;
};

}  // namespace pacman
