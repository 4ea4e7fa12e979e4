#pragma once

#include "client/view/board.hpp"

namespace pacman::client {

/// Where a match is drawn, in pixels.
struct Viewport {
    Rect area;
    float pixel_ratio = 1;
    /// The sizes of the corners that touch controls take. The two at the top are alike.
    Vec2 top_corners;
    Vec2 bottom_left;
    Vec2 bottom_right;
};

/// How much larger than in a 640x480 window everything but the maze is drawn. On a phone it is the
/// pixel ratio, so that text keeps a readable size.
[[nodiscard]] float scale_of(const Viewport& viewport);

/// The height of a line of notes at a scale of 1.
inline constexpr float note_height = 16;

/// The cells for the seats or the HUD's entries, filled row by row.
struct HudGrid {
    [[nodiscard]] Rect cell(int index) const;

    Rect first;
    Vec2 pitch;
    int columns = 1;
};

/// What a layout has to hold.
struct MatchContents {
    int columns = 1;  ///< Of the maze, with any wall outside it.
    int rows = 1;
    int seats = 1;
    int hud_entries = 1;
    int note_lines = 0;
    bool has_messages = true;
};

/// Where the maze and each part of the HUD go.
struct MatchLayout {
    Board board;
    HudGrid seats;
    HudGrid hud_entries;
    /// For chat and hints: never over the maze, which shrinks if it must.
    Rect messages;
    Rect notes;
    float scale = 1;
};

/// With side panels or with bars, whichever leaves the maze larger.
[[nodiscard]] MatchLayout lay_out_match(const Viewport& viewport, const MatchContents& contents);

}  // namespace pacman::client
