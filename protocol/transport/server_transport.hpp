#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>

#include "common/game/time.hpp"
#include "protocol/transport/connection.hpp"
#include "protocol/transport/datagram.hpp"
#include "protocol/transport/entropy.hpp"
#include "protocol/transport/gate.hpp"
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

/// The server's end of every connection: datagrams and the time in, datagrams and messages out.
/// Calls that take no time use the latest one given. Calls with an id that has closed do nothing.
class ServerTransport final : private transport::GateKeeper {
public:
    /// The entropy, the sink and the listener must outlive the transport.
    ServerTransport(const KeyPair& identity, const TransportLimits& limits, Entropy& entropy,
                    DatagramSink& sink, ServerListener& listener);
    ServerTransport(const ServerTransport&) = delete;
    ServerTransport& operator=(const ServerTransport&) = delete;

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

    // These four answer for an id until close() is called or on_closed() returns.

    /// Smoothed; zero for an id that has closed.
    [[nodiscard]] Duration round_trip(ConnectionId id) const;
    /// When its last authentic packet came; Time{} for an id that has closed.
    [[nodiscard]] Time last_heard(ConnectionId id) const;
    /// Reliable bytes not yet acknowledged; zero for an id that has closed.
    [[nodiscard]] std::size_t backlog(ConnectionId id) const;
    [[nodiscard]] std::optional<PeerInfo> peer(ConnectionId id) const;

    /// Includes those that are still closing.
    [[nodiscard]] std::size_t connection_count() const { return peers_.size(); }
    [[nodiscard]] std::size_t pending_handshakes() const { return gate_.pending_count(); }
    [[nodiscard]] const TransportCounters& counters() const { return counters_; }

private:
    enum class Phase : std::uint8_t {
        Open,
        Draining,  ///< Closed here, with reliable messages still to get through.
        Ended,     ///< To be removed, which never happens inside a call from the listener.
    };

    struct Peer {
        ConnectionId id{};
        TokenBucket packets;
        Phase phase = Phase::Open;
        CloseReason reason = CloseReason::Closed;
        bool dismissed = false;  ///< The listener closed it, and wants to hear no more.
        std::uint16_t version = 0;
        std::uint32_t moves = 0;
        Time drain_deadline = Time::max();
        Time wake = Time::max();  ///< Its live entry in the queue of wakes.
        PublicKey key;
        transport::SecureLink link;
    };
    using Wake = std::pair<Time, ConnectionId>;

    [[nodiscard]] std::optional<CloseReason> closed_to_all() const override;
    [[nodiscard]] bool is_in_use(ConnectionId id) const override { return peers_.contains(id); }
    [[nodiscard]] std::optional<CloseReason> admit(const transport::Arrival& arrival) override;
    void confirm(ConnectionId id) override;
    [[nodiscard]] ByteView status() override { return listener_.status_payload(); }

    void receive_sealed(ByteView datagram, const Path& from);
    void dispatch(Peer& peer, const transport::OpenedPacket& packet);
    void check_new_path(Peer& peer, const transport::OpenedPacket& packet, const Path& from);
    [[nodiscard]] bool make_room_at(const Host& host, const PublicKey& key);
    void join_host(const Peer& peer);
    void leave_host(const Peer& peer);
    static void end(Peer& peer, CloseReason reason);
    void schedule(Peer& peer);
    void settle(Peer& peer);
    [[nodiscard]] Peer* find_open(ConnectionId id);
    [[nodiscard]] const Peer* find_known(ConnectionId id) const;

    TransportLimits limits_;
    ServerListener& listener_;
    TransportCounters counters_;
    transport::CountingSink<TransportCounters> sink_;
    transport::Gate gate_;
    transport::CookieJar path_tokens_;
    std::unordered_map<ConnectionId, Peer> peers_;
    std::map<Host, std::vector<ConnectionId>> hosts_;  ///< Empty when there is no limit.
    /// Soonest first. An entry that has been brought forward stays, and is skipped.
    std::priority_queue<Wake, std::vector<Wake>, std::greater<>> wakes_;
    Time now_;
    bool shut_down_ = false;
};

}  // namespace pacman
