#include "server/rooms/password_gate.hpp"

#include <algorithm>

#include <sodium.h>

#include "common/base/utf8.hpp"
#include "protocol/messages/text.hpp"

namespace pacman::server {
namespace {

constexpr int free_guesses = 3;
constexpr std::chrono::seconds time_per_guess{2};
constexpr std::chrono::seconds place_kept_for{1};
/// One more displaces the address with the least left to wait. Whoever has this many addresses can
/// already guess thousands of times a second.
constexpr std::size_t max_guessers = 4096;

}  // namespace

PasswordGate::PasswordGate(std::string_view password)
    : open_(password.empty()), digest_(digest_of(password)) {}

/// Comparing digests takes the same time whatever the length and content. Keyboards and files
/// differ in how they spell an accented letter, so the digest is of the composed form.
PasswordGate::Digest PasswordGate::digest_of(std::string_view password) {
    const std::string text = composed(with_plain_spaces(password));
    Digest digest{};
    crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(text.data()),
                       text.size());
    return digest;
}

PasswordGate::Verdict PasswordGate::check(std::string_view attempt, const Address& from, Time now,
                                          std::optional<Time> waiting_since) {
    if (open_) return Verdict::Pass;
    if (attempt.empty()) return Verdict::Missing;

    Guesser& guesser = guesser_at(host_of(from), now);
    if (!guesser.takes_turn(waiting_since, now)) return Verdict::Wait;
    if (sodium_memcmp(digest_of(attempt).data(), digest_.data(), digest_.size()) == 0) {
        return Verdict::Pass;
    }
    guesser.guesses.take(now);
    return Verdict::Wrong;
}

bool PasswordGate::Guesser::takes_turn(std::optional<Time> waiting_since, Time now) {
    if (!waiting_since) return guesses.has_token(now);
    std::erase_if(line, [&](const auto& place) { return now - place.second > place_kept_for; });
    line[*waiting_since] = now;
    if (!guesses.has_token(now) || line.begin()->first != waiting_since) return false;
    line.erase(line.begin());
    return true;
}

PasswordGate::Guesser& PasswordGate::guesser_at(const Host& host, Time now) {
    if (guessers_.size() >= max_guessers && !guessers_.contains(host)) {
        const auto wait_left = [&](const auto& entry) { return entry.second.guesses.wait(now); };
        guessers_.erase(std::ranges::min_element(guessers_, {}, wait_left));
    }
    return guessers_.try_emplace(host, Guesser{{time_per_guess, free_guesses}}).first->second;
}

void PasswordGate::forget_old_guesses(Time now) {
    std::erase_if(guessers_, [&](const auto& entry) { return entry.second.guesses.is_full(now); });
}

std::optional<Token> PasswordGate::ticket_for(const PublicKey& player,
                                              const KeyPair& server) const {
    if (open_) return std::nullopt;
    constexpr std::string_view purpose = "pacman password ticket";
    Bytes message(purpose.begin(), purpose.end());
    message.insert(message.end(), digest_.begin(), digest_.end());
    message.insert(message.end(), player.bytes.begin(), player.bytes.end());
    Digest mac{};
    crypto_auth_hmacsha256(mac.data(), message.data(), message.size(), server.secret.data());
    Token ticket{};
    std::copy_n(mac.begin(), ticket.size(), ticket.begin());
    return ticket;
}

}  // namespace pacman::server
