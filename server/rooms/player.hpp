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
    Address address;
    std::optional<ConnectionId> connection;
    Time dropped_at;  ///< While there is no connection.
    Room* room = nullptr;
    TokenBucket requests;
    TokenBucket costly_requests;  ///< Those with a long answer.
    TokenBucket chats;
};

}  // namespace pacman::server
