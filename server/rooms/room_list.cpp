#include "server/rooms/room_list.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include "protocol/messages/text.hpp"
#include "server/rooms/join_rules.hpp"

namespace pacman::server {
namespace {

bool has_seats_for(const request::Join& request, const Room& room) {
    if (request.party_screen) return true;
    const bool plays = request.role != Role::Spectator;
    if (plays && !room.free_seat(request.role)) return false;
    const auto others = std::ranges::count_if(request.others, [](const request::AddPlayer& other) {
        return other.role != Role::Spectator;
    });
    return others == 0 || room.summary().free_seats >= others + (plays ? 1 : 0);
}

/// False once every client has left or closed its page.
bool is_attended(const Room& room) {
    return !std::ranges::all_of(room.roster().clients(), &Client::is_away);
}

notice::Refusal cannot_join(std::string reason) {
    return {RefusalCode::CannotJoin, std::move(reason)};
}

}  // namespace

Room* RoomList::choose(const Client& client, const request::Join& request) const {
    if (!request.room.empty()) {
        const auto found = by_name_.find(name_key(request.room));
        return found == by_name_.end() ? nullptr : found->second;
    }
    for (const auto& room : rooms_) {
        if (room->is_private()) continue;
        if (has_seats_for(request, *room) && !join_refusal(*room, client, request))
            return room.get();
    }
    return nullptr;
}

std::optional<notice::Refusal> RoomList::join(Client& client, const request::Join& request,
                                              Time now) {
    if (context_.is_draining) return cannot_join("The server is about to stop. Try again later.");
    const bool is_invited = !request.secret.empty() || !request.code.empty();
    if (!is_invited && !may_browse(client)) return uninvited_refusal();
    // Nobody can remove a party screen, so a public room would be its own for good.
    if (request.party_screen && !is_invited && !request.make_private && !client.is_host) {
        return cannot_join("A party screen needs a private room.");
    }
    const auto found = is_invited ? invitations_.redeem(request.secret, request.code,
                                                        context_.address_of(client), now)
                                  : find_or_open(client, request, now);
    if (const auto* refusal = std::get_if<notice::Refusal>(&found)) return *refusal;
    Room* room = std::get<Room*>(found);
    const bool is_new = !is_invited && room->roster().clients().empty();
    if (auto reason = is_new ? std::nullopt : join_refusal(*room, client, request)) {
        return cannot_join(std::move(*reason));
    }
    std::erase_if(empty_, [&](const EmptyRoom& empty) { return empty.room == room; });
    room->add(client, request, now);
    return std::nullopt;
}

std::variant<Room*, notice::Refusal> RoomList::find_or_open(const Client& client,
                                                            const request::Join& request,
                                                            Time now) {
    if (Room* room = request.make_private ? nullptr : choose(client, request)) {
        if (is_attended(*room)) return room;
        // Everyone is away. A newcomer gets a new room, not their match and their settings.
        const std::vector<Client*> away = room->roster().clients();
        for (Client* gone : away) leave(*gone, now);
    }
    const bool is_full = std::ssize(rooms_) >= context_.options.max_rooms;
    if (is_full && empty_.empty()) {
        return cannot_join(
            "The server is full: it has no room with a free seat and cannot open another. "
            "Watch a match, or try again later.");
    }
    if (overloaded_) {
        return cannot_join(
            "The server is too busy to open another room. Join one, or try again later.");
    }
    if (is_full) close(*empty_.front().room);
    return &open(client, request, now);
}

Room& RoomList::open(const Client& maker, const request::Join& request, Time now) {
    const auto is_taken = [&](std::string_view other) {
        return !request.make_private && by_name_.contains(name_key(other));
    };
    const std::string_view usual_name = request.make_private ? "private" : "main";
    Room& room = *rooms_.emplace_back(
        std::make_unique<Room>(context_,
                               distinct_name(request.room.empty() ? usual_name : request.room,
                                             max_title_characters, is_taken),
                               schedule_.first_update(now)));
    issue_invitation(room, request.make_private);
    if (request.make_private) {
        room.set_maker(maker.key);
    } else {
        by_name_[name_key(room.name())] = &room;
    }
    schedule_.add(room);
    return room;
}

void RoomList::issue_invitation(Room& room, bool is_private) {
    invitations_.revoke(room.invitation());
    room.set_invitation(
        invitations_.issue(room, is_private, is_private || context_.options.is_home_computer));
}

void RoomList::renew_invitation(const Client& client, Time now) {
    Room* room = client.room;
    if (room == nullptr || !room->require_owner_or_screen(client)) return;
    issue_invitation(*room, room->is_private());
    context_.log(fmt::format(R"("{}" made a new invitation)", client.name()), now);
}

bool RoomList::may_browse(const Client& client) const {
    return !client.invited_by || client.room != nullptr ||
           invitations_.find(*client.invited_by) != nullptr;
}

void RoomList::leave(Client& client, Time now) {
    Room* room = client.room;
    if (room == nullptr) return;
    if (client.invited_by) client.invited_by = room->invitation().secret;
    room->remove(client, now);
    if (!room->roster().clients().empty()) return;
    if (!room->is_private()) return close(*room);

    const Host host = host_of(context_.address_of(client));
    empty_.push_back({room, host, now + empty_room_lifetime});
    if (std::ranges::count(empty_, host, &EmptyRoom::left_by) > empty_rooms_per_address) {
        close(*std::ranges::find(empty_, host, &EmptyRoom::left_by)->room);
    }
}

void RoomList::close(const Room& room) {
    invitations_.revoke(room.invitation());
    if (!room.is_private()) by_name_.erase(name_key(room.name()));
    std::erase_if(empty_, [&](const EmptyRoom& empty) { return empty.room == &room; });
    schedule_.remove(room);
    std::erase_if(rooms_, [address = &room](const auto& owned) { return owned.get() == address; });
}

void RoomList::update(Time now) {
    while (!empty_.empty() && empty_.front().closes <= now) close(*empty_.front().room);
    schedule_.update(now);
}

std::vector<const Room*> RoomList::fullest() const {
    std::vector<const Room*> rooms;
    rooms.reserve(rooms_.size());
    for (const auto& room : rooms_) {
        if (!room->is_private() && is_attended(*room)) rooms.push_back(room.get());
    }
    std::ranges::stable_sort(rooms, std::greater{},
                             [](const Room* room) { return room->roster().people(); });
    rooms.resize(std::min(rooms.size(), max_listed_rooms));
    return rooms;
}

notice::RoomList RoomList::listing() const {
    notice::RoomList listing;
    for (const Room* room : fullest()) listing.rooms.push_back(room->summary());
    return listing;
}

void RoomList::clear() {
    invitations_.clear();
    empty_.clear();
    schedule_ = {};
    by_name_.clear();
    rooms_.clear();
}

}  // namespace pacman::server
