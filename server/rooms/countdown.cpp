#include "server/rooms/countdown.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {
namespace {

constexpr std::chrono::seconds countdown_when_all_ready{3};
constexpr std::chrono::seconds countdown_when_half_ready{20};

}  // namespace

bool Countdown::update(const Occupants& occupants, Time now) {
    const bool is_new_room = std::exchange(is_new_, false);
    // Spectators have a say only in a room with nobody seated.
    const auto is_seated = [](const Occupant& o) { return o.player->connection && o.member.seat; };
    const bool anyone_seated = std::any_of(occupants.begin(), occupants.end(), is_seated);
    int voters = 0;
    int ready = 0;
    for (const Occupant& occupant : occupants) {
        if (anyone_seated ? !is_seated(occupant) : !occupant.player->connection) continue;
        ++voters;
        ready += occupant.member.ready ? 1 : 0;
    }

    Quorum quorum = Quorum::None;
    if (ready > 0 && 2 * ready >= voters) quorum = ready == voters ? Quorum::All : Quorum::Half;
    if (quorum == quorum_) return false;

    if (quorum_ == Quorum::None) latest_ = now + countdown_when_half_ready;
    quorum_ = quorum;
    if (quorum == Quorum::None) {
        ends_.reset();
    } else if (quorum == Quorum::Half) {
        ends_ = latest_;
    } else {
        // People who opened the room together, all ready, have no lobby to be warned out of.
        const bool at_once = occupants.size() == 1 || is_new_room;
        const Time soon = at_once ? now : now + countdown_when_all_ready;
        ends_ = std::max(std::min(soon, latest_), earliest_);
    }
    return true;
}

void Countdown::reset(Time earliest) {
    *this = {};
    is_new_ = false;
    earliest_ = earliest;
}

}  // namespace pacman::server
