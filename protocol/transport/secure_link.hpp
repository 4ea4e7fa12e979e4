#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/game/time.hpp"
#include "protocol/transport/datagram.hpp"
#include "protocol/transport/reliable.hpp"
#include "protocol/transport/round_trip.hpp"
#include "protocol/transport/sealer.hpp"

namespace pacman::transport {

struct LinkSetup {
    Side side{};
    ConnectionId id{};
    SessionKeys keys;
    Path path;
    Duration round_trip{};  ///< As the handshake found it.
    std::size_t queue_limit = 0;
};

/// An established connection, the same at both ends: encryption, the reliable channel, pings and
/// the time-out.
class SecureLink {
public:
    SecureLink(const LinkSetup& setup, DatagramSink& sink, Time now);

    /// Nothing for a forgery or a replay; anything else counts as hearing from the peer.
    [[nodiscard]] std::optional<OpenedPacket> open(ByteView datagram, BodyBuffer& buffer, Time now);
    /// Acts on segments, acks, pings and pongs. Follow it with next_message().
    void handle(const OpenedPacket& packet, Time now);
    [[nodiscard]] std::optional<ByteView> next_message() { return receiver_.next_message(); }
    [[nodiscard]] bool is_broken() const { return receiver_.is_broken(); }

    void send(Kind kind, ByteView body) { send_on(path_, kind, body); }
    void send_on(const Path& path, Kind kind, ByteView body);
    /// False, with nothing sent, when the message is too long or the queue too full.
    [[nodiscard]] bool send_reliable(ByteView message, Time now);
    void send_ping(Time now);
    void send_close(CloseReason reason);

    /// False once the peer has been silent for too long.
    [[nodiscard]] bool update(Time now);
    [[nodiscard]] Time next_update() const;

    void move_to(const Path& path) { path_ = path; }
    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] bool all_acknowledged() const { return sender_.is_idle(); }
    [[nodiscard]] std::size_t backlog() const { return sender_.backlog(); }
    [[nodiscard]] Duration round_trip() const { return meter_.smoothed(); }
    [[nodiscard]] Time last_heard() const { return last_heard_; }

private:
    void send_stamps(Kind kind, Time now);
    void send_segments(Time now);
    [[nodiscard]] Time next_ping() const;

    Side side_;
    DatagramSink& sink_;
    Path path_;
    Sealer sealer_;
    Time last_heard_;
    Time silent_since_;  ///< Later than last_heard_ by the time that this side was suspended.
    Time last_ping_;     ///< In either direction.
    RoundTripMeter meter_;
    ReliableSender sender_;
    ReliableReceiver receiver_;
};

/// Passes datagrams on, adding them to a transport's counters.
template <typename Counters>
class CountingSink final : public DatagramSink {
public:
    CountingSink(DatagramSink& sink, Counters& counters) : sink_(sink), counters_(counters) {}

    void send(ByteView datagram, const Path& path) override {
        ++counters_.datagrams_out;
        counters_.bytes_out += datagram.size();
        sink_.send(datagram, path);
    }

private:
    DatagramSink& sink_;
    Counters& counters_;
};

}  // namespace pacman::transport
