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

/// The holder's name, or what to call the computer in that seat.
[[nodiscard]] std::string holder_name(const SeatNames& names, SeatId seat);

}  // namespace pacman::client
