#pragma once

// The text of a match: the HUD beside the maze, and the labels and banners over it.

#include <string>
#include <vector>

#include "client/view/hud.hpp"
#include "client/view/match_layout.hpp"
#include "client/view/mode_look.hpp"

namespace pacman::client {

/// The seats whose scores are listed: all in the match but the arcade's own ghosts.
[[nodiscard]] BoundedList<SeatId, max_seats> scoring_seats(const World& world);

/// The HUD's notes, several to a line where they fit.
[[nodiscard]] std::vector<std::string> note_lines(Painter& painter, const Viewport& viewport,
                                                  const Hud& hud);
/// The mode's entries, between the high score and the ping.
[[nodiscard]] std::vector<HudEntry> all_hud_entries(const Frame& frame, const ModeLook& look);

void draw_notes(Painter& painter, const MatchLayout& layout, const std::vector<std::string>& lines);
/// The Pac-Man or the ghost that the seat is playing now.
void draw_seat_icon(Painter& painter, const World& world, SeatId seat, Vec2 centre, float size);
void draw_seats(const Frame& frame, const ModeLook& look, const MatchLayout& layout);
void draw_hud_entries(const Frame& frame, std::vector<HudEntry> entries, const MatchLayout& layout);

using TagAreas = BoundedList<Rect, max_actors>;

/// An arrow over each local player's actor, and the names of the other players. Those who are
/// `marked` also get a label: "YOU", or among several their name and their controller. Returns
/// where the labels of several went.
TagAreas draw_tags(const Frame& frame, const ModeLook& look, float scale,
                   const PerLocal<bool>& marked);

/// What teammates have pointed out.
void draw_team_marks(const Frame& frame, float scale);

/// The points just scored, where they were scored.
void draw_popups(const Frame& frame);

/// The large words over the board, kept inside the viewport: READY!, the controls, PAUSED and the
/// result. READY! keeps clear of `markers`.
void draw_banners(const Frame& frame, const ModeLook& look, const Viewport& viewport,
                  const TagAreas& markers = {});

}  // namespace pacman::client
