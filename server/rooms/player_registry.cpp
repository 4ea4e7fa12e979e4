#include "server/rooms/player_registry.hpp"

#include <algorithm>
#include <iterator>

namespace pacman::server {
namespace {

/// One person has no more windows open, and a crowd that shares a key costs no more to search.
constexpr std::size_t max_same_identity = 8;
constexpr std::size_t max_departures = 4096;
/// So that one address cannot push everyone else out of the list.
constexpr int max_departures_per_host = 32;

template <typename Index>
auto identity_of(Index& index, const Client& client) {
    const auto [first, end] = index.equal_range({client.key, client.chosen_name()});
    return std::find_if(first, end, [&](const auto& entry) { return entry.second == &client; });
}

void remember(std::deque<Departure>& departures, Departure latest) {
    std::erase_if(departures, [&](const Departure& earlier) {
        return earlier.key == latest.key && earlier.player.name == latest.player.name;
    });
    if (std::ranges::count(departures, latest.host, &Departure::host) == max_departures_per_host) {
        departures.erase(std::ranges::find(departures, latest.host, &Departure::host));
    }
    if (departures.size() == max_departures) departures.pop_front();
    departures.push_back(std::move(latest));
}

int connected_players(const Client& client) {
    return client.connection && !client.is_party_screen ? static_cast<int>(client.players.size())
                                                        : 0;
}

/// Makes a change to a client, and keeps `count` of all connected players true.
template <typename Change>
void recounting(int& count, const Client& client, Change change) {
    count -= connected_players(client);
    change();
    count += connected_players(client);
}

}  // namespace

Client& PlayerRegistry::add(Client client) {
    const PlayerId id = client.first_player_id = client.players.at(0).id = PlayerId{++last_id_};
    Client& added = clients_[id] = std::move(client);
    by_token_[added.token] = &added;
    by_identity_.emplace(std::pair{added.key, added.chosen_name()}, &added);
    return added;
}

void PlayerRegistry::add_player(Client& client, LocalIndex local, const std::string& chosen_name) {
    const Player player{PlayerId{++last_id_}, chosen_name, chosen_name};
    recounting(connected_count_, client, [&] { client.players.emplace(local, player); });
}

void PlayerRegistry::remove_player(Client& client, LocalIndex local, const Host& host, Time now) {
    remember(departures_, {client.players.at(local), client.key, host, now});
    recounting(connected_count_, client, [&] { client.players.erase(local); });
}

void PlayerRegistry::move_players(Client& from, Client& to) {
    recounting(connected_count_, from, [&] {
        // A merge leaves behind what both have, which is player 0.
        recounting(connected_count_, to, [&] { to.players.merge(from.players); });
    });
}

void PlayerRegistry::set_party_screen(Client& client, bool is_party_screen) {
    recounting(connected_count_, client, [&] { client.is_party_screen = is_party_screen; });
}

void PlayerRegistry::rename(Client& client, LocalIndex local, const std::string& chosen_name) {
    auto entry = by_identity_.extract(identity_of(by_identity_, client));
    Player& player = client.players.at(local);
    player.chosen_name = player.name = chosen_name;
    entry.key().second = client.chosen_name();
    by_identity_.insert(std::move(entry));
}

void PlayerRegistry::attach(Client& client, ConnectionId connection) {
    recounting(connected_count_, client, [&] { client.connection = connection; });
    client.is_away = false;
    by_connection_.set(connection, &client);
}

void PlayerRegistry::detach(Client& client, const Address& last_address, Time now) {
    if (!client.connection) return;
    by_connection_.erase(*client.connection);
    recounting(connected_count_, client, [&] { client.connection.reset(); });
    client.last_address = last_address;
    client.disconnected_at = now;
}

void PlayerRegistry::remove(Client& client, Time now) {
    remember(departures_, {client.players.at(0), client.key, host_of(client.last_address), now});
    by_identity_.erase(identity_of(by_identity_, client));
    by_token_.erase(client.token);
    clients_.erase(client.id());
}

Client* PlayerRegistry::find(ConnectionId connection) {
    return by_connection_.find(connection);
}

Client* PlayerRegistry::find(PlayerId id) {
    for (auto& [client_id, client] : clients_) {
        for (const auto& [local, player] : client.players) {
            if (player.id == id) return &client;
        }
    }
    return nullptr;
}

Client* PlayerRegistry::find(const Token& token) {
    const auto found = by_token_.find(token);
    return found == by_token_.end() ? nullptr : found->second;
}

std::vector<Client*> PlayerRegistry::find(const PublicKey& key, const std::string& chosen_name) {
    std::vector<Client*> found;
    auto [entry, end] = by_identity_.equal_range({key, chosen_name});
    for (; entry != end && found.size() < max_same_identity; ++entry) {
        found.push_back(entry->second);
    }
    return found;
}

std::vector<Client*> PlayerRegistry::list() {
    std::vector<Client*> all;
    all.reserve(clients_.size());
    for (auto& entry : clients_) all.push_back(&entry.second);
    return all;
}

std::vector<Departure> PlayerRegistry::departures(Time now) const {
    std::vector<Departure> recent;
    std::ranges::copy_if(departures_, std::back_inserter(recent),
                         [&](const Departure& d) { return now - d.at < Departure::kept_for; });
    return recent;
}

}  // namespace pacman::server
