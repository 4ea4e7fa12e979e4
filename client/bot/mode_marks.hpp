#pragma once

#include <string>
#include <vector>

#include "client/bot/glyph.hpp"
#include "client/netcode/scene.hpp"

namespace pacman::client {

/// What a mode's own state adds to the text picture.
struct ModeMarks {
    struct Spot {
        Tile tile;
        Glyph glyph;
    };

    std::vector<Spot> spots;  ///< Over the maze and under the actors; later ones on top.
    std::string heading;
    PerSeat<std::string> figures;  ///< Beside each seat's name.
};

/// A mode that adds nothing gets the level, the lives and the scores.
[[nodiscard]] ModeMarks marks_of(const Scene& scene);

}  // namespace pacman::client
