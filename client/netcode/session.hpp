#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/netcode/link.hpp"
#include "client/netcode/live_match.hpp"
#include "client/netcode/lobby.hpp"
#include "protocol/messages/control.hpp"
#include "protocol/transport/client_transport.hpp"

namespace pacman::client {

struct SessionOptions {
    std::string server;  ///< As the player named it, with the port.
    std::vector<Address> addresses;
    KeyPair identity;
    /// The key that this server had last time. With none, the first one it shows is trusted.
    std::optional<PublicKey> known_key;
    /// Called with a key that is trusted from now on, to remember it.
    std::function<void(const PublicKey&)> on_new_key;
    std::string name;
    std::string password;
    /// Sent as soon as the server lets us in. Being refused this ends the session.
    std::optional<request::Join> join;
    /// Being put out of the room later ends it too.
    bool needs_room = false;
    GhostView ghost_view = GhostView::Auto;
    /// Called with each snapshot applied, holding only the events that are new.
    std::function<void(const LiveMatch&, const Snapshot&)> on_snapshot;
};

enum class SessionState : std::uint8_t {
    Connecting,
    KeyChanged,  ///< Nothing has been sent. Call trust_new_key(), or leave.
    Connected,
    Reconnecting,  ///< The line has dropped; the room and the match stay as last seen.
    Ended,
};

/// One player's stay on one server, across lost connections. It has no socket and no clock.
///
/// Each frame: poll(), play(), then draw match()->scene(). Polling between frames as well, as soon
/// as the link has something, makes the timing of packets more exact.
class Session final : private ClientListener {
public:
    /// The link and the entropy must outlive the session.
    Session(SessionOptions options, Link& link, Entropy& entropy, Time now);

    /// Takes in what has arrived, and runs the timers.
    void poll(Time now);
    /// Predicts the ticks that are due, asking `controls` for each one's input, and sends them.
    void play(Time now, const Controls& controls);

    /// Dropped unless connected.
    void send(const Request& request);
    void trust_new_key(Time now);
    /// Says goodbye, which frees the seat at once.
    void leave();

    [[nodiscard]] SessionState state() const { return state_; }
    /// Connected, and heard from lately.
    [[nodiscard]] bool is_live(Time now) const;
    /// While it is not live: one line with the cause and the remedy.
    [[nodiscard]] std::string problem() const;
    /// In Ended, if the server turned us away. After Password, ask for one and start another.
    [[nodiscard]] std::optional<RefusalCode> refused_for() const { return refused_for_; }
    [[nodiscard]] const std::optional<PublicKey>& server_key() const;
    [[nodiscard]] const SessionOptions& options() const { return options_; }

    [[nodiscard]] const Lobby& lobby() const { return lobby_; }
    /// Null until the room's first match. It stays through the results, until the next begins.
    [[nodiscard]] LiveMatch* match() { return match_.get(); }
    [[nodiscard]] const LiveMatch* match() const { return match_.get(); }
    /// Oldest first, each once. At most the last 64 of each are kept.
    [[nodiscard]] std::optional<notice::Chat> take_chat();
    [[nodiscard]] std::optional<notice::Refusal> take_refusal();

    [[nodiscard]] NetStats stats(Time now) const;
    /// UDP payload, over all of the session's connections.
    [[nodiscard]] ClientCounters traffic() const;

private:
    void on_message(Channel channel, ByteView payload) override;
    void on_notice(notice::Welcome&& welcome);
    void on_notice(notice::Refusal&& refusal);
    void on_notice(notice::RoomList&& rooms) { lobby_.rooms = std::move(rooms); }
    void on_notice(notice::ScoreList&& scores) { lobby_.scores = std::move(scores); }
    void on_notice(notice::RoomState&& room);
    void on_notice(notice::Pings&& pings);
    void on_notice(notice::MazeMenu&& menu);
    void on_notice(notice::MatchStart&& start);
    void on_notice(notice::MatchResult&& result) { lobby_.result = std::move(result); }
    void on_notice(notice::Chat&& chat);

    void connect();
    void reconnect();
    void watch_connection();
    void check_key();
    void on_closed(CloseReason reason);
    void leave_room();
    void end_match();
    void end(std::string problem);

    SessionOptions options_;
    Link& link_;
    Entropy& entropy_;
    std::optional<ClientTransport> transport_;
    SessionState state_ = SessionState::Connecting;
    bool greeted_ = false;
    bool wants_room_ = false;  ///< The Join of the options has not been answered yet.
    std::optional<request::Join> last_join_;  ///< Nothing while we ask for no room.
    Time now_;
    Time dropped_at_;
    std::string problem_;
    std::optional<RefusalCode> refused_for_;
    Lobby lobby_;
    std::unique_ptr<LiveMatch> match_;
    std::deque<notice::Chat> chats_;
    std::deque<notice::Refusal> refusals_;
    NetStats earlier_matches_;
    ClientCounters earlier_traffic_;
};

}  // namespace pacman::client
