#include "protocol/transport/acceptor.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace pacman::transport {
namespace {

constexpr Duration pending_lifetime = std::chrono::seconds{15};
/// About a tick's worth of key exchanges, so that a flood of them cannot stall the matches.
constexpr int handshake_burst = 64;
constexpr int occasional_handshakes_per_second = 1;

}  // namespace

Acceptor::Acceptor(const KeyPair& identity, const TransportLimits& limits, Entropy& entropy,
                   DatagramSink& sink, AcceptorOwner& owner, TransportCounters& counters)
    : identity_(identity),
      limits_(limits),
      entropy_(entropy),
      sink_(sink),
      owner_(owner),
      counters_(counters),
      cookies_(entropy),
      digest_(entropy),
      queries_(limits.queries_per_address_per_second, entropy),
      duplicates_(limits.queries_per_address_per_second, entropy),
      handshakes_(limits.handshakes_per_address_per_second, entropy),
      occasional_handshakes_(
          std::min(limits.handshakes_per_address_per_second, occasional_handshakes_per_second),
          entropy),
      failures_(limits.handshakes_per_address_per_second, entropy),
      all_handshakes_(TokenBucket::per_second(limits.handshakes_per_second, handshake_burst)),
      frequent_handshakes_(
          TokenBucket::per_second((limits.handshakes_per_second + 1) / 2, handshake_burst / 2)) {}

void Acceptor::receive(ByteView datagram, const Path& from, Time now) {
    forget_expired(now);
    const Verdict verdict = dispatch(datagram, from, now);
    if (verdict == Verdict::Rejected) ++counters_.rejected;
    if (verdict == Verdict::RateLimited) ++counters_.rate_limited;
}

Acceptor::Verdict Acceptor::dispatch(ByteView datagram, const Path& from, Time now) {
    const auto packet = read_clear(datagram);
    if (!packet) return Verdict::Rejected;
    const auto is = [&](PacketType type, std::size_t least_bytes) {
        return packet->type == type && datagram.size() >= least_bytes;
    };
    if (is(PacketType::StatusQuery, status_query_bytes)) return on_status_query(*packet, from, now);
    if (is(PacketType::CookieRequest, cookie_request_bytes))
        return on_cookie_request(*packet, from, now);
    if (is(PacketType::Initiation, initiation_bytes)) return on_initiation(*packet, from, now);
    if (is(PacketType::Finish, finish_bytes)) return on_finish(*packet, from, now);
    return Verdict::Rejected;
}

Acceptor::Verdict Acceptor::on_status_query(const ClearPacket& packet, const Path& from, Time now) {
    if (!queries_.of_socket(from).take(now)) return Verdict::RateLimited;
    if (!owner_.answers_status_query(from.remote)) return Verdict::Rejected;
    const ByteView payload = owner_.status();
    if (payload.size() > max_status_bytes) return Verdict::Rejected;
    ++counters_.status_queries;
    ByteWriter answer = start_clear(PacketType::StatusAnswer, packet.nonce);
    sink_.send(answer.put(protocol_version).put(payload).view(), from);
    return Verdict::Handled;
}

Acceptor::Verdict Acceptor::on_cookie_request(const ClearPacket& packet, const Path& from,
                                              Time now) {
    if (!queries_.of_socket(from).take(now)) return Verdict::RateLimited;
    if (packet.version < protocol_version) return refuse(packet, from, CloseReason::ClientTooOld);
    if (packet.version > protocol_version) return refuse(packet, from, CloseReason::ServerTooOld);
    ByteWriter answer = start_clear(PacketType::Cookie, packet.nonce);
    sink_.send(answer.put(cookies_.make(from.remote, packet.nonce, now)).view(), from);
    return Verdict::Handled;
}

Acceptor::Verdict Acceptor::on_initiation(const ClearPacket& packet, const Path& from, Time now) {
    ByteReader body{packet.body};
    if (!cookies_.is_valid(body.get<std::uint64_t>(), from.remote, packet.nonce, now) ||
        packet.version != protocol_version) {
        return Verdict::Rejected;
    }
    if (const auto seen = by_digest_.find(digest_(packet.body)); seen != by_digest_.end()) {
        if (!duplicates_.of_host(from.remote).take(now)) return Verdict::RateLimited;
        sink_.send(pending_.at(seen->second).response, from);
        return Verdict::Handled;
    }
    if (!take_handshake_turn(from.remote, now)) return Verdict::RateLimited;
    if (const auto reason = owner_.refusal_reason()) return refuse(packet, from, *reason);
    all_handshakes_.take(now);
    return respond(packet, body.rest(), from, now);
}

