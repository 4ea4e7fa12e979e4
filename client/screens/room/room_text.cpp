#include "client/screens/room/room_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/room/game_text.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

/// Null among several at this computer, who are all called by name.
const Member* lone_member(const Lobby& lobby) {
    return lobby.locals().size() == 1 ? lobby.me() : nullptr;
}

/// The members that `wanted` is true of, with a lone player first, as `you`.
template <typename Predicate>
std::vector<std::string> names_where(const Lobby& lobby, const char* you, Predicate wanted) {
    std::vector<std::string> names;
    for (const Member& member : lobby.room->members) {
        if (!wanted(member)) continue;
        const bool is_me = &member == lone_member(lobby);
        names.insert(is_me ? names.begin() : names.end(), is_me ? you : member.name);
    }
    return names;
}

}  // namespace

std::string listed_briefly(const std::vector<std::string>& names) {
    if (names.size() <= 2) return listed_names(names);
    return fmt::format("{} and {} others", isolated(names.front()), names.size() - 1);
}

std::string ping_text(const Member& member) {
    return member.connected ? fmt::format("{} ms", member.ping.count()) : "away";
}

std::string maze_title(const Lobby& lobby) {
    const RoomSettings& settings = lobby.room->settings;
    if (lobby.has_uploaded_maze() && lobby.preview)
        return fmt::format("{} (custom)", isolated(lobby.preview->layout().name));
    return rotation_title(mode_of(settings.rules).info(), settings.mazes);
}

std::string owner_name(const notice::RoomState& room) {
    const Member* owner = find_member(room, room.owner);
    return owner != nullptr ? isolated(owner->name) : "The owner";
}

std::string member_list(const notice::RoomState& room) {
    std::string names;
    for (const Member& member : room.members) names = joined({names, member.name}, ", ");
    return names;
}

std::vector<std::string> spectator_names(const notice::RoomState& room) {
    std::vector<std::string> names;
    for (const Member& member : room.members) {
        if (!member.seat) names.push_back(member.name);
    }
    return names;
}

std::string start_status(const Lobby& lobby, Time now) {
    const notice::RoomState& room = *lobby.room;
    if (room.phase == RoomPhase::Playing) return "A match is being played";
    if (const auto left = lobby.seconds_to_start(now)) return fmt::format("Starting in {}", *left);
    // Only a party screen can see this.
    if (std::ranges::none_of(room.members, &Member::connected)) return "Waiting for a guest";
    const std::string owner =
        lone_member(lobby) != nullptr && lobby.owns_room() ? "you" : owner_name(room);
    const auto unready = names_where(lobby, "you", [](const Member& member) {
        return member.seat && member.connected && !member.ready;
    });
    const Member* leader = find_member(room, room.owner);
    const bool lacks_only_owner = room.needs_owner && leader != nullptr && !leader->ready &&
                                  std::ssize(unready) == (leader->seat ? 1 : 0);
    if (room.owner_waits || lacks_only_owner) return fmt::format("Waiting for {} to start", owner);
    if (!unready.empty()) return fmt::format("Waiting for {}", listed_briefly(unready));
    if (room.needs_owner && !std::ranges::all_of(room.members, &Member::connected))
        return "Waiting for the room's owner to come back";
    const auto has_seat = [](const Member& member) { return member.seat.has_value(); };
    return std::ranges::any_of(room.members, has_seat) ? "Everyone is ready"
                                                       : "Waiting for someone to take a seat";
}

std::string next_match_text(const Lobby& lobby) {
    const RoomSettings& next = lobby.room->settings;
    const ModeInfo& info = mode_of(next.rules).info();
    std::string text = fmt::format("Next: {}.", info.title);
    if (!next.mazes.empty()) text += fmt::format(" Maze: {}.", maze_title(lobby));
    const auto out = names_where(lobby, "You", [](const Member& each) { return each.sits_out; });
    if (out.empty()) return text;
    const bool is_plural =
        out.size() > 1 || (lone_member(lobby) != nullptr && lobby.me()->sits_out);
    return fmt::format("{} {} {} out.", text, listed_briefly(out), is_plural ? "sit" : "sits");
}

}  // namespace pacman::client
