#pragma once

// The buttons that start a match, in the lobby and under the results.

#include <string>

#include "client/screens/room/server_screen.hpp"

namespace pacman::client {

inline constexpr const char* start_now_help = "Starts the match without waiting for anyone.";

/// In a room that does not wait for its owner, the request lapses.
[[nodiscard]] inline const char* wait_help(const notice::RoomState& room) {
    return room.needs_owner ? "No match starts until you say so."
                            : "Holds the match back for up to a minute.";
}

/// Adds the item "ready", which says `offer` until it is pressed, and the owner's Start now or
/// Wait.
void add_ready_buttons(Page& page, Rect box, ServerScreen& screen, std::string offer);

/// An owner who gets ready also stops holding the others up.
void set_ready(ServerScreen& screen, bool ready, LocalIndex local = 0);

}  // namespace pacman::client
