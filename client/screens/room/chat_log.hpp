#pragma once

#include <deque>
#include <optional>

#include "client/netcode/lobby.hpp"
#include "client/screens/app/app.hpp"

namespace pacman::client {

struct ChatLine {
    notice::Chat chat;
    std::optional<SeatId> seat;  ///< The sender's, for the colour of their name.
    Time new_until;              ///< It shows over a match until then.
};

/// The latest lines, oldest first.
using ChatLog = std::deque<ChatLine>;

/// Also sounds it.
void add_chat_line(App& app, ChatLog& log, notice::Chat chat, const SeatNames& names);

/// The latest lines, from the foot of the box up. Given `now`, only those that are still new.
/// Returns the room that is left above them.
Rect draw_chat(Canvas& canvas, Rect box, const ChatLog& chat, Time now = {});

}  // namespace pacman::client
