#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>

#include "protocol/transport/cookies.hpp"
#include "protocol/transport/counters.hpp"
#include "protocol/transport/limits.hpp"
#include "protocol/transport/secure_link.hpp"

namespace pacman::transport {

/// Someone who has finished the handshake.
struct Arrival {
    LinkSetup link;
    PublicKey key;
    std::uint16_t version = 0;
};

/// What the gate asks of whoever holds the connections.
class GateKeeper {
public:
    virtual ~GateKeeper() = default;

    /// Why nobody can come in just now, if that is so.
    [[nodiscard]] virtual std::optional<CloseReason> closed_to_all() const = 0;
    [[nodiscard]] virtual bool is_in_use(ConnectionId id) const = 0;
    /// Makes the connection, or says why not.
    [[nodiscard]] virtual std::optional<CloseReason> admit(const Arrival& arrival) = 0;
    /// The client has not heard that it is in.
    virtual void confirm(ConnectionId id) = 0;
    [[nodiscard]] virtual ByteView status() = 0;
};

/// The server's side of every clear packet: status queries, cookies and the handshake. It sends at
/// most one answer to a packet, and never a longer one. Checks run from the cheapest up.
class Gate {
public:
    Gate(const KeyPair& identity, const TransportLimits& limits, Entropy& entropy,
         DatagramSink& sink, GateKeeper& keeper, TransportCounters& counters);

    void receive(ByteView datagram, const Path& from, Time now);
    void forget_expired(Time now);
    [[nodiscard]] std::size_t pending_count() const { return pending_.size(); }

private:
    enum class Verdict : std::uint8_t { Handled, Rejected, RateLimited };

    /// Kept after the handshake ends, so that late duplicates get the same answer.
    struct Pending {
        Address address;
        std::uint64_t nonce = 0;
        std::uint16_t version = 0;
        std::uint64_t digest = 0;  ///< Of the initiation.
        Time started;
        Bytes response;
        std::optional<Handshake> handshake;  ///< Until it ends.
        std::optional<CloseReason> refusal;
    };

    Verdict dispatch(ByteView datagram, const Path& from, Time now);
    Verdict on_status_query(const ClearPacket& packet, const Path& from, Time now);
    Verdict on_knock(const ClearPacket& packet, const Path& from, Time now);
    Verdict on_initiation(const ClearPacket& packet, const Path& from, Time now);
    Verdict on_finish(const ClearPacket& packet, const Path& from, Time now);
    Verdict respond(const ClearPacket& packet, ByteView message, const Path& from, Time now);
    Verdict refuse(const ClearPacket& packet, const Path& from, CloseReason reason);
    [[nodiscard]] ConnectionId unused_id();
    void forget_oldest();

    KeyPair identity_;
    TransportLimits limits_;
    Entropy& entropy_;
    DatagramSink& sink_;
    GateKeeper& keeper_;
    TransportCounters& counters_;
    CookieJar cookies_;
    KeyedHash digest_;
    HostLimiter queries_;
    HostLimiter handshakes_;
    HostLimiter failures_;
    TokenBucket all_handshakes_;
    std::map<ConnectionId, Pending> pending_;
    std::map<std::uint64_t, ConnectionId> by_digest_;
    std::deque<ConnectionId> by_age_;
};

}  // namespace pacman::transport
