#include "protocol/transport/server_transport.hpp"

#include <algorithm>
#include <chrono>
#include <ratio>

namespace pacman {

using transport::Kind;

namespace {

/// Timers are rounded up to this, so that a thousand connections do not mean a thousand wakes.
using WakeGrain = std::chrono::duration<std::int64_t, std::centi>;
/// A player who reconnects may displace a connection of their own that has been this quiet.
constexpr Duration abandoned_after = std::chrono::seconds{2};

TransportLimits with_lifted_rates(TransportLimits limits) {
    if (limits.connections_per_address > 0) return limits;
    limits.connections_per_address = 0;
    limits.handshakes_per_address_per_second = 0;
    limits.queries_per_address_per_second = 0;
    return limits;
}

}  // namespace

ServerTransport::ServerTransport(const KeyPair& identity, const TransportLimits& limits,
                                 Entropy& entropy, DatagramSink& sink, ServerListener& listener)
    : limits_(with_lifted_rates(limits)),
      listener_(listener),
      sink_(sink, counters_),
      gate_(identity, limits_, entropy, sink_, *this, counters_),
      path_tokens_(entropy) {}

void ServerTransport::receive(ByteView datagram, const Path& from, Time now) {
    now_ = now;
    ++counters_.datagrams_in;
    counters_.bytes_in += datagram.size();
    if (transport::is_sealed(datagram)) {
        receive_sealed(datagram, from);
    } else {
        gate_.receive(datagram, from, now);
    }
}

void ServerTransport::receive_sealed(ByteView datagram, const Path& from) {
    const auto found = peers_.find(transport::claimed_id(datagram));
    transport::BodyBuffer buffer;
    const auto packet = found == peers_.end() || found->second.phase == Phase::Ended
                            ? std::nullopt
                            : found->second.link.open(datagram, buffer, now_);
    if (!packet) {
        ++counters_.rejected;
        return;
    }
    // Only authentic packets count against the limit, or a forger could use up a player's share.
    Peer& peer = found->second;
    if (!peer.packets.take(now_)) {
        ++counters_.rate_limited;
        return;
    }
    if (from != peer.link.path()) check_new_path(peer, *packet, from);
    dispatch(peer, *packet);
}

void ServerTransport::dispatch(Peer& peer, const transport::OpenedPacket& packet) {
    if (packet.kind == Kind::Unreliable) {
        if (peer.phase != Phase::Open) return;
        listener_.on_message(peer.id, Channel::Unreliable, packet.body);
        return;
    }
    if (packet.kind == Kind::Close) {
        peer.phase = Phase::Ended;
        peer.reason = CloseReason::Closed;  // A client's own account of why is not to be trusted.
    }
    peer.link.handle(packet, now_);
    while (const auto message = peer.link.next_message()) {
        if (peer.phase == Phase::Open) listener_.on_message(peer.id, Channel::Reliable, *message);
    }
    if (peer.link.is_broken()) end(peer, CloseReason::ProtocolError);
    settle(peer);
}

// Anyone on the way can copy an authentic packet and send it from elsewhere, so the packet is used
// but the connection stays put until the new address has echoed a token sent to it.
void ServerTransport::check_new_path(Peer& peer, const transport::OpenedPacket& packet,
                                     const Path& from) {
    const std::uint64_t subject =
        std::uint64_t{peer.moves} << 32U | static_cast<std::uint32_t>(peer.id);
    if (packet.kind != Kind::PathResponse) {
        const bool paid_for = transport::sealed_overhead_up + packet.body.size() >=
                              transport::sealed_overhead_down + sizeof(std::uint64_t);
        if (!packet.newest || !paid_for) return;
        transport::Writer token;
        token.put(path_tokens_.make(from.remote, subject, now_));
        peer.link.send_on(from, Kind::PathChallenge, token.view());
        return;
    }
    const auto token = transport::Reader{packet.body}.get<std::uint64_t>();
    if (!path_tokens_.is_good(token, from.remote, subject, now_)) return;
    const Host host = host_of(from.remote);
    if (host != host_of(peer.link.path().remote) && !make_room_at(host, peer.key)) return;
    leave_host(peer);
    peer.link.move_to(from);
    join_host(peer);
    ++peer.moves;
    ++counters_.migrations;
}

void ServerTransport::update(Time now) {
    now_ = now;
    gate_.forget_expired(now);
    while (!wakes_.empty() && wakes_.top().first <= now) {
        const Wake wake = wakes_.top();
        wakes_.pop();
        const auto found = peers_.find(wake.second);
        if (found == peers_.end() || found->second.wake != wake.first) continue;
        Peer& peer = found->second;
        peer.wake = Time::max();
        if (peer.phase != Phase::Ended && !peer.link.update(now)) {
            ++counters_.timeouts;
            end(peer, CloseReason::TimedOut);
        }
        settle(peer);
    }
}

std::optional<Time> ServerTransport::next_update() const {
    if (peers_.empty() || wakes_.empty()) return std::nullopt;
    return wakes_.top().first;
}

bool ServerTransport::send_unreliable(ConnectionId id, ByteView payload) {
    Peer* const peer = find_open(id);
    if (peer == nullptr || payload.size() > max_unreliable_bytes) return false;
    peer->link.send(Kind::Unreliable, payload);
    return true;
}

bool ServerTransport::send_reliable(ConnectionId id, ByteView payload) {
    Peer* const peer = find_open(id);
    if (peer == nullptr) return false;
    const bool sent = peer->link.send_reliable(payload, now_);
    if (!sent) end(*peer, CloseReason::Overflow);
    schedule(*peer);
    return sent;
}

void ServerTransport::close(ConnectionId id, CloseReason reason) {
    const auto found = peers_.find(id);
    if (found == peers_.end()) return;
    Peer& peer = found->second;
    peer.dismissed = true;
    if (peer.phase != Phase::Open) return;
    peer.phase = Phase::Draining;
    peer.reason = reason;
    peer.drain_deadline = now_ + silence_timeout;
    if (peer.link.all_acknowledged()) end(peer, reason);
    schedule(peer);
}

void ServerTransport::shut_down() {
    shut_down_ = true;
    for (auto& [id, peer] : peers_) {
        peer.dismissed = true;
        end(peer, peer.phase == Phase::Draining ? peer.reason : CloseReason::ShuttingDown);
        schedule(peer);
    }
}

Duration ServerTransport::round_trip(ConnectionId id) const {
    const Peer* const peer = find_known(id);
    return peer != nullptr ? peer->link.round_trip() : Duration::zero();
}

std::size_t ServerTransport::backlog(ConnectionId id) const {
    const Peer* const peer = find_known(id);
    return peer != nullptr ? peer->link.backlog() : 0;
}

Time ServerTransport::last_heard(ConnectionId id) const {
    const Peer* const peer = find_known(id);
    return peer != nullptr ? peer->link.last_heard() : Time{};
}

std::optional<PeerInfo> ServerTransport::peer(ConnectionId id) const {
    const Peer* const known = find_known(id);
    if (known == nullptr) return std::nullopt;
    return PeerInfo{known->link.path().remote, known->key, known->version};
}

std::optional<CloseReason> ServerTransport::closed_to_all() const {
    if (shut_down_) return CloseReason::ShuttingDown;
    if (std::cmp_greater_equal(peers_.size(), limits_.connections)) return CloseReason::ServerFull;
    return std::nullopt;
}

std::optional<CloseReason> ServerTransport::admit(const transport::Arrival& arrival) {
    if (!make_room_at(host_of(arrival.link.path.remote), arrival.key)) {
        return CloseReason::TooManyFromAddress;
    }
    if (const auto reason = closed_to_all()) return reason;
    const ConnectionId id = arrival.link.id;
    Peer fresh{.id = id,
               .packets = transport::bursty_limit(limits_.packets_per_connection_per_second),
               .version = arrival.version,
               .key = arrival.key,
               .link = {arrival.link, sink_, now_}};
    Peer& peer = peers_.emplace(id, std::move(fresh)).first->second;
    join_host(peer);
    ++counters_.connections;
    peer.link.send_ping(now_);
    schedule(peer);
    listener_.on_connected(id);
    return std::nullopt;
}

void ServerTransport::confirm(ConnectionId id) {
    if (Peer* const peer = find_open(id)) peer->link.send_ping(now_);
}

// When a whole party's router restarts, their dead connections must not keep them out.
bool ServerTransport::make_room_at(const Host& host, const PublicKey& key) {
    const auto found = hosts_.find(host);
    if (found == hosts_.end() ||
        std::cmp_less(found->second.size(), limits_.connections_per_address)) {
        return true;
    }
    const auto stale = std::ranges::find_if(found->second, [&](ConnectionId id) {
        const Peer& other = peers_.at(id);
        return other.phase == Phase::Ended ||
               (other.key == key && now_ - other.link.last_heard() >= abandoned_after);
    });
    if (stale == found->second.end()) return false;
    Peer& displaced = peers_.at(*stale);
    end(displaced, CloseReason::TimedOut);
    settle(displaced);
    return true;
}

void ServerTransport::join_host(const Peer& peer) {
    if (limits_.connections_per_address == 0) return;
    hosts_[host_of(peer.link.path().remote)].push_back(peer.id);
}

void ServerTransport::leave_host(const Peer& peer) {
    const auto found = hosts_.find(host_of(peer.link.path().remote));
    if (found == hosts_.end()) return;
    std::erase(found->second, peer.id);
    if (found->second.empty()) hosts_.erase(found);
}

void ServerTransport::end(Peer& peer, CloseReason reason) {
    if (peer.phase == Phase::Ended) return;
    peer.phase = Phase::Ended;
    peer.reason = reason;
    peer.link.send_close(reason);
}

void ServerTransport::schedule(Peer& peer) {
    const Time due =
        peer.phase == Phase::Ended
            ? now_
            : std::chrono::ceil<WakeGrain>(std::min(peer.link.next_update(), peer.drain_deadline));
    if (due >= peer.wake) return;
    peer.wake = due;
    wakes_.emplace(due, peer.id);
}

/// After anything has happened to a peer: removes it if it is finished, or else sets its timer.
void ServerTransport::settle(Peer& peer) {
    if (peer.phase == Phase::Draining &&
        (peer.link.all_acknowledged() || now_ >= peer.drain_deadline)) {
        end(peer, peer.reason);
    }
    if (peer.phase != Phase::Ended) {
        schedule(peer);
        return;
    }
    const ConnectionId id = peer.id;
    if (!peer.dismissed) listener_.on_closed(id, peer.reason);
    leave_host(peer);
    peers_.erase(id);
    if (peers_.empty()) wakes_ = {};
}

ServerTransport::Peer* ServerTransport::find_open(ConnectionId id) {
    const auto found = peers_.find(id);
    return found != peers_.end() && found->second.phase == Phase::Open ? &found->second : nullptr;
}

const ServerTransport::Peer* ServerTransport::find_known(ConnectionId id) const {
    const auto found = peers_.find(id);
    return found != peers_.end() && !found->second.dismissed ? &found->second : nullptr;
}

}  // namespace pacman
