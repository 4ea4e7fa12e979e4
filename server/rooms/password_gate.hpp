#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

#include "protocol/messages/ids.hpp"
#include "protocol/transport/address.hpp"
#include "protocol/transport/keys.hpp"
#include "protocol/transport/token_bucket.hpp"

namespace pacman::server {

/// Checks passwords, and makes an address that keeps getting it wrong wait for each answer. A wait
/// rather than a refusal lets the right password in behind someone else's guesses.
class PasswordGate {
public:
    enum class Verdict : std::uint8_t { Pass, Missing, Wrong, Wait };

    explicit PasswordGate(std::string_view password);

    /// With `waiting_since`, a Wait keeps the caller's place in its address's line, for as long as
    /// it asks again every second.
    Verdict check(std::string_view attempt, const Address& from, Time now,
                  std::optional<Time> waiting_since = {});
    void forget_old_guesses(Time now);

    /// What that player may keep in place of the password; nothing if there is none. Without the
    /// server's secret key, it neither tells the password nor lets guesses at it be checked.
    [[nodiscard]] std::optional<Token> ticket_for(const PublicKey& player,
                                                  const KeyPair& server) const;

private:
    using Digest = std::array<std::uint8_t, 32>;

    struct Guesser {
        TokenBucket guesses;
        std::map<Time, Time> line;  ///< When each began to wait, and when it last asked.

        [[nodiscard]] bool takes_turn(std::optional<Time> waiting_since, Time now);
    };

    static Digest digest_of(std::string_view password);
    [[nodiscard]] Guesser& guesser_at(const Host& host, Time now);

    bool open_;
    Digest digest_;
    std::map<Host, Guesser> guessers_;
};

}  // namespace pacman::server
