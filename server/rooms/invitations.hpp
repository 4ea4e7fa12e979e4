#pragma once

#include <map>
#include <string>
#include <variant>

#include "protocol/messages/notice.hpp"
#include "protocol/transport/entropy.hpp"

namespace pacman::server {

class Room;

/// What a home computer tells anyone outside its networks who has no invitation.
[[nodiscard]] notice::Refusal uninvited_refusal();

/// The secret and the code of every room. Both are too long to guess, so there is no limit on tries
/// that guessers could use up.
class Invitations {
public:
    explicit Invitations(Entropy& entropy) : entropy_(entropy) {}

    [[nodiscard]] RoomInvitation issue(Room& room, bool is_private, bool has_code);
    void revoke(const RoomInvitation& invitation);

    /// Null if no room has that secret.
    [[nodiscard]] Room* find(const std::string& secret) const;
    /// The room with that secret or else that code, or the refusal to send.
    [[nodiscard]] std::variant<Room*, notice::Refusal> redeem(const std::string& secret,
                                                              const std::string& code) const;
    void clear() { rooms_.clear(); }

private:
    Entropy& entropy_;
    std::map<std::string, Room*> rooms_;  ///< By secret and by code, which differ in length.
};

}  // namespace pacman::server
