#include <algorithm>
#include <utility>

#include "protocol/messages/text.hpp"
#include "server/rooms/room.hpp"

namespace pacman::server {
namespace {

/// A room remembers this many removed players; after that, its owner can still lock it.
constexpr std::size_t max_removed = 256;
/// Someone with this much still to receive misses a line of chat, rather than lose the connection.
constexpr std::size_t most_bytes_before_chat = max_reliable_bytes_down;

bool offers(const Mode& mode, SeatId seat) {
    const std::vector<SeatId>& seats = mode.info().seats;
    return std::find(seats.begin(), seats.end(), seat) != seats.end();
}

}  // namespace

const Mode& Room::seating_mode() const {
    return phase_ == RoomPhase::Playing ? *match_->game().mode : *mode_;
}

bool Room::is_held(SeatId seat) const {
    return std::any_of(occupants_.begin(), occupants_.end(),
                       [&](const Occupant& occupant) { return occupant.member.seat == seat; });
}

std::optional<SeatId> Room::free_seat(std::optional<Role> role) const {
    if (role == Role::Spectator) return std::nullopt;
    const ModeInfo& info = seating_mode().info();
    std::optional<SeatId> other_side;
    for (const SeatId seat : info.seats) {
        if (is_held(seat)) continue;
        if (!role || *role == role_of(seat)) return seat;
        if (info.sides_are_alike && !other_side) other_side = seat;
    }
    return other_side;
}

std::optional<std::string> Room::objection(const Player& player, std::optional<Role> role) const {
    const std::string room = "Room \"" + name_ + "\"";
    if (removed_.contains(player.key)) return room + " has removed you. Choose another room.";
    if (settings_.locked) return room + " is locked. Ask its owner, or choose another room.";
    if (occupants_.size() >= max_room_members) return room + " is full. Choose another room.";
    if (role && role != Role::Spectator && !free_seat(role)) {
        return room + " is full: it has no free " + (role == Role::Ghost ? "ghost" : "Pac-Man") +
               " seat. Take another role, watch, or choose another room.";
    }
    return std::nullopt;
}

void Room::enter(Player& player, std::optional<Role> role, bool ready, Time now) {
    const auto is_taken = [&](std::string_view name) {
        const std::string key = name_key(name);
        return std::any_of(occupants_.begin(), occupants_.end(),
                           [&](const Occupant& o) { return name_key(o.member.name) == key; });
    };
    const Member member{.id = player.id,
                        .name = distinct_name(player.name, max_name_characters, is_taken),
                        .seat = free_seat(role),
                        .ready = ready,
                        .ping = std::chrono::ceil<std::chrono::milliseconds>(
                            services_.transport.round_trip(player.connection.value()))};
    occupants_.push_back({&player, member, member.seat});
    player.room = this;
    choose_owner();
    catch_up(occupants_.back(), now);
    if (member.seat) explain_bench(player);
}

bool Room::pass_place(Player& gone, Player& heir, const request::Join& request, Time now) {
    Occupant& occupant = occupant_of(gone);
    const std::optional<SeatId> seat = occupant.member.seat;
    const bool any_seat_will_do =
        !request.role || (request.role != Role::Spectator && seating_mode().info().sides_are_alike);
    if (request.role != role_of(seat) && !(seat && any_seat_will_do)) return false;
    if (owner_ == gone.id) owner_ = heir.id;
    occupant.player = &heir;
    occupant.member.id = heir.id;
    occupant.member.ready = request.ready;
    if (!seat) occupant.chosen_seat.reset();
    heir.room = std::exchange(gone.room, nullptr);
    connection_changed(heir, now);
    return true;
}

void Room::leave(Player& player) {
    if (match_) match_->release_seat(occupant_of(player));
    std::erase_if(occupants_, [&](const Occupant& o) { return o.player == &player; });
    player.room = nullptr;
    choose_owner();
    state_changed_ = true;
}

void Room::connection_changed(Player& player, Time now) {
    Occupant& occupant = occupant_of(player);
    occupant.member.connected = player.connection.has_value();
    choose_owner();
    state_changed_ = true;
    if (player.connection) catch_up(occupant, now);
}

/// Ownership passes to whoever has been here longest, when the owner leaves or drops.
void Room::choose_owner() {
    const Occupant* owner = find_occupant(owner_);
    if (owner != nullptr && owner->member.connected) return;
    const auto heir = std::find_if(occupants_.begin(), occupants_.end(),
                                   [](const Occupant& o) { return o.member.connected; });
    if (heir != occupants_.end()) owner_ = heir->member.id;
}

/// After a change of mode. Whoever was moved for one that lacks their seat gets it back in the next
/// that has it, so an owner can page through the modes without upsetting anyone.
void Room::reseat() {
    for (Occupant& occupant : occupants_) {
        std::optional<SeatId>& seat = occupant.member.seat;
        if (!seat || (seat == occupant.chosen_seat && offers(*mode_, *seat))) continue;
        if (match_) match_->release_seat(occupant);
        seat.reset();
    }
    for (Occupant& occupant : occupants_) {
        const std::optional<SeatId> chosen = occupant.chosen_seat;
        if (chosen && offers(*mode_, *chosen) && !is_held(*chosen)) occupant.member.seat = chosen;
    }
    for (Occupant& occupant : occupants_) {
        if (occupant.member.seat || !occupant.chosen_seat) continue;
        const std::optional<SeatId> same_side = free_seat(role_of(occupant.chosen_seat));
        occupant.member.seat = same_side ? same_side : free_seat(std::nullopt);
    }
}

Occupant& Room::occupant_of(const Player& player) {
    return *find_occupant(player.id);
}

Occupant* Room::find_occupant(PlayerId id) {
    const auto found = std::find_if(occupants_.begin(), occupants_.end(),
                                    [&](const Occupant& o) { return o.member.id == id; });
    return found == occupants_.end() ? nullptr : &*found;
}

bool Room::check_owner(const Player& player) const {
    if (player.id != owner_) services_.refuse(player, "Only the room's owner can do that.");
    return player.id == owner_;
}

void Room::handle(Player& from, const request::TakeSeat& request, Time /*now*/) {
    Occupant& occupant = occupant_of(from);
    if (request.seat == occupant.member.seat) {
        occupant.chosen_seat = request.seat;
        return;
    }
    if (request.seat && (is_held(*request.seat) || !offers(seating_mode(), *request.seat))) {
        return services_.refuse(from, "That seat is not free.");
    }
    if (match_) match_->release_seat(occupant);
    occupant.member.seat = occupant.chosen_seat = request.seat;
    occupant.member.wants_pause = occupant.idle = false;
    if (request.seat) explain_bench(from);
    state_changed_ = true;
}

void Room::handle(Player& from, const request::SetReady& request, Time /*now*/) {
    occupant_of(from).member.ready = request.ready;
    state_changed_ = true;
}

void Room::handle(Player& from, const request::SetPause& request, Time /*now*/) {
    Occupant& asker = occupant_of(from);
    if (phase_ != RoomPhase::Playing || !asker.member.seat) return;
    // It takes everyone to pause, and anyone to play on.
    if (!request.wanted && match_->world().stage.paused) {
        for (Occupant& occupant : occupants_) occupant.member.wants_pause = false;
    }
    asker.member.wants_pause = request.wanted;
    state_changed_ = true;
}

void Room::handle(Player& from, const request::Say& request, Time now) {
    if (request.text.empty()) return;
    if (!from.chats.take(now)) return services_.refuse(from, "You are chatting too fast.");
    const Bytes chat = write_notice(notice::Chat{occupant_of(from).member.name, request.text});
    for (const Occupant& occupant : occupants_) {
        const Player& listener = *occupant.player;
        if (!services_.is_behind(listener, most_bytes_before_chat)) services_.send(listener, chat);
    }
}

void Room::handle(Player& from, const request::Configure& request, Time now) {
    if (!check_owner(from)) return;
    const Mode* mode = find_mode(request.settings.rules.mode);
    if (mode == nullptr) return services_.refuse(from, "This server does not have that mode.");

    RoomSettings settings = request.settings;
    settings.rules.bots = std::min(settings.rules.bots, mode->info().max_bots);
    settings.mazes = services_.shelf.usable(*mode, settings.mazes);
    const bool new_mode = mode != mode_;
    const bool new_mazes = new_mode || settings.mazes != settings_.mazes;
    if (new_mode) high_score_ = 0;
    mode_ = mode;
    settings_ = std::move(settings);
    if (phase_ != RoomPhase::Playing) {
        if (new_mode) reseat();
        countdown_.reset(now);
        countdown_.update(occupants_, now);
    }
    state_changed_ = true;
    for (Occupant& occupant : occupants_) occupant.owed_menu = occupant.owed_menu || new_mazes;
}

void Room::handle(Player& from, const request::SetHandicap& request, Time /*now*/) {
    Occupant* target = find_occupant(request.player);
    if (!check_owner(from) || target == nullptr) return;
    target->member.handicap = request.handicap;
    state_changed_ = true;
}

void Room::handle(Player& from, const request::Remove& request, Time /*now*/) {
    const Occupant* target = find_occupant(request.player);
    if (!check_owner(from) || target == nullptr || target->player == &from) return;
    Player& player = *target->player;
    if (removed_.size() < max_removed) removed_.insert(player.key);
    leave(player);
    services_.tell(player,
                   notice::Refusal{RefusalCode::Removed, "The room's owner has removed you."});
}

void Room::handle(Player& from, const request::Abandon& /*request*/, Time now) {
    if (occupants_.size() > 1) return services_.refuse(from, "Others are in this match.");
    if (phase_ != RoomPhase::Playing || saving_) return;
    save_unfinished_match();
    match_.reset();
    phase_ = RoomPhase::Lobby;
    Occupant& occupant = occupant_of(from);
    occupant.driving = occupant.has_driven = false;
    occupant.member.ready = occupant.member.wants_pause = false;
    reseat();
    send_state(now);
}

}  // namespace pacman::server
