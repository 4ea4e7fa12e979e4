#pragma once

#include <SFML/Graphics/Rect.hpp>

#include "client/view/board.hpp"

namespace pacman::client {

/// How much larger than in a 640x480 window everything but the maze is drawn.
[[nodiscard]] float scale_of(sf::FloatRect area);

/// A line of small print's height at a scale of 1.
inline constexpr float note_height = 16;

/// How a match shares its rectangle.
struct MatchLayout {
    Board board;
    bool side_panels = false;  ///< Or bars above and below.
    sf::FloatRect seats;
    sf::FloatRect figures;
    sf::FloatRect notes;
    float scale = 1;
};

/// With side panels or with bars, whichever leaves the maze larger.
[[nodiscard]] MatchLayout lay_out_match(sf::FloatRect area, int columns, int rows, int seats,
                                        int note_lines);

}  // namespace pacman::client
