#pragma once

// What a MatchView needs to know of the player's device and room.

#include "client/screens/room/server_screen.hpp"
#include "client/screens/room/touch_controls.hpp"
#include "client/view/hud.hpp"

namespace pacman::client {

[[nodiscard]] TouchLayout touch_layout(const App& app, const ServerScreen& screen,
                                       const Scene& scene);
/// The part of the window that a match is drawn in, and the corners that touch controls take.
[[nodiscard]] Viewport viewport_for(const App& app, const ServerScreen& screen, const Scene& scene);
[[nodiscard]] Hud hud_for(const App& app, ServerScreen& screen, const Scene& scene);

}  // namespace pacman::client
