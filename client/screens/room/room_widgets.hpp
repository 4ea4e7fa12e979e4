#pragma once

// What the lobby, the match and the results all draw.

#include <optional>

#include "client/netcode/lobby.hpp"
#include "client/screens/ui/page.hpp"
#include "client/screens/ui/toasts.hpp"

namespace pacman::client {

[[nodiscard]] Colour colour_of(const Canvas& canvas, std::optional<SeatId> seat);
[[nodiscard]] Colour ping_colour(std::chrono::milliseconds ping);

/// The seat's Pac-Man or ghost, or a spectator's pair of eyes.
void draw_role(Canvas& canvas, Vec2 centre, float size, std::optional<SeatId> seat);

/// A sentence beside a maze, which takes its height off the top of `area`. One that does not fit is
/// left out, unless it is urgent.
void draw_message(Canvas& canvas, Rect& area, const std::string& text, Colour colour,
                  bool is_urgent);
/// As such messages, the newest first.
void draw_toasts_in(Canvas& canvas, Rect& area, const Toasts& toasts);

/// Whom the room is waiting for, or how soon it starts.
[[nodiscard]] Paint paint_start_status(const Lobby& lobby, Time now, Align align);

/// Everyone in the match, best first, and then who is watching.
void draw_scoreboard(Canvas& canvas, const Scene& scene, const Lobby& lobby);

}  // namespace pacman::client