/// The address's tokens are spent only if the server has one, so a busy server costs it nothing.
bool Acceptor::take_handshake_turn(const Address& from, Time now) {
    TokenBucket& own = handshakes_.of_host(from);
    return all_handshakes_.has_token(now) && own.has_token(now) &&
           (occasional_handshakes_.of_host(from).take(now) || frequent_handshakes_.take(now)) &&
           own.take(now);
}

Acceptor::Verdict Acceptor::respond(const ClearPacket& packet, ByteView message, const Path& from,
                                    Time now) {
    ++counters_.handshakes;
    Handshake handshake{Side::Server, noise_prologue(), identity_, generate_key_pair(entropy_)};
    const ConnectionId id = unused_id();
    ByteWriter payload;
    payload.put(static_cast<std::uint32_t>(id));
    ByteWriter response = start_clear(PacketType::Response, packet.nonce);
    if (!handshake.read_first(message) || !handshake.write_second(payload.view(), response)) {
        return Verdict::Rejected;
    }

    if (std::cmp_greater_equal(pending_.size(), std::max(limits_.pending_handshakes, 1))) {
        forget_oldest();
    }
    const std::uint64_t digest = digest_(packet.body);
    pending_.emplace(id,
                     Pending{from.remote, packet.nonce, digest, now, response.copy(), handshake});
    by_digest_.emplace(digest, id);
    by_age_.push_back(id);
    sink_.send(response.view(), from);
    return Verdict::Handled;
}

Acceptor::Verdict Acceptor::on_finish(const ClearPacket& packet, const Path& from, Time now) {
    ByteReader body{packet.body};
    const ConnectionId id{body.get<std::uint32_t>()};
    const auto found = pending_.find(id);
    if (found == pending_.end()) return Verdict::Rejected;
    Pending& pending = found->second;
    if (pending.address != from.remote || pending.nonce != packet.nonce) return Verdict::Rejected;

    if (pending.handshake) {
        // A bad message can cost a key exchange too, so failures have a limit of their own.
        TokenBucket& failures = failures_.of_host(from.remote);
        if (!failures.has_token(now)) return Verdict::RateLimited;
        if (!pending.handshake->read_third(body.rest())) {
            failures.take(now);
            return Verdict::Rejected;
        }
        const AcceptedPeer accepted{{Side::Server, id, pending.handshake->split(), from,
                                     now - pending.started, limits_.reliable_queue_bytes},
                                    pending.handshake->peer_identity()};
        pending.handshake.reset();
        pending.refusal = owner_.admit(accepted);
    } else {
        if (!duplicates_.of_host(from.remote).take(now)) return Verdict::RateLimited;
        owner_.resend_first_ping(id);
    }
    return pending.refusal ? refuse(packet, from, *pending.refusal) : Verdict::Handled;
}

Acceptor::Verdict Acceptor::refuse(const ClearPacket& packet, const Path& from,
                                   CloseReason reason) {
    ++counters_.refusals;
    ByteWriter answer = start_clear(PacketType::Refusal, packet.nonce);
    answer.put(protocol_version).put(static_cast<std::uint8_t>(reason));
    sink_.send(answer.view(), from);
    return Verdict::Handled;
}

ConnectionId Acceptor::unused_id() {
    while (true) {
        const ConnectionId id{static_cast<std::uint32_t>(entropy_.number())};
        if (id != ConnectionId{} && !pending_.contains(id) && !owner_.is_in_use(id)) return id;
    }
}

void Acceptor::forget_expired(Time now) {
    while (!by_age_.empty() && now - pending_.at(by_age_.front()).started >= pending_lifetime) {
        forget_oldest();
    }
}

void Acceptor::forget_oldest() {
    by_digest_.erase(pending_.at(by_age_.front()).digest);
    pending_.erase(by_age_.front());
    by_age_.pop_front();
}

}  // namespace pacman::transport
