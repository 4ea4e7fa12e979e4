// How people join a room, get their seats and leave it.

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "server/rooms/join_rules.hpp"
#include "server/rooms/room.hpp"

namespace pacman::server {

void Room::add(Client& client, const request::Join& request, Time now) {
    if (Client* earlier = request.party_screen ? roster_.party_screen() : nullptr) {
        expel(*earlier, 0, "Another party screen has taken this one's place.", now);
    }
    context_.registry.set_party_screen(client, request.party_screen);
    roster_.add(client);
    client.room = this;
    if (request.party_screen) {
        is_party_ = true;
    } else {
        add_player(client, 0, free_seat(request.role), request.ready, now).wants_to_play =
            request.role != Role::Spectator;
        claim_ownership(client);
        for (const request::AddPlayer& other : request.others) add_other_player(client, other, now);
    }
    send_everything(client, now);
    if (!request.party_screen) explain_cooldown(roster_.of(client, 0));
}

Roster::Entry& Room::add_player(Client& client, LocalIndex local, std::optional<SeatId> seat,
                                bool ready, Time now) {
    take_yielded_seat(seat);
    if (roster_.size() >= max_room_members) {
        const Roster::Entry& spare = *roster_.spare_spectator(client);
        expel(*spare.client, spare.member.local,
              "The room is full, and a player needed your place.", now);
    }
    Roster::Entry& entry = roster_.add_player(client, local, seat, ready);
    entry.last_active = now;
    entry.member.ping = context_.ping_of(client);
    share_pause_vote(entry);
    publisher_.mark_state_changed();
    return entry;
}

bool Room::add_other_player(Client& client, const request::AddPlayer& request, Time now) {
    if (client.players.contains(request.local)) return false;
    const auto refuse = [&](std::string why) {
        context_.send(client,
                      notice::Refusal{RefusalCode::PlayerRemoved, std::move(why), request.local});
        return false;
    };
    const bool wants_to_play = request.role != Role::Spectator;
    std::optional<SeatId> seat = free_seat(request.role);
    if (!seat && wants_to_play) seat = free_seat(std::nullopt);

    const std::size_t players = client.players.size() + 1;
    if (context_.is_draining) return refuse("The server is about to stop.");
    if (auto why = add_player_refusal(*this, client, seat.has_value()))
        return refuse(std::move(*why));
    if (const std::optional<CloseReason> limit = context_.count_as(client, players)) {
        return refuse(limit == CloseReason::ServerFull
                          ? "The server is full."
                          : "The server takes no more players from your address.");
    }
    // A name would be a way round a mute.
    const bool is_muted = context_.store != nullptr && context_.store->is_muted(client.key);
    context_.registry.add_player(client, request.local,
                                 request.name.empty() || is_muted
                                     ? fmt::format("Player {}", request.local + 1)
                                     : request.name);
    Roster::Entry& entry = add_player(client, request.local, seat, request.ready, now);
    entry.wants_to_play = wants_to_play;
    context_.log(
        fmt::format(R"("{}" joined room "{}" with "{}")", entry.member.name, name_, client.name()),
        now);
    return true;
}

void Room::remove(Client& client, Time now) {
    // Player 0 goes last, so that the room never passes to another of the same client's.
    for (LocalIndex local = max_local_players; local-- > 0 && !client.is_party_screen;) {
        if (client.players.contains(local)) remove_player(client, local, now);
    }
    if (session() != nullptr) session()->close_stream(client);
    roster_.remove(client);
    context_.registry.set_party_screen(client, false);
    client.room = nullptr;
    publisher_.mark_state_changed();
    if (roster_.size() > 0) return;
    // A room can outlast its people, and the next to come must find an open lobby.
    abandon_match(next_update_);
    wait_ends_.reset();
    setup_.unlock();
}

void Room::remove_player(Client& client, LocalIndex local, Time now) {
    if (session() != nullptr) session()->remove_player(roster_.of(client, local).member);
    roster_.remove_player(client, local);
    publisher_.mark_state_changed();
    if (local == 0) return;
    context_.registry.remove_player(client, local, host_of(context_.address_of(client)), now);
    context_.count_as(client, client.players.size());
}

void Room::expel(Client& client, LocalIndex local, std::string reason, Time now) {
    local == 0 ? remove(client, now) : remove_player(client, local, now);
    const RefusalCode code = local == 0 ? RefusalCode::Removed : RefusalCode::PlayerRemoved;
    context_.send(client, notice::Refusal{code, std::move(reason), local});
}

void Room::claim_ownership(const Client& client) {
    const auto claim = [&](const Client& c) { return std::pair{c.is_host, is_host(c)}; };
    const Roster::Entry* owner = roster_.find(roster_.rightful_owner());
    if (owner == nullptr || claim(client) > claim(*owner->client)) {
        roster_.set_owner(client);
    }
}

bool Room::transfer_seats(Client& from, Client& to, const request::Join& request, Time now) {
    if (from.is_party_screen || request.party_screen) return false;
    const std::optional<SeatId> seat = roster_.of(from, 0).member.seat;
    const bool any_seat_will_do =
        !request.role || (request.role != Role::Spectator && seating_mode().sides_are_alike);
    if (request.role != role_of(seat) && !(seat && any_seat_will_do)) return false;
    if (context_.count_as(to, from.players.size())) return false;

    if (session() != nullptr) session()->close_stream(from);
    roster_.transfer(from, to);
    context_.registry.move_players(from, to);
    to.room = std::exchange(from.room, nullptr);
    for (Roster::Entry* entry : roster_.all_of(to)) {
        Member& member = entry->member;
        const auto other =
            std::ranges::find(request.others, member.local, &request::AddPlayer::local);
        const bool is_named = other != request.others.end();
        member.ready = member.local == 0 ? request.ready : is_named && other->ready;
        // The new client has no controls for a player that it does not know of.
        member.unplugged = member.local != 0 && !is_named;
        entry->last_active = now;
    }
    claim_ownership(to);
    for (const request::AddPlayer& other : request.others) add_other_player(to, other, now);
    on_connection_changed(to, now);
    return true;
}

void Room::on_connection_changed(const Client& client, Time now) {
    roster_.update_connections();
    publisher_.mark_state_changed();
    if (client.connection) send_everything(client, now);
}

void Room::send_everything(const Client& client, Time now) {
    publisher_.mark_state_changed();
    publisher_.send_everything(client, now);
    if (session() != nullptr) session()->open_stream(client, now);
    if (const auto* results = std::get_if<Results>(&phase_)) context_.send(client, results->result);
}

void Room::explain_cooldown(const Roster::Entry& entry) const {
    if (phase() != RoomPhase::Playing || !session()->is_cooling_down(entry.member)) return;
    context_.send(*entry.client,
                  notice::Chat{{},
                               fmt::format("You take over your new seat within {} seconds.",
                                           seat_change_cooldown.count())});
}

void Room::take_yielded_seat(std::optional<SeatId> seat) {
    for (Roster::Entry& entry : roster_) {
        if (!seat || entry.member.seat != seat || !entry.client->is_away) continue;
        if (session() != nullptr) session()->release_seat(entry.member);
        entry.member.seat = entry.chosen_seat = std::nullopt;
    }
}

void Room::reseat() {
    const std::vector before(roster_.begin(), roster_.end());
    roster_.reseat(setup_.mode());
    for (const Roster::Entry& old : before) {
        const bool has_moved =
            roster_.of(*old.client, old.member.local).member.seat != old.member.seat;
        if (has_moved && session() != nullptr) session()->release_seat(old.member);
    }
}

}  // namespace pacman::server
