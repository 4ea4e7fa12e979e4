#pragma once

#include <optional>

#include "server/rooms/occupant.hpp"

namespace pacman::server {

/// When the next match begins: soon once everyone is ready, and in the end once half are, so that
/// an idle person cannot block it.
class Countdown {
public:
    /// Looks at who is ready now. True if that changed the time.
    bool update(const Occupants& occupants, Time now);
    /// Starts over; no match begins before `earliest`.
    void reset(Time earliest);

    [[nodiscard]] const std::optional<Time>& ends() const { return ends_; }

private:
    enum class Quorum : std::uint8_t { None, Half, All };

    Quorum quorum_ = Quorum::None;
    bool is_new_ = true;
    Time earliest_;
    Time latest_;  ///< Set once half are ready, so that nobody can put it off by dithering.
    std::optional<Time> ends_;
};

}  // namespace pacman::server
