#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "client/backend/link.hpp"
#include "client/netcode/connection_state.hpp"
#include "client/netcode/credentials.hpp"
#include "client/netcode/inbox.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/lobby.hpp"
#include "client/netcode/local_roster.hpp"
#include "client/netcode/replay_download.hpp"
#include "client/netcode/team_marks.hpp"
#include "protocol/transport/client_transport.hpp"
#include "protocol/transport/invitation.hpp"

namespace pacman::client {

struct ConnectionOptions {
    std::string server;  ///< What messages call it: HOST:PORT.
    /// Called once the name has resolved, at each attempt. A UserError ends the attempt.
    std::function<Credentials()> credentials;
    std::string name;
    std::string password;
    /// Called before each Hello, for the ticket that the server with that key once gave. May be
    /// empty.
    std::function<std::optional<Token>(const PublicKey&)> find_password_ticket;
    RoomPolicy room;
    GhostView ghost_view = GhostView::Auto;
    /// Called when the server admits us, but not again after a reconnection. May be empty.
    std::function<void()> on_admitted;
    /// Called with the true worlds, about every other tick, and each event once. May be empty.
    std::function<void(const LiveMatch&, const Snapshot&)> on_snapshot;
    /// From an invitation. A server with any other key is refused.
    std::optional<Fingerprint> fingerprint;
    /// The URL by which the server was reached. With none, it is http://`server`/.
    std::optional<ServerUrl> url;
    std::optional<Token> host_token;  ///< If this program runs the server.
    /// Called with invitation() and the room's code whenever they are new. May be empty.
    std::function<void(const Invitation&, const std::string& code)> on_invitation;
    bool is_bot = false;  ///< As in Hello.
};

/// The Join for the invitation's room, or nothing if it names none.
[[nodiscard]] std::optional<request::Join> join_request(const Invitation& invitation);

/// A client's connection to one server, from the name lookup to the goodbye, across reconnections.
/// It turns what happens into events for connection::next_state, and acts on each state entered.
/// It carries one to four local players, who go from room to room together, or a party screen.
///
/// Each frame: poll(), play(), then draw match()->scene(). Polling between frames too, as soon as
/// the link has a datagram, makes arrival times more exact. Polling alone, as a hidden tab does,
/// keeps the connection while the computer drives the seat.
class ServerConnection final : public ClientListener {
public:
    /// The link and the entropy must outlive it.
    ServerConnection(ConnectionOptions options, Link& link, Entropy& entropy, Time now);
    /// Disconnects.
    ~ServerConnection() override;
    ServerConnection(const ServerConnection&) = delete;
    ServerConnection& operator=(const ServerConnection&) = delete;

    /// Handles the datagrams that have arrived, and runs the timers.
    void poll(Time now);
    /// Predicts the ticks that are due, with each seated player's input from `controls`, and sends
    /// those inputs.
    void play(Time now, const Controls& controls);

    /// Dropped unless connection::is_admitted(state()), but for AddPlayer, RemovePlayer, Rename
    /// and SetUnplugged, which hold from any state and across reconnections.
    void send(const Request& request);
    /// Sends AddPlayer with the lowest free index, and returns that. Nothing if there is none.
    std::optional<LocalIndex> add_player(std::string name, std::optional<Role> role = {},
                                         bool ready = false);
    /// From the moment that they are added until we or the server remove them. The Lobby follows a
    /// round trip later.
    [[nodiscard]] bool has_player(LocalIndex local) const { return roster_.has(local); }
    /// Goes on from KeyChanged, and remembers the key.
    void trust_new_key();
    /// Starts again from NeedsPassword or Ended, with a new password if one is given.
    void retry(std::optional<std::string> password = std::nullopt);
    /// Tells the server, which frees the seat at once.
    void disconnect();

    [[nodiscard]] const connection::State& state() const { return state_; }
    template <typename State>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<State>(state_);
    }
    /// Admitted, and the server was heard from in the last three seconds.
    [[nodiscard]] bool is_live(Time now) const;
    /// While it is not live: one line with the cause and the remedy.
    [[nodiscard]] std::string problem() const;
    [[nodiscard]] const ConnectionOptions& options() const { return options_; }
    /// False until the Welcome.
    [[nodiscard]] bool server_has_password() const {
        return lobby_.welcome && lobby_.welcome->password_ticket;
    }
    /// The key that the server has proved, from NeedsPassword or the Welcome on.
    [[nodiscard]] const std::optional<PublicKey>& server_key() const {
        return credentials_.server_key;
    }

