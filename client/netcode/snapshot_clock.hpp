#pragma once

#include "client/netcode/steered_clock.hpp"

namespace pacman::client {

/// The jitter buffer. From when snapshots arrive, it finds the latest moment that almost always has
/// a snapshot on either side.
class SnapshotClock {
public:
    /// True if the server's time has moved against ours, as when either side was suspended, and
    /// every earlier measurement is void.
    bool on_snapshot(Tick tick, Time now);

    /// The moment to interpolate at.
    Moment advance(Time now);

    /// The tick of a snapshot that would arrive now by the quickest way, less our own time.
    [[nodiscard]] FractionalTicks quickest_offset() const { return offsets_.highest(); }
    [[nodiscard]] Time last_arrival() const { return last_arrival_; }
    /// The recent share of snapshots that never came, or came after a newer one.
    [[nodiscard]] float loss() const { return loss_; }
    [[nodiscard]] bool is_lossy(Time now) const { return now < lossy_until_; }
    /// Counts as loss for the margins, though it was seen some other way.
    void note_loss(Time now);

private:
    OffsetWindow offsets_;
    SteeredClock clock_{0.03, 0.08};
    Tick newest_;
    Time last_arrival_;
    Time lossy_until_;
    float loss_ = 0;
};

}  // namespace pacman::client
