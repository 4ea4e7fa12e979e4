#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "client/screens/room/chat_log.hpp"
#include "client/screens/room/linked_connection.hpp"
#include "client/screens/room/local_players.hpp"
#include "client/screens/room/match_controller.hpp"
#include "client/screens/room/pause_requests.hpp"
#include "client/screens/room/rejoin_link.hpp"
#include "client/screens/room/room_widgets.hpp"
#include "client/screens/room/unplugged_seats.hpp"
#include "client/view/match_view.hpp"
#include "client/view/net_overlay.hpp"

namespace pacman::client {

inline constexpr const char* reconnecting_text = "Reconnecting. Your seat is kept for a minute.";

/// What started a connection, which decides what its failure does.
enum class Origin : std::uint8_t {
    Menu,
    Flags,   ///< A failure also goes to standard error and the exit status.
    Script,  ///< As Flags, and a failure to get into a room quits, unless a key is pressed.
};

/// Everything between choosing a server and leaving it. It shows one page for the connection's
/// state.
class ServerScreen final : public Screen {
public:
    enum class View : std::uint8_t {
        Connecting,
        KeyChanged,
        Password,
        Failed,
        Rooms,
        Lobby,
        Match,
        Results
    };

    /// Throws UserError.
    ServerScreen(App& app, const Destination& destination, Origin origin = Origin::Menu);

    void handle(const UiEvent& event) override;
    void draw(Canvas& canvas) override;
    void update() override;
    void poll(Time now) override { connection().poll(now); }
    [[nodiscard]] bool is_typing() override;
    [[nodiscard]] bool is_from_other_player(const UiEvent& event) const override {
        return players_.player_of(event) != 0;
    }
    [[nodiscard]] const Page* drawn_page() const override { return page_->drawn_page(); }
    [[nodiscard]] std::string description() const override;
    [[nodiscard]] bool draws_toasts() const override { return page_->draws_toasts(); }
    void release_input() override;
    bool draw_match(Canvas& canvas) override;
    [[nodiscard]] const Scene* audible_scene() const override;
    [[nodiscard]] bool is_silent() const override {
        return is_party_guest() && !app_.sounds_at_party;
    }
    [[nodiscard]] bool keeps_display_awake() const override {
        return is_party() || is_party_guest();
    }

    [[nodiscard]] ServerConnection& connection() { return linked_.connection(); }
    [[nodiscard]] const ServerConnection& connection() const { return linked_.connection(); }
    [[nodiscard]] LinkedConnection& linked() { return linked_; }
    [[nodiscard]] const Lobby& lobby() const { return linked_.connection().lobby(); }
    [[nodiscard]] bool is_solo() const { return linked_.is_solo(); }
    [[nodiscard]] bool is_hosted() const { return linked_.is_hosted(); }
    [[nodiscard]] bool owns_room() const;
    /// Whether this is the room's party screen.
    [[nodiscard]] bool is_party() const { return lobby().is_party_screen(); }
    /// Whether another client is, or was until just now.
    [[nodiscard]] bool is_party_guest() const { return app_.now() < party_guest_until_; }
    [[nodiscard]] MatchController& match() { return match_; }
    [[nodiscard]] LocalPlayers& players() { return players_; }
    [[nodiscard]] const LocalPlayers& players() const { return players_; }
    [[nodiscard]] bool is_paused_for_controller() const { return unplugged_.has_paused(); }
    /// Null unless there is a match to show.
    [[nodiscard]] const Scene* scene() const { return match_.scene(linked_.connection()); }
    /// Whether a maze is on show with no banner over it, so that no words may cover it.
    [[nodiscard]] bool has_maze_in_play() const;
    [[nodiscard]] const PauseRequests& pause_requests() const { return pause_requests_; }
    [[nodiscard]] const ChatLog& chat() const { return chat_; }
    [[nodiscard]] const MatchLayout& match_layout() const { return match_view_.layout(); }
    [[nodiscard]] View view() const { return view_; }

    void send(const Request& request) { connection().send(request); }
    /// Shows the lobby in place of the match or its results, until the room's phase changes.
    void show_lobby(bool shown) { shows_lobby_ = shown; }
    /// Moves to a new private room, and shows its invitation.
    void make_private_room();
    void leave();

private:
    [[nodiscard]] View view_for(const connection::State& state) const;
    [[nodiscard]] View view_in_room() const;
    [[nodiscard]] std::unique_ptr<Screen> make_page();
    [[nodiscard]] bool is_party_room_closed() const;
    void refresh_page();
    void track_party_screen();
    void track_room_phase();
    void report_failure();
    void on_arrival();
    void restore_mutes();

    Origin origin_;
    MatchController match_;
    LinkedConnection linked_;
    LocalPlayers players_;
    UnpluggedSeats unplugged_;
    PauseRequests pause_requests_;
    RejoinLink rejoin_link_{app_, linked_};
    View view_ = View::Connecting;
    bool has_party_page_ = false;
    std::unique_ptr<Screen> page_;
    MatchView match_view_;
    NetOverlay net_overlay_;
    ChatLog chat_;

    bool shows_lobby_ = false;
    std::optional<RoomPhase> phase_;
    Time phase_began_;
    std::optional<int> countdown_;  ///< The second that was last sounded.
    std::optional<Time> quit_at_;
    Time party_guest_until_;

    // What is still to be done on arriving in a room.
    std::string mode_to_set_;
    bool shows_invitation_ = false;
    bool asks_for_name_ = false;
};

/// Opens a ServerScreen, or a dialog that says why it cannot. The first time online, it asks for
/// a name first, unless the destination says to play, watch or be a party screen at once.
void join_server(App& app, const Destination& destination);
/// Starts a match with no network. An empty mode is the default one.
void play_alone(App& app, const std::string& mode = {}, std::optional<Role> role = {},
                const MazeChoice& maze = {});
/// Opens a lobby with no network, for several players at this computer to join.
void play_together(App& app);

}  // namespace pacman::client
