#include <algorithm>
#include <utility>

#include "server/rooms/room.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

constexpr Duration pings_interval = 3s;
/// Someone with more than this still to receive gets the room's changes when they have caught up,
/// all in one. So however busy the others are, they cannot overflow a slow member's queue.
constexpr std::size_t most_bytes_behind = std::size_t{8} * 1024;

int best_known_score(const Services& services, std::string_view mode) {
    const Archive* archive = services.storage.archive;
    return archive != nullptr ? archive->high_score(mode) : 0;
}

}  // namespace

/// Tells someone who has just come, or come back, all that the others know.
void Room::catch_up(Occupant& occupant, Time now) {
    state_changed_ = true;
    services_.tell(*occupant.player, state(now));
    services_.tell(*occupant.player, maze_menu());
    if (match_) match_->admit(occupant, now);
    if (result_) services_.tell(*occupant.player, *result_);
}

void Room::explain_bench(const Player& player) const {
    if (phase_ != RoomPhase::Playing || !match_->is_benched(player.id)) return;
    services_.tell(player,
                   notice::Chat{{},
                                "You take over your new seat within " +
                                    std::to_string(seat_change_delay.count()) + " seconds."});
}

notice::MazeMenu Room::maze_menu() const {
    return {services_.shelf.names_for(*mode_),
            services_.shelf.rotation(*mode_, settings_.mazes).front()->layout()};
}

void Room::tell_all(const Notice& notice) const {
    const Bytes bytes = write_notice(notice);
    for (const Occupant& occupant : occupants_) services_.send(*occupant.player, bytes);
}

notice::RoomState Room::state(Time now) const {
    notice::RoomState state{
        .name = name_,
        .phase = phase_,
        .owner = owner_,
        .settings = settings_,
        .high_score = std::max(high_score_, best_known_score(services_, settings_.rules.mode))};
    for (const Occupant& occupant : occupants_) state.members.push_back(occupant.member);
    if (const std::optional<Time>& ends = countdown_.ends()) {
        state.starts_in = std::chrono::ceil<std::chrono::milliseconds>(std::max(*ends, now) - now);
    }
    return state;
}

/// To everyone at once, for a change that the next notice depends on.
void Room::send_state(Time now) {
    state_changed_ = false;
    for (Occupant& occupant : occupants_) occupant.owed_state = false;
    tell_all(state(now));
}

void Room::send_changes(Time now) {
    if (std::exchange(state_changed_, false)) {
        for (Occupant& occupant : occupants_) occupant.owed_state = true;
    }
    const auto is_due = [&](const Occupant& o) {
        return (o.owed_state || o.owed_menu) && !services_.is_behind(*o.player, most_bytes_behind);
    };
    if (std::none_of(occupants_.begin(), occupants_.end(), is_due) || !changes_.take(now)) return;

    const Bytes state_bytes = write_notice(state(now));
    Bytes menu_bytes;
    for (Occupant& occupant : occupants_) {
        if (!is_due(occupant)) continue;
        if (std::exchange(occupant.owed_menu, false)) {
            if (menu_bytes.empty()) menu_bytes = write_notice(maze_menu());
            services_.send(*occupant.player, menu_bytes);
        }
        occupant.owed_state = false;
        services_.send(*occupant.player, state_bytes);
    }
}

void Room::send_pings(Time now) {
    // Most of the time they have not changed enough to be worth the bytes.
    constexpr auto noticeable = 5ms;
    next_pings_ = now + pings_interval;
    bool changed = false;
    for (Occupant& occupant : occupants_) {
        if (!occupant.player->connection) continue;
        const auto ping = std::chrono::ceil<std::chrono::milliseconds>(
            services_.transport.round_trip(*occupant.player->connection));
        if (std::chrono::abs(ping - occupant.member.ping) < noticeable + ping / 10) continue;
        occupant.member.ping = ping;
        changed = true;
    }
    if (!changed) return;
    notice::Pings pings;
    for (const Occupant& occupant : occupants_) pings.pings.push_back(occupant.member.ping);
    const Bytes bytes = write_notice(pings);
    for (const Occupant& occupant : occupants_) {
        // They go by the order of the members, and the state that is owed will have them anyway.
        if (!occupant.owed_state) services_.send(*occupant.player, bytes);
    }
}

}  // namespace pacman::server
