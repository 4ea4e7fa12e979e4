#include "client/screens/room/pause_requests.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/screens/room/room_text.hpp"
#include "common/base/words.hpp"
#include "protocol/messages/request.hpp"

namespace pacman::client {

void PauseRequests::update(const Lobby& lobby, Time now) {
    std::erase_if(asked_at_, [&](const auto& asked) {
        const Member* member = lobby.room ? find_member(*lobby.room, asked.first) : nullptr;
        return member == nullptr || !member->wants_pause;
    });
    if (!lobby.room) return;
    for (const Member& member : lobby.room->members) {
        if (member.wants_pause) asked_at_.try_emplace(member.id, now);
    }
}

int PauseRequests::seconds_left(Time now) const {
    Time oldest = now;
    for (const auto& asked : asked_at_) oldest = std::min(oldest, asked.second);
    const auto left =
        std::chrono::ceil<std::chrono::seconds>(oldest + pause_request_lifetime - now);
    return std::max(1, static_cast<int>(left.count()));
}

std::string pause_request_text(const Lobby& lobby, int seconds_left, const std::string& press) {
    std::vector<std::string> askers;
    for (const Member& member : lobby.room->members) {
        if (member.wants_pause) askers.push_back(member.name);
    }
    if (askers.empty() || lobby.has_room_to_itself()) return "";
    const std::string time = counted(seconds_left, "second");
    const bool has_asked = std::ranges::any_of(lobby.locals(), &Member::wants_pause);
    const std::string who = has_asked ? "You" : listed_briefly(askers);
    if (has_asked || !lobby.has_local_seat() || press.empty())
        return fmt::format("{} asked for a pause. The others have {} to agree.", who, time);
    return fmt::format("{} asked for a pause. {} within {} to pause too.", who, press, time);
}

}  // namespace pacman::client
