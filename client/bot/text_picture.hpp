#pragma once

#include <cstdint>
#include <string>

#include "client/netcode/scene.hpp"

namespace pacman::client {

enum class Colouring : std::uint8_t {
    Plain,    ///< ASCII, two characters to a tile.
    Full,     ///< The same shape, in a terminal's colours.
    Compact,  ///< Coloured half blocks, two tiles to a character, for a short terminal.
};

/// A scene as lines of text: the board, with the scores beside it.
[[nodiscard]] std::string text_picture(const Scene& scene, const SeatNames& names, Colouring style);

}  // namespace pacman::client
