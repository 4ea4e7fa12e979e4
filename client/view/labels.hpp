#pragma once

#include "client/view/mode_look.hpp"

// The small words that belong to a place in the maze.
namespace pacman::client {

/// An arrow over your actor, with "YOU" if `introduce`, and the names of the other players.
void draw_tags(const Frame& frame, const ModeLook& look, float scale, bool introduce);

/// The points just scored, where they were scored.
void draw_popups(const Frame& frame);

}  // namespace pacman::client
