#pragma once

// The pages of a VisitScreen. Each may count on the state that made the screen choose it.

#include <memory>

#include "client/screens/room/visit_screen.hpp"
#include "client/view/hud.hpp"

namespace pacman::client {

[[nodiscard]] std::unique_ptr<Screen> connecting_page(App& app, VisitScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> key_changed_page(App& app, VisitScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> password_page(App& app, VisitScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> failure_page(App& app, VisitScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> rooms_page(App& app, VisitScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> lobby_page(App& app, VisitScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> match_page(App& app, VisitScreen& screen);
[[nodiscard]] std::unique_ptr<Screen> results_page(App& app, VisitScreen& screen);

/// What Escape opens in a room.
void open_room_menu(App& app, VisitScreen& screen);
/// What the room's owner can do about one member.
void open_member_menu(App& app, Visit& visit, PlayerId member);

[[nodiscard]] Hud hud_for(const App& app, const Visit& visit, const Scene& scene);

/// Space, or a gamepad's Start, since its action button works the focused item.
[[nodiscard]] inline bool readies_up(const Gesture& gesture) {
    return gesture.presses(gesture.device == Device::Gamepad ? Action::Pause : Action::Button);
}

}  // namespace pacman::client
