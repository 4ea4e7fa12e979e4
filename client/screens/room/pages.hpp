#pragma once

// The pages of a ServerScreen. Each is used only in the state for which it was made.

#include <memory>

#include "client/screens/room/server_screen.hpp"

namespace pacman::client {

[[nodiscard]] std::unique_ptr<Screen> connecting_page(App& app, ServerScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> key_changed_page(App& app, ServerScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> password_page(App& app, ServerScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> failure_page(App& app, ServerScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> rooms_page(App& app, ServerScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> lobby_page(App& app, ServerScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> match_page(App& app, ServerScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> results_page(App& app, ServerScreen& screen);

/// What Escape opens in a room. While a match goes on behind it, only `opener` stops playing.
void open_room_menu(App& app, ServerScreen& screen, LocalIndex opener = 0);
/// What the player can do about one member: mute them or, as the owner, much more.
void open_member_menu(App& app, ServerScreen& screen, PlayerId member);

}  // namespace pacman::client
