#pragma once

#include <cstdint>
#include <span>

#include "protocol/transport/bytes.hpp"
#include "protocol/transport/keys.hpp"

namespace pacman::transport {

/// Lets libsodium pick the fastest code for this processor. Harmless to repeat.
void start_sodium();

/// ChaCha20-Poly1305 with Noise's nonce. `out` takes the text and then the 16-byte tag.
void encrypt(const KeyBytes& key, std::uint64_t counter, ByteView associated, ByteView plain,
             std::span<std::uint8_t> out);
/// `out` takes all but the tag. False for a forgery.
[[nodiscard]] bool decrypt(const KeyBytes& key, std::uint64_t counter, ByteView associated,
                           ByteView sealed, std::span<std::uint8_t> out);

/// A key that is wiped from memory when it is dropped, so that a later look at the process cannot
/// open past traffic.
struct Secret {
    KeyBytes bytes{};
    ~Secret();
};

}  // namespace pacman::transport
