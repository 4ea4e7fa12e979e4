#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "common/modes/mode.hpp"
#include "server/rooms/input_queue.hpp"
#include "server/rooms/player.hpp"

namespace pacman::server {

/// A person's line to the match that is on.
struct Stream {
    /// They have the rules and mazes, so snapshots will make sense to them.
    bool has_match = false;
    Time last_input;
    InputQueue inputs;
    Audience audience = Audience::Everything;
    Tick audience_since;  ///< Snapshots up to this tick were another audience's.
    std::optional<Tick> acknowledged;
};

/// A player in a room.
struct Occupant {
    Player* player = nullptr;
    Member member;
    /// The seat that they came in on or last took. `member.seat` differs in a mode that lacks it.
    std::optional<SeatId> chosen_seat;
    Stream stream;
    bool driving = false;     ///< The world has them, not the computer, in their seat.
    bool has_driven = false;  ///< So the seat's score is theirs.
    /// Was not ready when the match began, so the computer plays until they press a key.
    bool idle = false;
    /// What has changed since they were last told. Only the newest of each is worth sending.
    bool owed_state = false;
    bool owed_menu = false;
};

using Occupants = std::vector<Occupant>;

/// A seat's side or, with no seat, Spectator.
constexpr Role role_of(std::optional<SeatId> seat) {
    if (!seat) return Role::Spectator;
    return is_ghost_seat(*seat) ? Role::Ghost : Role::PacMan;
}

/// After this long without an input packet, the computer stands in.
inline constexpr std::chrono::seconds stall_timeout{2};

inline bool is_present(const Occupant& occupant, Time now) {
    return occupant.player->connection && now - occupant.stream.last_input < stall_timeout;
}

}  // namespace pacman::server
