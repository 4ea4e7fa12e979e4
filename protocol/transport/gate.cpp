#include "protocol/transport/gate.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace pacman::transport {
namespace {

constexpr Duration pending_lifetime = std::chrono::seconds{15};
/// About a tick's worth of key exchanges, so that a crowd at the door cannot stall the matches.
constexpr int handshake_burst = 64;

std::optional<CloseReason> version_mismatch(std::uint16_t version) {
    if (version < oldest_protocol_version) return CloseReason::ClientTooOld;
    if (version > protocol_version) return CloseReason::ServerTooOld;
    return std::nullopt;
}

}  // namespace

Gate::Gate(const KeyPair& identity, const TransportLimits& limits, Entropy& entropy,
           DatagramSink& sink, GateKeeper& keeper, TransportCounters& counters)
    : identity_(identity),
      limits_(limits),
      entropy_(entropy),
      sink_(sink),
      keeper_(keeper),
      counters_(counters),
      cookies_(entropy),
      digest_(entropy),
      queries_(limits.queries_per_address_per_second, entropy),
      handshakes_(limits.handshakes_per_address_per_second, entropy),
      failures_(limits.handshakes_per_address_per_second, entropy),
      all_handshakes_(TokenBucket::per_second(limits.handshakes_per_second, handshake_burst)) {}

void Gate::receive(ByteView datagram, const Path& from, Time now) {
    forget_expired(now);
    const Verdict verdict = dispatch(datagram, from, now);
    if (verdict == Verdict::Rejected) ++counters_.rejected;
    if (verdict == Verdict::RateLimited) ++counters_.rate_limited;
}

Gate::Verdict Gate::dispatch(ByteView datagram, const Path& from, Time now) {
    const auto packet = read_clear(datagram);
    if (!packet) return Verdict::Rejected;
    const auto is = [&](Kind kind, std::size_t least_bytes) {
        return packet->kind == kind && datagram.size() >= least_bytes;
    };
    if (is(Kind::StatusQuery, status_query_bytes)) return on_status_query(*packet, from, now);
    if (is(Kind::Knock, knock_bytes)) return on_knock(*packet, from, now);
    if (is(Kind::Initiation, initiation_bytes)) return on_initiation(*packet, from, now);
    if (is(Kind::Finish, finish_bytes)) return on_finish(*packet, from, now);
    return Verdict::Rejected;
}

Gate::Verdict Gate::on_status_query(const ClearPacket& packet, const Path& from, Time now) {
    if (!queries_.bucket(from.remote).take(now)) return Verdict::RateLimited;
    const ByteView payload = keeper_.status();
    if (payload.size() > max_status_bytes) return Verdict::Rejected;
    ++counters_.status_queries;
    Writer answer = start_clear(Kind::StatusAnswer, packet.nonce, protocol_version);
    sink_.send(answer.put(oldest_protocol_version).put(payload).view(), from);
    return Verdict::Handled;
}

Gate::Verdict Gate::on_knock(const ClearPacket& packet, const Path& from, Time now) {
    if (!queries_.bucket(from.remote).take(now)) return Verdict::RateLimited;
    if (const auto reason = version_mismatch(packet.version)) return refuse(packet, from, *reason);
    Writer answer = start_clear(Kind::Cookie, packet.nonce, packet.version);
    sink_.send(answer.put(cookies_.make(from.remote, packet.nonce, now)).view(), from);
    return Verdict::Handled;
}

Gate::Verdict Gate::on_initiation(const ClearPacket& packet, const Path& from, Time now) {
    Reader body{packet.body};
    if (!cookies_.is_good(body.get<std::uint64_t>(), from.remote, packet.nonce, now) ||
        version_mismatch(packet.version)) {
        return Verdict::Rejected;
    }
    if (const auto seen = by_digest_.find(digest_(packet.body)); seen != by_digest_.end()) {
        if (!queries_.bucket(from.remote).take(now)) return Verdict::RateLimited;
        sink_.send(pending_.at(seen->second).response, from);
        return Verdict::Handled;
    }
    // The host pays only if the server can, so that waiting in a crowd costs it nothing.
    if (!all_handshakes_.has_token(now) || !handshakes_.bucket(from.remote).take(now)) {
        return Verdict::RateLimited;
    }
    if (const auto reason = keeper_.closed_to_all()) return refuse(packet, from, *reason);
    all_handshakes_.take(now);
    return respond(packet, body.rest(), from, now);
}

