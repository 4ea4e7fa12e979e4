#include "server/rooms/room_publisher.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {
namespace {

constexpr std::chrono::seconds pings_interval{3};
/// A ping that has changed by less than this and a tenth of itself is not worth the bytes.
constexpr std::chrono::milliseconds noticeable_ping_change{5};
constexpr int changes_per_second = 10;
/// A member with more than this still to receive gets the changes later, all in one.
constexpr std::size_t max_backlog_for_changes = std::size_t{8} * 1024;
constexpr std::size_t max_backlog_for_chat = max_reliable_bytes_down;

}  // namespace

RoomPublisher::RoomPublisher(const ServerContext& context, Roster& roster, Source source)
    : context_(context),
      roster_(roster),
      source_(std::move(source)),
      changes_(TokenBucket::per_second(changes_per_second, changes_per_second)) {}

void RoomPublisher::send_changes(Time now) {
    if (std::exchange(has_state_changed_, false)) {
        // Every departure changes the state, so rebuilding the list also forgets those who left.
        std::map<PlayerId, Owed> earlier = std::exchange(owed_, {});
        for (const Client* client : roster_.clients()) {
            const PlayerId id = client->id();
            owed_[id] = has_menu_changed_ ? Owed::StateAndMenu : earlier[id];
        }
        has_menu_changed_ = false;
    }
    const auto is_due = [&](const Client* client) {
        return owed_.contains(client->id()) &&
               !context_.is_backlogged(*client, max_backlog_for_changes);
    };
    if (std::ranges::none_of(roster_.clients(), is_due) || !changes_.take(now)) return;

    const Bytes state = write_notice(source_.state(now));
    Bytes menu;
    for (const Client* client : roster_.clients()) {
        if (!is_due(client)) continue;
        if (owed_.extract(client->id()).mapped() == Owed::StateAndMenu) {
            if (menu.empty()) menu = write_notice(source_.maze_menu());
            context_.send(*client, menu);
        }
        context_.send(*client, state);
    }
}

void RoomPublisher::send_state(Time now) {
    has_state_changed_ = has_menu_changed_;
    std::erase_if(owed_, [](const auto& entry) { return entry.second == Owed::State; });
    broadcast(source_.state(now));
}

void RoomPublisher::send_everything(const Client& client, Time now) {
    context_.send(client, source_.state(now));
    context_.send(client, source_.maze_menu());
}

void RoomPublisher::broadcast(const Notice& notice) const {
    const Bytes bytes = write_notice(notice);
    for (const Client* client : roster_.clients()) context_.send(*client, bytes);
}

void RoomPublisher::broadcast_chat(const notice::Chat& chat) const {
    const Bytes bytes = write_notice(chat);
    for (const Client* client : roster_.clients()) {
        if (!context_.is_backlogged(*client, max_backlog_for_chat)) context_.send(*client, bytes);
    }
}

void RoomPublisher::update_pings(Time now) {
    if (now < next_pings_) return;
    next_pings_ = now + pings_interval;
    bool has_changed = false;
    for (Roster::Entry& entry : roster_) {
        const std::chrono::milliseconds ping = context_.ping_of(*entry.client);
        const auto change = std::chrono::abs(ping - entry.member.ping);
        if (!entry.member.connected || change < noticeable_ping_change + ping / 10) continue;
        entry.member.ping = ping;
        has_changed = true;
    }
    if (has_changed) send_pings();
}

void RoomPublisher::send_pings() const {
    notice::Pings pings;
    for (const Roster::Entry& entry : roster_) {
        if (!entry.client->is_away) pings.pings.push_back(entry.member.ping);
    }
    const Bytes bytes = write_notice(pings);
    // They go by the order of the members, which a member who is owed a state may not know.
    for (const Client* client : roster_.clients()) {
        if (!owed_.contains(client->id())) context_.send(*client, bytes);
    }
}

}  // namespace pacman::server
