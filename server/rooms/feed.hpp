#pragma once

#include <span>
#include <vector>

#include "protocol/messages/history.hpp"
#include "server/rooms/occupant.hpp"
#include "server/rooms/services.hpp"

namespace pacman::server {

/// The snapshots of one audience: what it has been shown lately, and what happened in between.
class Feed {
public:
    explicit Feed(Audience audience);

    void note(const Events& events);

    /// Sends `view` to each occupant in this audience, against the baseline that they acknowledged.
    void broadcast(Services& services, Epoch epoch, const World& view, const Occupants& occupants);

    /// Those of the last second, oldest first.
    [[nodiscard]] std::span<const Event> events() const { return events_; }

private:
    Audience audience_;
    History baselines_;
    std::vector<Event> events_;
};

}  // namespace pacman::server
