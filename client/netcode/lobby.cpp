#include "client/netcode/lobby.hpp"

#include <algorithm>

namespace pacman::client {

const Member* Lobby::me() const {
    if (!room || !welcome) return nullptr;
    const auto found =
        std::find_if(room->members.begin(), room->members.end(),
                     [&](const Member& member) { return member.id == welcome->you; });
    return found == room->members.end() ? nullptr : &*found;
}

SeatNames Lobby::seat_names() const {
    SeatNames names;
    if (!room) return names;
    for (const Member& member : room->members) {
        if (member.seat) names[*member.seat] = member.name;
    }
    return names;
}

}  // namespace pacman::client
