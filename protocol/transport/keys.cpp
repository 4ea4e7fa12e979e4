#include "protocol/transport/keys.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <sodium.h>

#include "protocol/transport/cipher.hpp"

namespace pacman {

KeyPair key_pair_from_secret(const KeyBytes& secret) {
    transport::start_sodium();
    KeyPair pair{.secret = secret};
    crypto_scalarmult_base(pair.public_key.bytes.data(), secret.data());
    return pair;
}

KeyPair generate_key_pair(Entropy& entropy) {
    return key_pair_from_secret(entropy.bytes<key_bytes>());
}

Fingerprint fingerprint_bytes(const PublicKey& key) {
    std::array<std::uint8_t, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), key.bytes.data(), key.bytes.size());
    Fingerprint first{};
    std::copy_n(hash.begin(), first.size(), first.begin());
    return first;
}

std::string fingerprint(const PublicKey& key) {
    const Fingerprint hash = fingerprint_bytes(key);
    std::string text;
    for (std::size_t i = 0; i < hash.size(); i += 2) {
        text += fmt::format("{}{:02x}{:02x}", i == 0 ? "" : "-", hash[i], hash[i + 1]);
    }
    return text;
}

std::string to_hex(ByteView bytes) {
    std::string text(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
    text.pop_back();
    return text;
}

std::string to_hex(const PublicKey& key) {
    return to_hex(key.bytes);
}

std::optional<Bytes> from_hex(std::string_view text) {
    if (text.size() % 2 != 0) return std::nullopt;
    Bytes bytes(text.size() / 2);
    if (!bytes.empty() && sodium_hex2bin(bytes.data(), bytes.size(), text.data(), text.size(),
                                         nullptr, nullptr, nullptr) != 0) {
        return std::nullopt;
    }
    return bytes;
}

std::optional<PublicKey> public_key_from_hex(std::string_view text) {
    const std::optional<KeyBytes> bytes = array_from_hex<KeyBytes>(text);
    return bytes ? std::optional(PublicKey{*bytes}) : std::nullopt;
}

}  // namespace pacman
