#include "server/agones/room_ledger.hpp"

#include <algorithm>

namespace pacman::server {

int RoomLedger::correction(int count, int capacity, int rooms, Time now) {
    if (now < settled_at_) return 0;
    while (counted_ + std::ssize(promises_) < count) promises_.push_back(now + allocation_patience);
    for (; counted_ < rooms && !promises_.empty(); ++counted_) promises_.pop_front();
    while (!promises_.empty() && promises_.front() <= now) promises_.pop_front();

    // A new room waits to be counted, in case it is that of an allocation that has yet to show.
    if (rooms > counted_ && !uncounted_since_) uncounted_since_ = now;
    if (rooms <= counted_ || now - *uncounted_since_ >= sidecar_lag) {
        counted_ = rooms;
        uncounted_since_.reset();
    }
    const int change = std::min(counted_ + static_cast<int>(promises_.size()), capacity) - count;
    if (change != 0) settled_at_ = now + sidecar_lag;
    return change;
}

}  // namespace pacman::server
