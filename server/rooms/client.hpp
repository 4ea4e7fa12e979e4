#pragma once

#include <map>
#include <optional>
#include <string>

#include "protocol/messages/ids.hpp"
#include "protocol/transport/address.hpp"
#include "protocol/transport/connection.hpp"
#include "protocol/transport/keys.hpp"
#include "protocol/transport/token_bucket.hpp"

namespace pacman::server {

class Room;

/// A person, who can hold a seat and a score.
struct Player {
    PlayerId id{};
    std::string chosen_name;  ///< From their Hello or AddPlayer.
    std::string name;         ///< What others see: numbered, if their room already had that name.
};

/// The rates at which one player may ask for things.
struct Allowance {
    TokenBucket requests;
    TokenBucket chats;
    TokenBucket marks{std::chrono::seconds{2}, 3};
};

/// A program that has been admitted. It outlasts its connection, so that it can reconnect.
/// Identity, limits and snapshots belong to a client; seats, inputs and scores to its players.
struct Client {
    [[nodiscard]] PlayerId id() const { return first_player_id; }
    [[nodiscard]] const std::string& name() const { return players.at(0).name; }
    [[nodiscard]] const std::string& chosen_name() const { return players.at(0).chosen_name; }

    /// Player 0 is always there, and gives the client its id and name. The others are there only
    /// while it is in a room.
    std::map<LocalIndex, Player> players;
    PlayerId first_player_id{};  ///< A copy, which spares every tick a look into `players`.
    PublicKey key;
    Token token{};
    std::optional<ConnectionId> connection;
    // These three hold while there is no connection.
    /// Its page was closed or is being reloaded. To the others it has left, and its seat is kept
    /// only until one of them needs it.
    bool is_away = false;
    Time disconnected_at;
    Address last_address;
    Room* room = nullptr;
    bool is_host = false;          ///< It is the program that runs this server.
    bool is_bot = false;           ///< As in its Hello.
    bool is_party_screen = false;  ///< In its room. Its player 0 is then no member.
    /// For a client from outside a home computer's networks: the secret that it last held.
    std::optional<std::string> invited_by;
    bool has_seen_welcome = false;
    /// They outlast their players, so that removing and adding one does not refill them.
    PerLocal<Allowance> allowances;
    TokenBucket costly_requests;  ///< Those with a long answer.
    TokenBucket maze_uploads{std::chrono::seconds{2}, 5};
};

}  // namespace pacman::server
