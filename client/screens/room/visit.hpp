#pragma once

#include <deque>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "client/netcode/session.hpp"
#include "client/netcode/stick.hpp"
#include "client/netcode/udp_link.hpp"
#include "client/screens/app/app.hpp"

namespace pacman::client {

struct Destination {
    HostPort server;
    std::string password;
    /// With none, the only occupied room is joined, or else the player is shown a list.
    std::optional<request::Join> join;
    /// It runs in this process, so its key need not be checked or remembered.
    bool is_ours = false;
};

/// Our own server, with its password.
[[nodiscard]] Destination destination_of(const Hosting& hosting);
/// A server picked from a list, which may be the one that we host.
[[nodiscard]] Destination destination_of(const App& app, const HostPort& server);

struct ChatLine {
    notice::Chat chat;
    std::optional<SeatId> seat;
    Time heard_at;
};

/// A stay on one server, from looking up its name to saying goodbye.
class Visit {
public:
    Visit(App& app, Destination destination);
    ~Visit();
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    /// Once a frame: hears, plays and takes the frame's scene.
    void keep_up();
    bool listen_until(Time deadline);

    [[nodiscard]] const Destination& destination() const { return destination_; }
    /// Whether it is the server that friends join.
    [[nodiscard]] bool is_hosted() const { return is_hosted_; }
    [[nodiscard]] SessionState state() const;
    /// In KeyChanged and Ended.
    [[nodiscard]] std::string problem() const;
    /// Null until the name has been looked up.
    [[nodiscard]] Session* session() const { return session_.get(); }
    [[nodiscard]] const Lobby& lobby() const;
    /// Null unless a match is on show.
    [[nodiscard]] const Scene* scene() const;
    [[nodiscard]] const std::deque<ChatLine>& chat() const { return chat_; }
    [[nodiscard]] bool owns_room() const;
    /// The server is still to say which room we are in.
    [[nodiscard]] bool is_joining() const { return is_joining_; }
    /// This match is the player's first of its mode.
    [[nodiscard]] bool is_first_game() const { return is_first_game_; }

    void send(const Request& request);
    /// Gives up a lone player's match, and is then ready for the next or not.
    void start_over(bool ready);

    Stick stick;

private:
    void begin_session();
    void take_messages();
    void add_to_chat(notice::Chat chat);
    void follow_company();
    void follow_match();
    void record_score();

    App& app_;
    Destination destination_;
    bool is_hosted_;
    std::future<SessionOptions> lookup_;
    std::string failure_;
    std::optional<UdpLink> link_;
    std::unique_ptr<Session> session_;
    bool welcomed_ = false;
    bool is_joining_;
    std::deque<ChatLine> chat_;
    std::optional<notice::RoomState> last_room_;

    std::optional<std::uint64_t> match_serial_;
    std::optional<Scene> scene_;
    bool is_first_game_ = false;
    std::optional<HighScore> score_;  ///< In this match, and not yet recorded.
};

}  // namespace pacman::client
