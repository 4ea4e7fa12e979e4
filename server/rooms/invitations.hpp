#pragma once

#include <map>
#include <string>
#include <variant>

#include "protocol/messages/notice.hpp"
#include "protocol/transport/address.hpp"
#include "protocol/transport/entropy.hpp"
#include "protocol/transport/token_bucket.hpp"

namespace pacman::server {

class Room;

// Wrong codes: so many at once, and then one in each interval. docs/server.md has the arithmetic.
inline constexpr int code_guesses_per_address = 5;
inline constexpr std::chrono::seconds code_interval_per_address{20};
inline constexpr int code_guesses_in_all = 60;
inline constexpr std::chrono::seconds code_interval_in_all{1};

/// What a home computer tells anyone outside its networks who has no invitation.
[[nodiscard]] notice::Refusal uninvited_refusal();

/// The secret and the code of every room. A code is short, so guessing one is limited. A secret
/// is too long to guess, so it has no limit that guessers could use up.
class Invitations {
public:
    explicit Invitations(Entropy& entropy) : entropy_(entropy) {}

    [[nodiscard]] RoomInvitation issue(Room& room, bool is_private, bool has_code);
    void revoke(const RoomInvitation& invitation);

    /// Null if no room has that secret.
    [[nodiscard]] Room* find(const std::string& secret) const;
    /// The room with that secret or else that code, or the refusal to send.
    [[nodiscard]] std::variant<Room*, notice::Refusal> redeem(const std::string& secret,
                                                              const std::string& code,
                                                              const Address& from, Time now);
    void clear() { rooms_.clear(); }

private:
    Entropy& entropy_;
    std::map<std::string, Room*> rooms_;  ///< By secret and by code, which differ in length.
    TokenBucket all_guesses_{code_interval_in_all, code_guesses_in_all};
    /// Only wrong guesses add to it, so `all_guesses_` keeps it to under 200 entries.
    std::map<Host, TokenBucket> guesses_;
};

}  // namespace pacman::server
