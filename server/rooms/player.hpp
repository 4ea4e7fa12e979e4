#pragma once

#include <optional>
#include <string>

#include "protocol/messages/control.hpp"
#include "protocol/transport/address.hpp"
#include "protocol/transport/connection.hpp"
#include "protocol/transport/keys.hpp"
#include "protocol/transport/token_bucket.hpp"

namespace pacman::server {

class Room;

/// Someone who has been let in. They outlast their connection, so that they can come back.
struct Player {
    PlayerId id{};
    std::string name;
    PublicKey key;
    Token token{};
    std::optional<ConnectionId> connection;
    // These two hold while there is no connection.
    Time dropped_at;
    Address dropped_from;
    Room* room = nullptr;
    TokenBucket requests;
    TokenBucket costly_requests;  ///< Those with a long answer.
    TokenBucket chats;
};

}  // namespace pacman::server
