#pragma once

#include <map>
#include <string>

#include "client/netcode/lobby.hpp"

namespace pacman::client {

/// Times the members' requests for a pause. The server says who is asking, but not since when.
class PauseRequests {
public:
    /// Once a frame.
    void update(const Lobby& lobby, Time now);

    /// Until the oldest request lapses, rounded up.
    [[nodiscard]] int seconds_left(Time now) const;

private:
    std::map<PlayerId, Time> asked_at_;
};

/// Who has asked for a pause, and how long the rest have to agree. Empty if nobody has. `press` is
/// how a player here agrees, as "Press P".
[[nodiscard]] std::string pause_request_text(const Lobby& lobby, int seconds_left,
                                             const std::string& press);

}  // namespace pacman::client