Gate::Verdict Gate::respond(const ClearPacket& packet, ByteView message, const Path& from,
                            Time now) {
    ++counters_.handshakes;
    Handshake handshake{Side::Server, prologue_for(packet.version), identity_,
                        generate_key_pair(entropy_)};
    const ConnectionId id = unused_id();
    Writer payload;
    payload.put(static_cast<std::uint32_t>(id));
    Writer response = start_clear(Kind::Response, packet.nonce, packet.version);
    if (!handshake.read_first(message) || !handshake.write_second(payload.view(), response)) {
        return Verdict::Rejected;
    }

    if (std::cmp_greater_equal(pending_.size(), std::max(limits_.pending_handshakes, 1))) {
        forget_oldest();
    }
    const std::uint64_t digest = digest_(packet.body);
    pending_.emplace(id, Pending{from.remote, packet.nonce, packet.version, digest, now,
                                 response.copy(), handshake});
    by_digest_.emplace(digest, id);
    by_age_.push_back(id);
    sink_.send(response.view(), from);
    return Verdict::Handled;
}

Gate::Verdict Gate::on_finish(const ClearPacket& packet, const Path& from, Time now) {
    Reader body{packet.body};
    const ConnectionId id{body.get<std::uint32_t>()};
    const auto found = pending_.find(id);
    if (found == pending_.end()) return Verdict::Rejected;
    Pending& pending = found->second;
    if (pending.address != from.remote || pending.nonce != packet.nonce) return Verdict::Rejected;

    if (pending.handshake) {
        // A bad message can cost a key exchange too, so failures have a limit of their own.
        TokenBucket& failures = failures_.bucket(from.remote);
        if (!failures.has_token(now)) return Verdict::RateLimited;
        if (!pending.handshake->read_third(body.rest())) {
            failures.take(now);
            return Verdict::Rejected;
        }
        const Arrival arrival{{Side::Server, id, pending.handshake->split(), from,
                               now - pending.started, limits_.reliable_queue_bytes},
                              pending.handshake->peer_identity(),
                              pending.version};
        pending.handshake.reset();
        pending.refusal = keeper_.admit(arrival);
    } else {
        if (!queries_.bucket(from.remote).take(now)) return Verdict::RateLimited;
        keeper_.confirm(id);
    }
    return pending.refusal ? refuse(packet, from, *pending.refusal) : Verdict::Handled;
}

Gate::Verdict Gate::refuse(const ClearPacket& packet, const Path& from, CloseReason reason) {
    ++counters_.refusals;
    Writer answer = start_clear(Kind::Refusal, packet.nonce, protocol_version);
    answer.put(oldest_protocol_version).put(static_cast<std::uint8_t>(reason));
    sink_.send(answer.view(), from);
    return Verdict::Handled;
}

ConnectionId Gate::unused_id() {
    while (true) {
        const ConnectionId id{static_cast<std::uint32_t>(entropy_.number())};
        if (id != ConnectionId{} && !pending_.contains(id) && !keeper_.is_in_use(id)) return id;
    }
}

void Gate::forget_expired(Time now) {
    while (!by_age_.empty() && now - pending_.at(by_age_.front()).started >= pending_lifetime) {
        forget_oldest();
    }
}

void Gate::forget_oldest() {
    by_digest_.erase(pending_.at(by_age_.front()).digest);
    pending_.erase(by_age_.front());
    by_age_.pop_front();
}

}  // namespace pacman::transport
