#include "client/network/system_link.hpp"

#include <utility>

#include "common/system/background.hpp"
#include "protocol/net/resolve.hpp"

namespace pacman::client {

std::optional<std::vector<Address>> SystemLink::resolve() {
    if (!server_.addresses.empty()) return server_.addresses;
    if (!lookup_.valid())
        lookup_ = in_background([name = server_.name] { return pacman::resolve(name); });
    if (!is_ready(lookup_)) return std::nullopt;
    return std::exchange(lookup_, {}).get();
}

Duration SystemLink::clock_gap() {
    return std::chrono::system_clock::now().time_since_epoch() -
           Time::clock::now().time_since_epoch();
}

Duration SystemLink::take_time_asleep() {
    const Duration before = std::exchange(clock_gap_, clock_gap());
    return clock_gap_ - before;
}

}  // namespace pacman::client
