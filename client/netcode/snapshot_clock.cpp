#include "client/netcode/snapshot_clock.hpp"

#include "protocol/messages/snapshot.hpp"

namespace pacman::client {
namespace {

using namespace std::chrono_literals;

/// A snapshot this far off its expected time, after this long a silence, is not jitter.
constexpr FractionalTicks shift_threshold{10};
constexpr Duration silence_before_shift = 200ms;
/// Margins stay wide this long after a loss, since losses come in spells.
constexpr Duration loss_memory = 10s;
/// Each snapshot's weight in the loss figure, which so covers about three seconds.
constexpr float loss_weight = 0.01F;
/// An outage counts as no more lost snapshots than this, so the warning clears soon after it.
constexpr int longest_counted_gap = 10;
constexpr FractionalTicks spare_buffer{0.5};

}  // namespace

bool SnapshotClock::on_snapshot(Tick tick, Time now) {
    const FractionalTicks offset = tick - as_moment(now);
    const FractionalTicks surprise = offset - offsets_.highest();
    const bool was_silent = now - last_arrival_ > silence_before_shift;
    // What piled up in the socket during a suspension is read all at once; only its last counts.
    const bool in_backlog = offsets_.size() == 1 && surprise > FractionalTicks{1};
    const bool shifted = offsets_.size() == 0 || in_backlog || surprise > shift_threshold ||
                         (was_silent && -surprise > shift_threshold);
    if (shifted) {
        offsets_.clear();
        clock_.unset();
    } else {
        const int lost = std::min((tick - newest_) / snapshot_interval - 1, longest_counted_gap);
        for (int i = 0; i < lost; ++i) loss_ += (1 - loss_) * loss_weight;
        loss_ -= loss_ * loss_weight;
        if (lost > 0) note_loss(now);
    }
    offsets_.add(offset);
    newest_ = tick;
    last_arrival_ = now;
    return shifted;
}

void SnapshotClock::note_loss(Time now) {
    lossy_until_ = now + loss_memory;
}

Moment SnapshotClock::advance(Time now) {
    // Behind the slowest snapshot by the wait for the next one, and under loss by one more.
    const FractionalTicks buffer = snapshot_interval * (is_lossy(now) ? 2 : 1) + spare_buffer;
    return clock_.steer(now, offsets_.lowest() - buffer);
}

}  // namespace pacman::client
