#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "server/rooms/password_gate.hpp"
#include "server/rooms/room_list.hpp"

namespace pacman::server {

/// Of the reason that a host gives for a kick or a ban, which must fit in a sentence.
inline constexpr std::size_t max_reason_characters = max_chat_characters / 2;

/// How a connection becomes a client (bans, invitation, password), how a client gets its seat back,
/// and how it is removed.
class Admission {
public:
    Admission(ServerContext& context, RoomList& rooms, const KeyPair& identity);

    void on_connected(ConnectionId id, Time now);
    void on_hello(ConnectionId id, const request::Hello& hello, Time now);
    void on_closed(ConnectionId id, CloseReason reason, Time now);
    /// Answers connections that were kept waiting, and removes clients that have not come back.
    void update(Time now);
    [[nodiscard]] bool has_work() const {
        return !pending_.empty() || !registry_.clients().empty();
    }

    /// Gives a restarted client the seat that its dead predecessor holds in the room that it asks
    /// for. False if there is none.
    bool reclaim_seat(Client& client, const request::Join& request, Time now);
    void kick(Client& client, std::string_view reason, Time now);
    /// Removes everyone whom the store now bans.
    void enforce_bans(Time now);

private:
    /// A connection that has not been admitted yet.
    struct Pending {
        Time since;
        std::optional<request::Hello> hello;
    };

    /// False while it must wait: to try a password again, or to see whether it replaces a client.
    bool try_to_answer(ConnectionId id, const request::Hello& hello, Time since, Time now);
    /// Whether this is a home computer, and the peer is beyond its networks or came by a tunnel.
    [[nodiscard]] bool is_outsider(const PeerInfo& peer) const;
    /// Returns the secret of the room that the Hello is invited to, or refuses the connection.
    [[nodiscard]] std::optional<std::string> check_invitation(ConnectionId id,
                                                              const request::Hello& hello,
                                                              const Address& from, Time now);
    [[nodiscard]] bool is_host(const request::Hello& hello) const;
    [[nodiscard]] bool is_silent(const Client& client, Time now) const;
    /// Gives it a token and its rate limits.
    [[nodiscard]] Client& add_client(Client client);
    void welcome(Client& client, ConnectionId id, bool is_back, Time now);
    void refuse(ConnectionId id, const notice::Refusal& refusal);
    void disconnect(Client& client, CloseReason reason, Time now);
    void expel(Client& client, const notice::Refusal& refusal, Time now);
    void remove(Client& client, Time now);
    void remove_expired_clients(Time now);

    ServerContext& context_;
    PlayerRegistry& registry_;
    RoomList& rooms_;
    KeyPair identity_;
    PasswordGate password_;
    std::map<ConnectionId, Pending> pending_;
};

}  // namespace pacman::server
