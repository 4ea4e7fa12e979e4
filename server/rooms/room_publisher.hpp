#pragma once

#include <functional>
#include <map>

#include "server/rooms/context.hpp"
#include "server/rooms/roster.hpp"

namespace pacman::server {

/// Sends a room's notices, and remembers which clients are owed its newest state. Changes are
/// merged and limited in rate, so however busy the others are they cannot overflow a slow member's
/// queue.
class RoomPublisher {
public:
    /// Builds what members are told. Each is called only when someone needs it.
    struct Source {
        std::function<notice::RoomState(Time)> state;
        std::function<notice::MazeMenu()> maze_menu;
    };

    RoomPublisher(const ServerContext& context, Roster& roster, Source source);

    void mark_state_changed() { has_state_changed_ = true; }
    void mark_menu_changed() { has_state_changed_ = has_menu_changed_ = true; }
    /// Sends the marked changes to each member who is keeping up.
    void send_changes(Time now);

    /// To everyone at once, for a change that the next notice depends on.
    void send_state(Time now);
    /// The state and the menu, to a client that has just joined or reconnected.
    void send_everything(const Client& client, Time now);
    void broadcast(const Notice& notice) const;
    /// A member who is far behind misses the line, rather than lose the connection.
    void broadcast_chat(const notice::Chat& chat) const;
    /// Every few seconds, measures the roster's pings, and sends them if any has changed.
    void update_pings(Time now);

private:
    enum class Owed : std::uint8_t { State, StateAndMenu };

    /// To everyone who is not owed a state that has them anyway.
    void send_pings() const;

    const ServerContext& context_;
    Roster& roster_;
    Source source_;
    bool has_state_changed_ = false;
    bool has_menu_changed_ = false;
    std::map<PlayerId, Owed> owed_;  ///< Has only clients that are owed something.
    TokenBucket changes_;
    Time next_pings_;
};

}  // namespace pacman::server
