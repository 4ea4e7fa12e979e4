#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/game/time.hpp"
#include "protocol/transport/connection.hpp"
#include "protocol/transport/datagram.hpp"
#include "protocol/transport/entropy.hpp"
#include "protocol/transport/keys.hpp"
#include "protocol/transport/limits.hpp"

namespace pacman {

/// Called only from inside ServerTransport::receive and update. It may send and close freely.
class ServerListener {
public:
    virtual ~ServerListener() = default;

    virtual void on_connected(ConnectionId id) = 0;
    /// The payload is 8-aligned and lasts until the call returns.
    virtual void on_message(ConnectionId id, Channel channel, ByteView payload) = 0;
    /// Once for each connection that ends, unless close() or shut_down() ended it.
    virtual void on_closed(ConnectionId id, CloseReason reason) = 0;
    /// The answer to a status query, at most max_status_bytes. Strangers can ask at a great rate,
    /// so keep it ready rather than build it each time.
    virtual ByteView status_payload() = 0;
};

struct PeerInfo {
    Address address;  ///< The last one that it proved.
    PublicKey key;
    std::uint16_t version = 0;
};

/// Totals since the start.
struct TransportCounters {
    std::uint64_t datagrams_in = 0;
    std::uint64_t bytes_in = 0;
    std::uint64_t datagrams_out = 0;
    std::uint64_t bytes_out = 0;
    std::uint64_t rejected = 0;      ///< Junk, forgeries and replays.
    std::uint64_t rate_limited = 0;  ///< Dropped for being over a limit.
    std::uint64_t status_queries = 0;
    std::uint64_t handshakes = 0;  ///< Key exchanges begun.
    std::uint64_t refusals = 0;
    std::uint64_t connections = 0;
    std::uint64_t migrations = 0;
    std::uint64_t timeouts = 0;
};

/// The server's end of every connection: datagrams and the time in, datagrams and messages out.
/// Calls that take no time use the latest one given. Calls with an id that has closed do nothing.
class ServerTransport {
public:
    /// The entropy, the sink and the listener must outlive the transport.
    ServerTransport(const KeyPair& identity, const TransportLimits& limits, Entropy& entropy,
                    DatagramSink& sink, ServerListener& listener);

    void receive(ByteView datagram, const Path& from, Time now);
    /// Resends, pings and time-outs. It costs next to nothing when none is due.
    void update(Time now);
    /// Nothing when there are no connections. Any other call may bring it forward.
    [[nodiscard]] std::optional<Time> next_update() const;

    /// False, with nothing sent, for a payload over max_unreliable_bytes.
    bool send_unreliable(ConnectionId id, ByteView payload);
    /// Goes out at once. A payload over max_reliable_bytes_down, or one that overflows the queue,
    /// gives false and ends the connection, which the next update reports.
    bool send_reliable(ConnectionId id, ByteView payload);

    /// The id is dead at once, but queued reliable messages get through before the peer is told.
    void close(ConnectionId id, CloseReason reason);
    /// Tells every peer at once, and refuses all who come later.
    void shut_down();

    /// Smoothed; zero for an id that has closed.
    [[nodiscard]] Duration round_trip(ConnectionId id) const;
    /// When its last authentic packet came; Time{} for an id that has closed.
    [[nodiscard]] Time last_heard(ConnectionId id) const;
    [[nodiscard]] std::optional<PeerInfo> peer(ConnectionId id) const;

    /// Includes those that are still closing.
    [[nodiscard]] std::size_t connection_count() const;
    [[nodiscard]] std::size_t pending_handshakes() const;
    [[nodiscard]] const TransportCounters& counters() const;
};

}  // namespace pacman
