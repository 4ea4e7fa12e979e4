#pragma once

// The pictures and rows of a match's results.

#include <string>
#include <vector>

#include "client/screens/room/standings.hpp"
#include "client/screens/ui/canvas.hpp"

namespace pacman::client {

/// Each step has the figures of all who share it, and their names if there is room.
void draw_podium(Canvas& canvas, Rect box, const std::vector<PodiumStep>& steps);

/// The score of someone who played with no rival, over `details`.
void draw_lone_score(Canvas& canvas, Rect box, const Placing& placing, const std::string& details);

/// Dots that drift down the box. They stand still under reduced flashing.
void draw_confetti(Canvas& canvas, Rect box);

/// "2 catches  ·  130 dots  ·  1:05 as Pac-Man".
[[nodiscard]] std::string feats_text(const Placing& placing);

struct PlacingRow {
    Placing placing;
    std::string feats;  ///< Empty in a mode with no dots or catches.
    int wins = 0;       ///< In this room.
    bool is_you = false;
    std::string ranks;  ///< The score's places in the tables, if the heading cannot give them.

    [[nodiscard]] float height() const {
        return 44.0F + (feats.empty() ? 0.0F : 14.0F) + (ranks.empty() ? 0.0F : 16.0F);
    }
    void draw(Canvas& canvas, Rect box) const;
};

}  // namespace pacman::client
