#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "protocol/transport/connection_map.hpp"
#include "server/rooms/client.hpp"

namespace pacman::server {

/// Someone who has left, remembered so that a host can still ban them.
struct Departure {
    static constexpr std::chrono::hours kept_for{24};

    Player player;
    PublicKey key;
    Host host;
    Time at;
};

/// Everyone who is connected or has a seat kept: one record each, found by connection, id, token or
/// identity. Only this class changes a record's connection and players, so the indexes and the
/// count cannot disagree.
class PlayerRegistry {
public:
    /// Gives the client's player 0 an id. The record stays at one address until it is removed.
    Client& add(Client client);
    /// `local` must not be in use.
    void add_player(Client& client, LocalIndex local, const std::string& chosen_name);
    /// Any but player 0. `host` is where the client is.
    void remove_player(Client& client, LocalIndex local, const Host& host, Time now);
    /// All but player 0, to a client that has no others.
    void move_players(Client& from, Client& to);
    void set_party_screen(Client& client, bool is_party_screen);
    void rename(Client& client, LocalIndex local, const std::string& chosen_name);
    void attach(Client& client, ConnectionId connection);
    /// Does nothing for a client with no connection.
    void detach(Client& client, const Address& last_address, Time now);
    /// The client must have no connection and no room.
    void remove(Client& client, Time now);

    // Each of these is null if there is no such client.
    [[nodiscard]] Client* find(ConnectionId connection);
    /// Of any of its players. It searches every client.
    [[nodiscard]] Client* find(PlayerId id);
    [[nodiscard]] Client* find(const Token& token);
    /// Up to eight with this key and chosen name: one person's windows, which may have been killed.
    [[nodiscard]] std::vector<Client*> find(const PublicKey& key, const std::string& chosen_name);
    /// Oldest first. It is a copy, so records may be removed while going through it.
    [[nodiscard]] std::vector<Client*> list();

    [[nodiscard]] const std::map<PlayerId, Client>& clients() const { return clients_; }
    [[nodiscard]] bool are_all_connected() const {
        return by_connection_.size() == clients_.size();
    }
    /// Of players.
    [[nodiscard]] int connected_count() const { return connected_count_; }
    /// Of the last day, oldest first, with each key and name once.
    [[nodiscard]] std::vector<Departure> departures(Time now) const;

private:
    std::map<PlayerId, Client> clients_;
    ConnectionMap<Client*> by_connection_;
    std::map<Token, Client*> by_token_;
    std::multimap<std::pair<PublicKey, std::string>, Client*> by_identity_;
    std::deque<Departure> departures_;
    std::uint32_t last_id_ = 0;
    int connected_count_ = 0;
};

}  // namespace pacman::server
