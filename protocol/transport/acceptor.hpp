#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>

#include "protocol/transport/cookies.hpp"
#include "protocol/transport/counters.hpp"
#include "protocol/transport/limits.hpp"
#include "protocol/transport/secure_connection.hpp"

namespace pacman::transport {

/// A client that has finished the handshake.
struct AcceptedPeer {
    ConnectionSetup connection;
    PublicKey key;
};

/// What an Acceptor needs from the owner of the established connections.
class AcceptorOwner {
public:
    virtual ~AcceptorOwner() = default;

    /// The refusal for any new client, or nothing if the server has room.
    [[nodiscard]] virtual std::optional<CloseReason> refusal_reason() const = 0;
    [[nodiscard]] virtual bool is_in_use(ConnectionId id) const = 0;
    /// Creates the connection, or returns the refusal to send.
    [[nodiscard]] virtual std::optional<CloseReason> admit(const AcceptedPeer& accepted) = 0;
    /// The client has repeated its Finish, so the answer to it was lost.
    virtual void resend_first_ping(ConnectionId id) = 0;
    [[nodiscard]] virtual ByteView status() = 0;
    [[nodiscard]] virtual bool answers_status_query(const Address& from) const = 0;
};

/// The server's side of every clear packet: status queries, cookies and the handshake. It sends at
/// most one answer to a packet, and never a longer one. Checks run from the cheapest up.
class Acceptor {
public:
    Acceptor(const KeyPair& identity, const TransportLimits& limits, Entropy& entropy,
             DatagramSink& sink, AcceptorOwner& owner, TransportCounters& counters);

    void receive(ByteView datagram, const Path& from, Time now);
    void forget_expired(Time now);
    [[nodiscard]] std::size_t pending_count() const { return pending_.size(); }

private:
    enum class Verdict : std::uint8_t { Handled, Rejected, RateLimited };

    /// Kept after the handshake ends, so that late duplicates get the same answer.
    struct Pending {
        Address address;
        std::uint64_t nonce = 0;
        std::uint64_t digest = 0;  ///< Of the Initiation, to recognise a duplicate.
        Time started;
        Bytes response;
        std::optional<Handshake> handshake;  ///< Nothing once it has ended.
        std::optional<CloseReason> refusal;
    };

    Verdict dispatch(ByteView datagram, const Path& from, Time now);
    Verdict on_status_query(const ClearPacket& packet, const Path& from, Time now);
    Verdict on_cookie_request(const ClearPacket& packet, const Path& from, Time now);
    Verdict on_initiation(const ClearPacket& packet, const Path& from, Time now);
    Verdict on_finish(const ClearPacket& packet, const Path& from, Time now);
    [[nodiscard]] bool take_handshake_turn(const Address& from, Time now);
    Verdict respond(const ClearPacket& packet, ByteView message, const Path& from, Time now);
    Verdict refuse(const ClearPacket& packet, const Path& from, CloseReason reason);
    [[nodiscard]] ConnectionId unused_id();
    void forget_oldest();

    KeyPair identity_;
    TransportLimits limits_;
    Entropy& entropy_;
    DatagramSink& sink_;
    AcceptorOwner& owner_;
    TransportCounters& counters_;
    CookieSigner cookies_;
    KeyedHash digest_;
    SenderLimiter queries_;
    SenderLimiter duplicates_;
    SenderLimiter handshakes_;
    SenderLimiter occasional_handshakes_;
    SenderLimiter failures_;
    TokenBucket all_handshakes_;
    /// Those beyond an address's occasional ones, which get only half of the server's rate.
    TokenBucket frequent_handshakes_;
    std::map<ConnectionId, Pending> pending_;
    std::map<std::uint64_t, ConnectionId> by_digest_;
    std::deque<ConnectionId> by_age_;
};

}  // namespace pacman::transport
