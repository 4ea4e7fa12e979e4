#pragma once

// Cookies and rate limits, which let a server answer unverified senders in constant memory.

#include <array>
#include <cstdint>
#include <vector>

#include "common/game/time.hpp"
#include "protocol/transport/address.hpp"
#include "protocol/transport/bytes.hpp"
#include "protocol/transport/entropy.hpp"
#include "protocol/transport/token_bucket.hpp"

namespace pacman::transport {

/// SipHash-2-4 under a random key.
class KeyedHash {
public:
    explicit KeyedHash(Entropy& entropy) : key_(entropy.bytes<16>()) {}
    [[nodiscard]] std::uint64_t operator()(ByteView bytes) const;

private:
    std::array<std::uint8_t, 16> key_;
};

/// A cookie is a keyed hash of an address, a subject and the time. Whoever returns one has shown
/// that they receive at that address, and the server has had to remember nothing.
class CookieSigner {
public:
    explicit CookieSigner(Entropy& entropy) : hash_(entropy) {}

    /// Valid for 15 to 30 seconds.
    [[nodiscard]] std::uint64_t make(const Address& address, std::uint64_t subject, Time now) const;
    [[nodiscard]] bool is_valid(std::uint64_t cookie, const Address& address, std::uint64_t subject,
                                Time now) const;

private:
    KeyedHash hash_;
};

/// A rate limit for every sender, in a table of fixed size. Senders that share a slot share a
/// limit, and nobody can choose whom to share with.
class SenderLimiter {
public:
    /// Allows a burst of two seconds' worth. A rate of zero allows everything.
    SenderLimiter(int per_second, Entropy& entropy);

    /// For a packet that proves its address, with a cookie or a connection id.
    [[nodiscard]] TokenBucket& of_host(const Address& address);
    /// For a packet that anyone could have forged. To use up a player's allowance, a forger would
    /// have to know their port too, and could never use up a WebSocket's.
    [[nodiscard]] TokenBucket& of_socket(const Path& path);

private:
    KeyedHash hash_;
    std::vector<TokenBucket> buckets_;
};

/// Allows a burst of two seconds' worth.
[[nodiscard]] TokenBucket bursty_limit(int per_second);

}  // namespace pacman::transport
