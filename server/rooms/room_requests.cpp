// What a Room does with each of its members' requests.

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "server/rooms/room.hpp"

namespace pacman::server {
namespace {

/// In a public room, the longest that one request of the owner's holds everyone up.
constexpr std::chrono::seconds longest_public_hold{60};

}  // namespace

void Room::receive(const Client& from, const InputPacket& packet, Time now) {
    if (session() == nullptr) return;
    for (Roster::Entry* entry : roster_.all_of(from)) {
        const auto& changes = packet.changes[entry->member.local];
        if (!changes.empty() && (changes.back().input.held || changes.back().input.button))
            entry->last_active = now;
    }
    session()->receive(from, packet, roster_, now, now - (next_update_ - tick_length));
}

void Room::note_activity(const Client& client, LocalIndex local, Time now) {
    if (!client.is_party_screen) roster_.of(client, local).last_active = now;
}

void Room::handle(Client& from, const request::AddPlayer& request, Time now) {
    if (add_other_player(from, request, now)) explain_cooldown(roster_.of(from, request.local));
}

void Room::handle(Client& from, const request::RemovePlayer& request, Time now) {
    if (from.players.contains(request.local)) remove_player(from, request.local, now);
}

void Room::handle(Client& from, const request::SetUnplugged& request, Time /*now*/) {
    roster_.of(from, request.local).member.unplugged = request.unplugged;
    publisher_.mark_state_changed();
}

void Room::handle(Client& from, const request::TakeSeat& request, Time /*now*/) {
    Roster::Entry& entry = roster_.of(from, request.local);
    if (request.seat != entry.member.seat) {
        take_yielded_seat(request.seat);
        if (request.seat && !roster_.is_free(seating_mode(), *request.seat)) {
            return context_.refuse(from, "That seat is not free.");
        }
        if (session() != nullptr) session()->release_seat(entry.member);
        entry.member.seat = request.seat;
        share_pause_vote(entry);
        explain_cooldown(entry);
    }
    entry.chosen_seat = request.seat;
    entry.wants_to_play = request.seat.has_value();
    publisher_.mark_state_changed();
}

void Room::handle(Client& from, const request::SetReady& request, Time /*now*/) {
    roster_.of(from, request.local).member.ready = request.ready;
    publisher_.mark_state_changed();
}

void Room::handle(Client& from, const request::SetPause& request, Time now) {
    if (phase() != RoomPhase::Playing || roster_.seated_count(from) == 0 || pause_ends_) return;
    // It takes everyone to pause, and anyone to play on.
    if (!request.wanted && match()->world().stage.paused) {
        for (Roster::Entry& entry : roster_) entry.member.wants_pause = false;
    }
    for (Roster::Entry* asker : roster_.all_of(from)) {
        asker->member.wants_pause = request.wanted && asker->member.seat;
        asker->pause_request_ends = now + pause_request_lifetime;
    }
    publisher_.mark_state_changed();
}

void Room::share_pause_vote(Roster::Entry& entry) {
    entry.member.wants_pause = false;
    for (const Roster::Entry* other : roster_.all_of(*entry.client)) {
        if (!entry.member.seat || !other->member.wants_pause) continue;
        entry.member.wants_pause = true;
        entry.pause_request_ends = other->pause_request_ends;
    }
}

void Room::handle(Client& from, const request::Say& request, Time now) {
    if (request.text.empty()) return;
    if (context_.store != nullptr && context_.store->is_muted(from.key)) {
        return context_.refuse(from, "The host has muted you, so nobody saw that.");
    }
    if (!from.allowances[request.local].chats.take(now))
        return context_.refuse(from, "You are chatting too fast.");
    const Player& player = from.players.at(request.local);
    publisher_.broadcast_chat({player.name, request.text, player.id});
    if (!context_.options.logs_chat) return;
    context_.log(
        fmt::format(R"(chat in room "{}" from "{}": {})", name_, player.name, request.text), now);
}

void Room::handle(Client& from, const request::PlaceMark& request, Time now) {
    if (phase() != RoomPhase::Playing || !from.allowances[request.local].marks.take(now)) return;
    session()->relay(roster_.of(from, request.local), request, roster_);
}

void Room::handle(Client& from, const request::FetchReplay& request, Time /*now*/) {
    if (phase() == RoomPhase::Results) session()->start_download(from, request.extent);
}

void Room::handle(Client& from, const request::ListMazes& /*request*/, Time /*now*/) {
    // A few of these would overflow the queue of a client that is behind.
    if (context_.is_backlogged(from, max_reliable_bytes_down)) return;
    notice::MazeList list = context_.mazes.list();
    list.today = context_.today();
    list.takes_uploads = context_.options.takes_uploads;
    context_.send(from, list);
}

void Room::on_renamed(const Client& client, LocalIndex local) {
    roster_.rename(roster_.of(client, local));
    publisher_.mark_state_changed();
}

// The owner's requests.

void Room::handle(Client& from, const request::Configure& request, Time now) {
    const bool changes_only_mazes = setup_.differs_only_in_mazes(request.settings);
    if (!(changes_only_mazes ? require_owner_or_screen(from) : require_owner(from))) return;
    const Mode* mode = find_mode(request.settings.rules.mode);
    if (mode == nullptr) return context_.refuse(from, "This server does not have that mode.");

    const bool is_new_mode = &mode->info() != &setup_.mode();
    if (setup_.configure(*mode, request.settings)) publisher_.mark_menu_changed();
    publisher_.mark_state_changed();
    if (countdown() == nullptr) return;
    if (is_new_mode) reseat();
    restart_countdown(now);
    update_lobby(now);
}

void Room::handle(Client& from, const request::UploadMaze& request, Time now) {
    // Only the first piece is answered with a refusal. The inbox drops what follows it.
    if (request.offset > 0 || require_owner_or_screen(from))
        setup_.inbox().receive(from, request, now);
}

void Room::take_upload(Time now) {
    const std::optional<MazeInbox::Checked> checked = setup_.inbox().take_checked();
    if (!checked) return;
    const Client* sender = context_.registry.find(checked->sender);
    if (sender == nullptr || sender->room != this || !require_owner_or_screen(*sender)) return;
    if (!setup_.accept(*sender, *checked->upload)) return;
    publisher_.mark_menu_changed();
    restart_countdown(now);
    context_.log(fmt::format(R"("{}" brought the maze "{}" to room "{}")", sender->name(),
                             checked->upload->maze->layout().name, name_),
                 now);
}

void Room::handle(Client& from, const request::SetHandicap& request, Time /*now*/) {
    Roster::Entry* target = roster_.find(request.player);
    if (!require_owner(from) || target == nullptr) return;
    target->member.handicap = request.handicap;
    publisher_.mark_state_changed();
}

void Room::handle(Client& from, const request::Remove& request, Time now) {
    const Roster::Entry* target = roster_.find(request.player);
    if (!require_owner_or_screen(from) || target == nullptr || request.player == from.id()) return;
    Client& client = *target->client;
    const LocalIndex local = target->member.local;
    if (&client != &from) {
        if (client.is_host || (client.id() == roster_.rightful_owner() && !from.is_party_screen)) {
            return context_.refuse(from, "The host and the room's owner cannot be removed.");
        }
        roster_.limit_players(client.key, local == 0 ? 0 : client.players.size() - 1);
    }
    expel(client, local,
          fmt::format("The room's owner has removed {}.", local == 0 ? "you" : target->member.name),
          now);
}

void Room::handle(Client& from, const request::MakeOwner& request, Time /*now*/) {
    const Roster::Entry* target = roster_.find(request.player);
    if (!require_owner_or_screen(from) || target == nullptr || target->client == &from) return;
    if (from.is_host && !from.is_party_screen)
        return context_.refuse(from, "You host this game, so you are always its owner.");
    if (from.id() != roster_.rightful_owner() && !from.is_party_screen) {
        return context_.refuse(from, "The room's owner may be back in a moment.");
    }
    if (!target->member.connected) return context_.refuse(from, "That player is not connected.");
    roster_.set_owner(*target->client);
    if (maker_ && !is_party_) maker_ = target->client->key;
    announce(*target->client, "now owns the room");
    publisher_.mark_state_changed();
}

void Room::handle(Client& from, const request::StartNow& /*request*/, Time /*now*/) {
    if (!require_owner(from) || countdown() == nullptr) return;
    if (from.is_party_screen) return context_.refuse(from, "There is nobody to play yet.");
    wait_ends_.reset();
    for (Roster::Entry* entry : roster_.all_of(from)) entry->member.ready = true;
    countdown()->force();
    publisher_.mark_state_changed();
}

void Room::handle(Client& from, const request::Wait& request, Time now) {
    if (!require_owner(from) || countdown() == nullptr) return;
    if (request.wanted == wait_ends_.has_value()) return;
    wait_ends_ = request.wanted ? std::optional{hold_ends(now)} : std::nullopt;
    if (request.wanted) announce(from, "asks everyone to wait");
    publisher_.mark_state_changed();
}

void Room::handle(Client& from, const request::PauseAll& request, Time now) {
    if (!require_owner(from) || phase() != RoomPhase::Playing) return;
    if (request.wanted == pause_ends_.has_value()) return;
    pause_ends_ = request.wanted ? std::optional{hold_ends(now)} : std::nullopt;
    for (Roster::Entry& entry : roster_) entry.member.wants_pause = false;
    announce(from, request.wanted ? "paused the match" : "resumed the match");
    publisher_.mark_state_changed();
}

void Room::handle(Client& from, const request::Abandon& /*request*/, Time now) {
    if (!require_owner(from) || !std::holds_alternative<Playing>(phase_)) return;
    abandon_match(now);
    announce(from, "ended the match");
    publisher_.send_state(now);
}

void Room::handle(Client& from, const request::Restart& /*request*/, Time now) {
    if (!require_owner(from) || !std::holds_alternative<Playing>(phase_)) return;
    if (context_.is_draining) return context_.refuse(from, "The server is about to stop.");
    const PerSeat<std::string> drivers = match()->driver_names();
    abandon_match(now);
    for (Roster::Entry& entry : roster_) {
        entry.member.ready = std::ranges::count(drivers.values, entry.member.name) > 0;
    }
    announce(from, "restarted the match");
    begin_playing(now);
}

Time Room::hold_ends(Time now) const {
    return needs_owner() ? Time::max() : now + longest_public_hold;
}

void Room::announce(const Client& actor, std::string_view deed) const {
    if (std::ranges::count(roster_.clients(), false, &Client::is_away) <= 1) return;
    publisher_.broadcast_chat({{}, fmt::format("{} {}", actor.name(), deed)});
}

bool Room::require_owner(const Client& client) const {
    const bool is_owner = client.id() == roster_.owner();
    if (!is_owner) context_.refuse(client, "Only the room's owner can do that.");
    return is_owner;
}

}  // namespace pacman::server
