#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/netcode/server_connection.hpp"
#include "client/screens/app/app.hpp"
#include "common/modes/maze_choice.hpp"

namespace pacman::client {

struct Destination {
    std::optional<HostPort> server;  ///< Nothing to play alone.
    std::string password;
    /// With none, the only room is joined, or else the player is shown a list.
    std::optional<request::Join> join;
    /// Of a game alone, or a room that we open. Empty for the default.
    std::string mode;
    MazeChoice maze;  ///< Of a game alone.
    std::optional<Fingerprint> fingerprint;
    std::optional<ServerUrl> url;
    decltype(ConnectionOptions::on_invitation) on_invitation;
    /// How many play at this computer from the start. They take `join`'s role and readiness.
    std::size_t local_players = 1;
    /// Whether the lobby is where several are about to join.
    bool is_for_several = false;

    [[nodiscard]] bool is_party() const { return join && join->party_screen; }
};

[[nodiscard]] Destination destination_of(const Invitation& invitation);
/// Makes a private room that is named after the player.
[[nodiscard]] request::Join private_room_of(const App& app);

/// A ServerConnection made as this player, with the link that it runs on.
class LinkedConnection {
public:
    /// Takes `room.outside` and `on_snapshot` from `options`, and fills in the rest. Throws
    /// UserError.
    LinkedConnection(App& app, const Destination& destination, ConnectionOptions options = {});
    ~LinkedConnection();
    LinkedConnection(const LinkedConnection&) = delete;
    LinkedConnection& operator=(const LinkedConnection&) = delete;

    [[nodiscard]] ServerConnection& connection() { return connection_; }
    [[nodiscard]] const ServerConnection& connection() const { return connection_; }
    [[nodiscard]] const std::optional<HostPort>& server() const { return server_; }
    [[nodiscard]] bool is_solo() const { return !server_; }
    /// Whether the server is App::hosting.
    [[nodiscard]] bool is_hosted() const { return is_hosted_; }
    [[nodiscard]] bool asks_for_party() const { return asks_for_party_; }

    /// After polling.
    void update();

    /// Whether the password that is next accepted is to be remembered.
    bool remembers_password = false;

private:
    void count_own_players();
    [[nodiscard]] std::optional<Token> find_password_ticket(const PublicKey& server);
    /// Stores the ticket of a password that is to be remembered, and forgets one that is refused.
    void update_password_ticket();
    [[nodiscard]] ConnectionOptions completed(ConnectionOptions options,
                                              const Destination& destination);

    App& app_;
    std::optional<HostPort> server_;
    bool is_hosted_;
    bool asks_for_party_;
    std::shared_ptr<Link> link_;
    ServerConnection connection_;
    int own_players_ = 0;  ///< This connection's share of App::own_players.
    bool is_trying_ticket_ = false;
};

}  // namespace pacman::client
