#include "server/rooms/feed.hpp"

#include <algorithm>

namespace pacman::server {
namespace {

/// Just over a second. On a longer round trip every snapshot is full.
constexpr std::size_t baselines_kept = 32;

}  // namespace

Feed::Feed(Audience audience) : audience_(audience), baselines_(baselines_kept) {
    events_.reserve(max_snapshot_events);
}

void Feed::note(const Events& events) {
    events_.insert(events_.end(), events.begin(), events.end());
}

void Feed::broadcast(Services& services, Epoch epoch, const World& view,
                     const Occupants& occupants) {
    std::erase_if(events_, [&](const Event& e) { return e.tick <= view.tick - event_lifetime; });

    struct Listener {
        const World* baseline = nullptr;
        const Occupant* occupant = nullptr;
    };
    BoundedList<Listener, max_room_members> listeners;
    for (const Occupant& occupant : occupants) {
        const Stream& stream = occupant.stream;
        if (!occupant.player->connection || !stream.has_match || stream.audience != audience_) {
            continue;
        }
        listeners.push_back(
            {stream.acknowledged ? baselines_.find(*stream.acknowledged) : nullptr, &occupant});
    }

    // Those who share a baseline share one encoding.
    for (Listener* next = listeners.begin(); next != listeners.end();) {
        const World* baseline = next->baseline;
        Listener* const end = std::partition(
            next, listeners.end(), [&](const Listener& l) { return l.baseline == baseline; });
        services.writer.write(epoch, baseline, view, events_);
        for (; next != end; ++next) {
            services.transport.send_unreliable(
                *next->occupant->player->connection,
                services.writer.with_report(next->occupant->stream.inputs.report()));
        }
    }
    baselines_.add(view);
}

}  // namespace pacman::server
