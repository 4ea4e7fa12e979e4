#pragma once

#include <optional>

#include "common/game/time.hpp"
#include "protocol/transport/datagram.hpp"

namespace pacman::client {

/// A client's way to the network: a socket, or a simulation's wires.
class Link : public DatagramSink {
public:
    /// Nothing when none has arrived. The bytes are valid until the next call.
    [[nodiscard]] virtual std::optional<Datagram> receive(Time now) = 0;
    /// Starts afresh on another port.
    virtual void reopen() = 0;
    /// How long the machine has slept since the last call: time that the steady clock leaves out.
    [[nodiscard]] virtual Duration take_time_asleep() = 0;
};

}  // namespace pacman::client
