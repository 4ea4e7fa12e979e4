#include "client/netcode/lobby.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "common/base/error.hpp"
#include "common/base/words.hpp"
#include "common/modes/maze_choice.hpp"

namespace pacman::client {

const Member* find_member(const notice::RoomState& room, PlayerId id) {
    const auto found = std::ranges::find(room.members, id, &Member::id);
    return found == room.members.end() ? nullptr : &*found;
}

bool Lobby::is_local(const Member& member) const {
    return welcome && (member.local == 0 ? member.id : member.client) == welcome->you;
}

const Member* Lobby::local(LocalIndex index) const {
    if (!room) return nullptr;
    const auto found = std::ranges::find_if(room->members, [&](const Member& member) {
        return member.local == index && is_local(member);
    });
    return found == room->members.end() ? nullptr : &*found;
}

std::vector<const Member*> Lobby::locals() const {
    std::vector<const Member*> members;
    for (LocalIndex index = 0; index < max_local_players; ++index) {
        if (const Member* member = local(index)) members.push_back(member);
    }
    return members;
}

LocalSeats Lobby::local_seats() const {
    LocalSeats seats;
    for (const Member* member : locals()) seats[member->local] = member->seat;
    return seats;
}

bool Lobby::is_party_screen() const {
    return room && room->has_party_screen && me() == nullptr;
}

bool Lobby::has_room_to_itself() const {
    return room && room->members.size() == locals().size();
}

bool Lobby::has_local_seat() const {
    return std::ranges::any_of(locals(),
                               [](const Member* member) { return member->seat.has_value(); });
}

bool Lobby::has_uploaded_maze() const {
    return room && !room->settings.mazes.empty() &&
           room->settings.mazes.front() == uploaded_maze_name;
}

std::optional<int> Lobby::seconds_to_start(Time now) const {
    if (!starts_at) return std::nullopt;
    const auto left = std::chrono::ceil<std::chrono::seconds>(*starts_at - now);
    return std::max(1, static_cast<int>(left.count()));
}

SeatNames Lobby::seat_names() const {
    SeatNames names;
    if (!room) return names;
    for (const Member& member : room->members) {
        if (member.seat) names[*member.seat] = member.name;
    }
    return names;
}

SeatNames Lobby::match_names() const {
    if (!result) return seat_names();
    SeatNames names;
    for (const Placing& placing : result->placings) {
        if (placing.person) names[placing.seat] = placing.name;
    }
    return names;
}

std::vector<std::string> Lobby::member_changes(const notice::RoomState& later) const {
    std::vector<std::string> lines;
    if (!room || room->name != later.name) return lines;
    const auto add_line = [&](const auto& members, const auto& except, std::string_view verb) {
        std::vector<std::string> names;
        for (const Member& member : members) {
            if (!is_local(member) && std::ranges::count(except, member.id, &Member::id) == 0) {
                names.push_back(member.name);
            }
        }
        if (!names.empty()) lines.push_back(fmt::format("{} {}", listed_names(names), verb));
    };
    add_line(room->members, later.members, "left");
    add_line(later.members, room->members, "joined");
    for (const Member& member : later.members) {
        const Member* before = find_member(*room, member.id);
        if (before != nullptr && before->name != member.name) {
            lines.push_back(
                fmt::format("{} is now {}", isolated(before->name), isolated(member.name)));
        }
    }
    return lines;
}

void Lobby::set_room(notice::RoomState state, Time now) {
    starts_at.reset();
    if (state.starts_in) starts_at = now + *state.starts_in;
    if (state.phase != RoomPhase::Results) result.reset();
    room = std::move(state);
}

void Lobby::set_pings(const notice::Pings& pings) {
    if (!room || pings.pings.size() != room->members.size()) return;
    for (std::size_t i = 0; i < pings.pings.size(); ++i) room->members[i].ping = pings.pings[i];
}

void Lobby::set_maze_menu(notice::MazeMenu menu) {
    try {
        preview = std::make_shared<const Maze>(menu.preview);
    } catch (const UserError&) {
        preview = nullptr;  // The player is told if a match ever uses it.
    }
    maze_menu = std::move(menu);
}

}  // namespace pacman::client
