#include "protocol/transport/cipher.hpp"

#include <array>
#include <stdexcept>

#include <sodium.h>

#include "protocol/transport/packet.hpp"

namespace pacman::transport {
namespace {

static_assert(tag_bytes == crypto_aead_chacha20poly1305_ietf_ABYTES);

/// Four zeros, then the counter, low byte first.
std::array<std::uint8_t, 12> noise_nonce(std::uint64_t counter) {
    std::array<std::uint8_t, 12> nonce{};
    for (std::size_t i = 0; i < 8; ++i)
        nonce[4 + i] = static_cast<std::uint8_t>(counter >> (8 * i));
    return nonce;
}

}  // namespace

void start_sodium() {
    if (sodium_init() < 0) throw std::runtime_error{"libsodium could not start"};
}

void encrypt(const KeyBytes& key, std::uint64_t counter, ByteView associated, ByteView plain,
             std::span<std::uint8_t> out) {
    if (out.size() < plain.size() + tag_bytes) throw std::length_error{"no room for the tag"};
    crypto_aead_chacha20poly1305_ietf_encrypt(out.data(), nullptr, plain.data(), plain.size(),
                                              associated.data(), associated.size(), nullptr,
                                              noise_nonce(counter).data(), key.data());
}

bool decrypt(const KeyBytes& key, std::uint64_t counter, ByteView associated, ByteView sealed,
             std::span<std::uint8_t> out) {
    if (sealed.size() < tag_bytes || out.size() < sealed.size() - tag_bytes) return false;
    return crypto_aead_chacha20poly1305_ietf_decrypt(
               out.data(), nullptr, nullptr, sealed.data(), sealed.size(), associated.data(),
               associated.size(), noise_nonce(counter).data(), key.data()) == 0;
}

Secret::~Secret() {
    sodium_memzero(bytes.data(), bytes.size());
}

}  // namespace pacman::transport
