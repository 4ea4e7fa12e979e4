#pragma once

// What the lobby, the match and the results all draw.

#include <deque>
#include <optional>

#include "client/screens/room/visit.hpp"
#include "client/screens/ui/canvas.hpp"

namespace pacman::client {

[[nodiscard]] sf::Color colour_of(const Canvas& canvas, std::optional<SeatId> seat);
[[nodiscard]] sf::Color ping_colour(std::chrono::milliseconds ping);

/// The seat's Pac-Man or ghost, or a spectator's pair of eyes.
void draw_role(Canvas& canvas, sf::Vector2f centre, float size, std::optional<SeatId> seat);

/// The newest lines heard `since`, from the foot of the box up, each on a dark strip.
void draw_chat(Canvas& canvas, Box box, const std::deque<ChatLine>& chat, Time since = {});

/// Everyone in the match, best first, and then who is watching.
void draw_scoreboard(Canvas& canvas, const Scene& scene, const Lobby& lobby);

}  // namespace pacman::client
