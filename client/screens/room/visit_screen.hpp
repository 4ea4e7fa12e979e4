#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "client/screens/room/visit.hpp"
#include "client/view/match_view.hpp"
#include "client/view/net_overlay.hpp"

namespace pacman::client {

/// How the player came to a server, which decides what a failure does.
enum class Arrival : std::uint8_t {
    Menu,
    Flags,   ///< A failure also goes to standard error and the exit status.
    Script,  ///< And one before getting in ends the program, unless someone is at the keys.
};

/// Everything between choosing a server and leaving it. Which page shows follows from the state
/// of the visit.
class VisitScreen final : public Screen {
public:
    enum class View : std::uint8_t {
        Connecting,
        KeyChanged,
        Password,
        Failed,
        Rooms,
        Lobby,
        Match,
        Results,
    };

    /// `server` is one made for this visit alone, which stops when it ends.
    VisitScreen(App& app, Destination destination, Arrival arrival = Arrival::Menu,
                std::unique_ptr<Hosting> server = nullptr);

    void handle(const Gesture& gesture) override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool is_typing() override;
    void let_go() override;
    void keep_up() override;
    bool draw_stage(Canvas& canvas) override;
    [[nodiscard]] const Scene* audible_scene() const override;
    bool listen_until(Time deadline) override { return visit_->listen_until(deadline); }

    [[nodiscard]] Visit& visit() const { return *visit_; }
    [[nodiscard]] View view() const { return view_; }
    /// The lobby, in place of the match or its results, until the room moves on.
    void show_lobby(bool shown);
    void open_menu();
    void retry(const std::string& password);
    void leave();

private:
    [[nodiscard]] View choose_view() const;
    [[nodiscard]] std::unique_ptr<Screen> make_page();
    void refresh();
    void follow_room();
    void choose_room();
    void report_trouble();

    Arrival arrival_;
    std::unique_ptr<Hosting> server_;
    std::unique_ptr<Visit> visit_;
    View view_ = View::Connecting;
    std::unique_ptr<Screen> page_;
    MatchView match_view_;
    NetOverlay net_overlay_;

    bool has_chosen_room_ = false;
    bool has_been_in_room_ = false;
    bool shows_lobby_ = false;
    Time next_listing_;
    std::optional<RoomPhase> phase_;
    Time phase_began_;
    std::optional<int> countdown_;
    std::optional<Time> give_up_at_;
};

/// Starts a server for one, and a match on it. An empty mode is the usual one.
void play_alone(App& app, const std::string& mode = {}, std::optional<Role> role = {});

}  // namespace pacman::client
