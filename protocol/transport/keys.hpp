#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/transport/bytes.hpp"
#include "protocol/transport/entropy.hpp"

namespace pacman {

inline constexpr std::size_t key_bytes = 32;
using KeyBytes = std::array<std::uint8_t, key_bytes>;

/// An X25519 public key: the identity of a server or a player.
struct PublicKey {
    KeyBytes bytes{};

    auto operator<=>(const PublicKey&) const = default;
};

struct KeyPair {
    PublicKey public_key;
    KeyBytes secret{};
};

[[nodiscard]] KeyPair key_pair_from_secret(const KeyBytes& secret);
[[nodiscard]] KeyPair generate_key_pair(Entropy& entropy);

/// The first 128 bits of a key's SHA-256.
using Fingerprint = std::array<std::uint8_t, 16>;

[[nodiscard]] Fingerprint fingerprint_bytes(const PublicKey& key);
/// For people to compare, as "1a2b-3c4d-...".
[[nodiscard]] std::string fingerprint(const PublicKey& key);

[[nodiscard]] std::string to_hex(ByteView bytes);
[[nodiscard]] std::string to_hex(const PublicKey& key);
/// Nothing unless the text is whole pairs of hex digits, in either case.
[[nodiscard]] std::optional<Bytes> from_hex(std::string_view text);
/// The same, and nothing unless they fill the array exactly.
template <typename Array>
[[nodiscard]] std::optional<Array> array_from_hex(std::string_view text) {
    const std::optional<Bytes> bytes = from_hex(text);
    Array array{};
    if (!bytes || bytes->size() != array.size()) return std::nullopt;
    std::ranges::copy(*bytes, array.begin());
    return array;
}
/// Nothing unless the text is 64 hex digits.
[[nodiscard]] std::optional<PublicKey> public_key_from_hex(std::string_view text);

}  // namespace pacman