    [[nodiscard]] const Lobby& lobby() const { return lobby_; }
    /// To the room that we are in; nothing outside a room, or playing alone. Its URL is the
    /// server's public one, or else the one that we came by, with the LAN's address in place of
    /// loopback.
    [[nodiscard]] std::optional<Invitation> invitation() const;
    /// Null until the room's first match. It stays through the results, until the next begins.
    [[nodiscard]] LiveMatch* match() { return match_.get(); }
    [[nodiscard]] const LiveMatch* match() const { return match_.get(); }
    /// The oldest unread chat line. "Ann joined" and "Bob left" are lines with no sender.
    [[nodiscard]] std::optional<notice::Chat> take_chat() { return chats_.take(); }
    /// The oldest unread refusal among those that did not stop the connection.
    [[nodiscard]] std::optional<notice::Refusal> take_refusal() { return refusals_.take(); }
    /// A muted player's chat and marks are dropped as they arrive.
    void set_muted(PlayerId player, bool muted);
    [[nodiscard]] bool is_muted(PlayerId player) const { return muted_.contains(player); }

    /// Whether a match is on, and the player has a teammate whom they may tell.
    [[nodiscard]] bool can_mark(LocalIndex local = 0) const;
    /// See make_mark(). The server drops marks beyond its rate limit.
    void mark(TeamMarkKind kind, std::optional<Tile> tile = {}, LocalIndex local = 0);
    [[nodiscard]] std::vector<ShownMark> team_marks(Time now) const { return marks_.shown(now); }

    /// Asks for a replay that the result offers. It is kept until the next match.
    void fetch_replay(ReplayExtent extent);
    /// From 0 to 1.
    [[nodiscard]] float replay_progress(ReplayExtent extent) const;
    /// A replay file, without fog. Null until all of it is here.
    [[nodiscard]] const Bytes* replay(ReplayExtent extent) const;

    [[nodiscard]] NetStats stats(Time now) const;
    [[nodiscard]] Transport transport() const { return link_.transport(); }
    /// Datagram payload, across reconnections.
    [[nodiscard]] ClientCounters traffic() const;

    /// A decrypted message from the server. The transport calls it, and so does the fuzzer.
    void on_message(Channel channel, ByteView payload) override;

private:
    /// False if the event changed nothing.
    bool handle(const connection::Event& event);
    void on_state_entered();

    // These are in connection_upkeep.cpp.
    void resolve();
    void connect();
    void start_over();
    void check_link();
    void check_transport();
    void send_hello();
    [[nodiscard]] bool fits_invitation(const PublicKey& key) const;
    void check_server_key(const PublicKey& shown);
    void trust(const PublicKey& key);
    void on_closed(CloseReason reason);
    void on_large_datagrams_lost(std::string problem);
    void on_unloading();
    void check_snapshots(Time now);
    void send_now(const Request& request);
    void send_now(const std::vector<Request>& requests);

    // These are in notice_handlers.cpp.
    void on_notice(notice::Welcome&& welcome);
    void on_notice(notice::Refusal&& refusal);
    void on_notice(notice::RoomList&& rooms);
    void on_notice(notice::ScoreList&& scores) { lobby_.scores = std::move(scores); }
    void on_notice(notice::RoomState&& room);
    void on_notice(notice::Pings&& pings) { lobby_.set_pings(pings); }
    void on_notice(notice::MazeMenu&& menu) { lobby_.set_maze_menu(std::move(menu)); }
    void on_notice(notice::MazeList&& list) { lobby_.maze_list = std::move(list); }
    void on_notice(notice::MatchStart&& start);
    void on_notice(notice::MatchResult&& result);
    void on_notice(notice::Chat&& chat);
    void on_notice(notice::TeamMark&& mark);
    void on_notice(notice::ReplayPiece&& piece);
    void end_match();
    void forget_room();

    ConnectionOptions options_;
    Link& link_;
    Entropy& entropy_;
    Time now_;
    connection::State state_;

    std::vector<Address> addresses_;
    Credentials credentials_;
    std::optional<ClientTransport> transport_;  ///< Nothing until the first name lookup ends.
    bool hello_sent_ = false;                   ///< On this transport.
    Time attempt_began_;
    /// From the last Welcome, or from the page that was in this tab before.
    std::optional<Token> token_;
    std::string room_secret_;  ///< Of the room that we were last in.
    /// Why UDP was given up, until the WebSocket has brought a Welcome.
    std::optional<std::string> udp_problem_;
    Time last_played_;
    Time next_room_list_;
    Time snapshot_awaited_since_;

    LocalRoster roster_;
    Lobby lobby_;
    std::unique_ptr<LiveMatch> match_;
    Inbox<notice::Chat> chats_;
    Inbox<notice::Refusal> refusals_;
    std::set<PlayerId> muted_;
    TeamMarks marks_;
    std::array<ReplayDownload, 2> replays_;  ///< By ReplayExtent.
    NetStats earlier_matches_;
    ClientCounters earlier_traffic_;
};

}  // namespace pacman::client
