#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/netcode/local_seats.hpp"
#include "client/netcode/scene.hpp"
#include "protocol/messages/notice.hpp"

namespace pacman::client {

/// Null if nobody in the room has that id.
[[nodiscard]] const Member* find_member(const notice::RoomState& room, PlayerId id);

/// What the server has told us outside the match itself.
struct Lobby {
    std::optional<notice::Welcome> welcome;
    std::optional<notice::RoomList> rooms;
    std::optional<notice::ScoreList> scores;
    std::optional<notice::RoomState> room;  ///< Nothing while we are in none.
    std::optional<Time> starts_at;          ///< The end of the room's countdown.
    std::optional<notice::MazeMenu> maze_menu;
    std::optional<notice::MazeList> maze_list;
    MazePtr preview;  ///< Null if the menu's maze is not valid.
    std::optional<notice::MatchResult> result;

    /// Whether the member plays at this client.
    [[nodiscard]] bool is_local(const Member& member) const;
    /// One of this client's players; null unless the room has them.
    [[nodiscard]] const Member* local(LocalIndex index) const;
    /// Player 0. Null while we are in no room, and on a party screen.
    [[nodiscard]] const Member* me() const { return local(0); }
    /// All of this client's players, in the order of their indices.
    [[nodiscard]] std::vector<const Member*> locals() const;
    [[nodiscard]] LocalSeats local_seats() const;
    /// Whether this client shows the room and has no player in it.
    [[nodiscard]] bool is_party_screen() const;
    [[nodiscard]] bool owns_room() const { return room && welcome && room->owner == welcome->you; }
    /// Whether every member plays at this client.
    [[nodiscard]] bool has_room_to_itself() const;
    /// Whether any of this client's players has a seat.
    [[nodiscard]] bool has_local_seat() const;
    [[nodiscard]] bool has_uploaded_maze() const;
    /// Whole seconds, rounded up, while there is a countdown.
    [[nodiscard]] std::optional<int> seconds_to_start(Time now) const;

    [[nodiscard]] SeatNames seat_names() const;
    /// Of the match on show. In Results the seats are already the next match's, so these differ.
    [[nodiscard]] SeatNames match_names() const;
    /// "Ann left", "Bob and Cat joined" and "Dan is now Eve", between `room` and a later state.
    [[nodiscard]] std::vector<std::string> member_changes(const notice::RoomState& later) const;

    void set_room(notice::RoomState state, Time now);
    void set_pings(const notice::Pings& pings);
    void set_maze_menu(notice::MazeMenu menu);
};

}  // namespace pacman::client
