#include "protocol/transport/secure_link.hpp"

#include <algorithm>
#include <chrono>

namespace pacman::transport {
namespace {

/// The client waits longer, so it pings only when the server's ping has not come.
constexpr Duration server_ping_interval = std::chrono::milliseconds{1000};
constexpr Duration client_ping_interval = std::chrono::milliseconds{1250};
/// After this much silence pings go every retry_interval, so that loss alone never times out.
constexpr Duration worrying_silence = std::chrono::milliseconds{1500};
/// An update this late means that this process was not running, which is no fault of the peer's.
constexpr Duration suspension = std::chrono::seconds{1};
/// Nothing acknowledges a close, so it is repeated to outlast a burst of loss.
constexpr int close_copies = 4;

static_assert(sealed_overhead_up + max_unreliable_bytes <= max_datagram_bytes);
static_assert(sealed_overhead_up + sizeof Segment{}.number + max_segment_bytes <=
              max_datagram_bytes);

}  // namespace

SecureLink::SecureLink(const LinkSetup& setup, DatagramSink& sink, Time now)
    : side_(setup.side),
      sink_(sink),
      path_(setup.path),
      sealer_(setup.side, setup.id, setup.keys),
      last_heard_(now),
      silent_since_(now),
      last_ping_(now),
      meter_(setup.round_trip, now),
      sender_(setup.queue_limit),
      receiver_(side_ == Side::Server ? max_reliable_bytes_up : max_reliable_bytes_down) {}

std::optional<OpenedPacket> SecureLink::open(ByteView datagram, BodyBuffer& buffer, Time now) {
    auto packet = sealer_.open(datagram, buffer);
    if (packet) last_heard_ = silent_since_ = now;
    return packet;
}

void SecureLink::handle(const OpenedPacket& packet, Time now) {
    Reader body{packet.body};
    if (packet.kind == Kind::Segment) {
        const auto number = body.get<std::uint16_t>();
        if (!body.ok()) return;
        receiver_.accept({number, body.rest()});
        const Ack ack = receiver_.ack();
        Writer reply;
        send(Kind::Ack, reply.put(ack.first_missing).put(ack.held).view());
    } else if (packet.kind == Kind::Ack) {
        const Ack ack{body.get<std::uint16_t>(), body.get<std::uint32_t>()};
        if (!body.ok()) return;
        sender_.acknowledge(ack);
        send_segments(now);
    } else if (packet.kind == Kind::Ping || packet.kind == Kind::Pong) {
        const Stamps stamps{body.get<std::uint32_t>(), body.get<std::uint32_t>(),
                            body.get<std::uint32_t>()};
        if (!body.ok()) return;
        meter_.observe(stamps, now);
        if (packet.kind == Kind::Pong) return;
        last_ping_ = now;
        send_stamps(Kind::Pong, now);
    }
}

void SecureLink::send_on(const Path& path, Kind kind, ByteView body) {
    sink_.send(sealer_.seal(kind, body).view(), path);
}

bool SecureLink::send_reliable(ByteView message, Time now) {
    const auto limit = side_ == Side::Server ? max_reliable_bytes_down : max_reliable_bytes_up;
    if (message.size() > limit || !sender_.push(message)) return false;
    send_segments(now);
    return true;
}

void SecureLink::send_segments(Time now) {
    while (const auto segment = sender_.next_segment(now, round_trip())) {
        Writer body;
        send(Kind::Segment, body.put(segment->number).put(segment->bytes).view());
    }
}

void SecureLink::send_ping(Time now) {
    last_ping_ = now;
    send_stamps(Kind::Ping, now);
}

void SecureLink::send_stamps(Kind kind, Time now) {
    const Stamps stamps = meter_.stamps(now);
    Writer body;
    send(kind, body.put(stamps.stamp).put(stamps.echo).put(stamps.held).view());
}

void SecureLink::send_close(CloseReason reason) {
    const std::array body{static_cast<std::uint8_t>(reason)};
    for (int i = 0; i < close_copies; ++i) send(Kind::Close, body);
}

bool SecureLink::update(Time now) {
    const Duration late = now - next_update();
    if (late < Duration::zero()) return true;
    if (late > suspension) silent_since_ = std::min(now, silent_since_ + late);
    if (now >= silent_since_ + silence_timeout) return false;
    if (now >= next_ping()) send_ping(now);
    send_segments(now);
    return true;
}

Time SecureLink::next_ping() const {
    const Duration interval = side_ == Side::Server ? server_ping_interval : client_ping_interval;
    return std::clamp(last_heard_ + worrying_silence, last_ping_ + retry_interval,
                      last_ping_ + interval);
}

Time SecureLink::next_update() const {
    return std::min(
        {next_ping(), sender_.next_resend(round_trip()), silent_since_ + silence_timeout});
}

}  // namespace pacman::transport
