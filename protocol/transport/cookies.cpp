#include "protocol/transport/cookies.hpp"

#include <algorithm>
#include <chrono>
#include <limits>

#include <sodium.h>

#include "protocol/transport/byte_io.hpp"

namespace pacman::transport {
namespace {

constexpr Duration cookie_period = std::chrono::seconds{15};
constexpr std::size_t limiter_slots = 4096;

}  // namespace

std::uint64_t KeyedHash::operator()(ByteView bytes) const {
    std::array<std::uint8_t, crypto_shorthash_siphash24_BYTES> hash{};
    crypto_shorthash_siphash24(hash.data(), bytes.data(), bytes.size(), key_.data());
    return ByteReader{hash}.get<std::uint64_t>();
}

std::uint64_t CookieSigner::make(const Address& address, std::uint64_t subject, Time now) const {
    const auto period = static_cast<std::uint64_t>(now.time_since_epoch() / cookie_period);
    ByteWriter text;
    text.put(address.ip).put(address.port).put(address.scope).put(subject).put(period);
    return hash_(text.view());
}

bool CookieSigner::is_valid(std::uint64_t cookie, const Address& address, std::uint64_t subject,
                            Time now) const {
    return cookie == make(address, subject, now) ||
           cookie == make(address, subject, now - cookie_period);
}

SenderLimiter::SenderLimiter(int per_second, Entropy& entropy)
    : hash_(entropy), buckets_(per_second > 0 ? limiter_slots : 1, bursty_limit(per_second)) {}

TokenBucket& SenderLimiter::of_host(const Address& address) {
    return buckets_[hash_(host_of(address).prefix) % buckets_.size()];
}

TokenBucket& SenderLimiter::of_socket(const Path& path) {
    ByteWriter sender;
    sender.put(host_of(path.remote).prefix).put(path.remote.port).put(path.websocket);
    return buckets_[hash_(sender.view()) % buckets_.size()];
}

TokenBucket bursty_limit(int per_second) {
    const int rate = std::clamp(per_second, 0, std::numeric_limits<int>::max() / 2);
    return TokenBucket::per_second(rate, 2 * rate);
}

}  // namespace pacman::transport
