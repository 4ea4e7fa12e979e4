#pragma once

#include <cstddef>

namespace pacman {

/// A server's limits. An "address" here is a Host. Each rate but the total allows a
/// burst of two seconds' worth, and a rate of zero is no limit. A connection counts once for each
/// of its players.
struct TransportLimits {
    /// A whole party can sit behind one router. Zero lifts this and the two rates below.
    int connections_per_address = 32;
    /// Key exchanges begun by one address.
    int handshakes_per_address_per_second = 32;
    /// Cookie requests and status queries answered for one address and port.
    int queries_per_address_per_second = 200;
    /// Authentic packets taken from one connection. A player sends 30 to 60.
    int packets_per_connection_per_second = 200;

    int connections = 16'384;
    /// Key exchanges begun by everyone: about a quarter of a core.
    int handshakes_per_second = 1000;
    /// Handshakes remembered. A new one displaces the oldest.
    int pending_handshakes = 4096;
    /// Unacknowledged reliable data for one connection. More closes it.
    std::size_t reliable_queue_bytes = std::size_t{512} * 1024;
};

}  // namespace pacman
