#include "client/netcode/input_clock.hpp"

#include <utility>

namespace pacman::client {
namespace {

constexpr FractionalTicks spare_margin{0.3};
/// A change goes out again on each of the next two ticks.
constexpr FractionalTicks two_resends{2};
constexpr FractionalTicks longest_frame{4};
/// The share by which the longest recent frame is forgotten with each frame.
constexpr double frame_decay = 0.005;

}  // namespace

void InputClock::restart() {
    sent_ = {};
    last_sent_ = Tick::min();
    offsets_.clear();
    clock_.unset();
}

void InputClock::on_sent(Tick tick, Time now) {
    // A report cannot say which of two packets with one tick it means, so neither is measured.
    const bool repeated = std::exchange(last_sent_, tick) == tick;
    slot_of(tick) = repeated ? Sent{} : Sent{tick, now};
}

void InputClock::on_report(Tick tick, Moment arrival) {
    Sent& sent = slot_of(tick);
    if (sent.tick == tick) offsets_.add(arrival - as_moment(std::exchange(sent, {}).at));
}

Moment InputClock::advance(Time now, FractionalTicks estimate, bool lossy) {
    // A tick that falls due just after one frame is not sent until the next.
    const FractionalTicks frame = now - std::exchange(last_frame_, now).value_or(now);
    frame_ = std::max(frame_ * (1 - frame_decay), std::min(frame, longest_frame));

    const FractionalTicks offset = offsets_.size() > 0 ? offsets_.highest() : estimate;
    const FractionalTicks margin = frame_ + spare_margin + (lossy ? two_resends : Ticks::zero());
    return clock_.steer(now, offset + margin - Ticks{1});
}

}  // namespace pacman::client
