#include "client/screens/room/server_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/screens/app/dialog.hpp"
#include "client/screens/party/party.hpp"
#include "client/screens/room/invite_page.hpp"
#include "client/screens/room/match_hud.hpp"
#include "client/screens/room/name_page.hpp"
#include "client/screens/room/pages.hpp"
#include "common/base/overloaded.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr std::chrono::seconds banner_length{3};
constexpr std::chrono::seconds time_to_read_failure{4};
/// Long enough for a party screen to be reloaded.
constexpr std::chrono::seconds silence_after_party_screen{15};
constexpr int counted_aloud_from = 3;

}  // namespace

ServerScreen::ServerScreen(App& app, const Destination& destination, Origin origin)
    : Screen(app),
      origin_(origin),
      match_(app),
      linked_(app, destination,
              {.room = {.outside =
                            destination.is_party() ? OutsideRoom::Disconnect : OutsideRoom::Browse},
               .on_snapshot =
                   [this](const LiveMatch& match, const Snapshot& snapshot) {
                       match_.on_snapshot(lobby(), match, snapshot);
                   }}),
      players_(app, linked_.connection(), destination),
      page_(make_page()),
      mode_to_set_(destination.server ? destination.mode : ""),
      shows_invitation_(origin == Origin::Menu && destination.join &&
                        destination.join->make_private && !destination.is_party()),
      asks_for_name_(origin == Origin::Flags && !has_chosen_name(app) && !destination.is_party()) {}

ServerScreen::View ServerScreen::view_for(const connection::State& state) const {
    using namespace connection;
    return std::visit(Overloaded{
                          [](const Resolving&) { return View::Connecting; },
                          [](const Connecting&) { return View::Connecting; },
                          [](const KeyChanged&) { return View::KeyChanged; },
                          [](const NeedsPassword&) { return View::Password; },
                          [](const FindingRoom&) { return View::Connecting; },
                          [](const ChoosingRoom&) { return View::Rooms; },
                          [](const Joining&) { return View::Connecting; },
                          [&](const InRoom&) { return view_in_room(); },
                          [&](const Reconnecting& lost) {
                              return std::visit([&](const auto& was) { return view_for(was); },
                                                lost.interrupted);
                          },
                          [](const Ended&) { return View::Failed; },
                      },
                      state);
}

ServerScreen::View ServerScreen::view_in_room() const {
    const Member* me = lobby().me();
    if (me == nullptr && !is_party()) return View::Connecting;
    const RoomPhase phase = lobby().room->phase;
    const bool phase_is_new = app_.now() < phase_began_ + banner_length;
    if (phase == RoomPhase::Lobby || shows_lobby_) {
        // A lone player who came ready is in a match before the lobby could be read.
        const bool skips_lobby = view_ == View::Connecting && phase == RoomPhase::Lobby &&
                                 me != nullptr && me->ready && lobby().has_room_to_itself() &&
                                 phase_is_new;
        return skips_lobby ? View::Connecting : View::Lobby;
    }
    if (phase == RoomPhase::Playing) return scene() != nullptr ? View::Match : view_;
    const bool shows_banner =
        view_ == View::Match && scene() != nullptr && (!lobby().result || phase_is_new);
    if (shows_banner) return View::Match;
    return lobby().result ? View::Results : View::Lobby;
}

std::unique_ptr<Screen> ServerScreen::make_page() {
    switch (view_) {
        case View::Connecting: return connecting_page(app_, *this);
        case View::KeyChanged: return key_changed_page(app_, *this);
        case View::Password: return password_page(app_, *this);
        case View::Failed:
            return (is_party_room_closed() ? party_reopening_page : failure_page)(app_, *this);
        case View::Rooms: return rooms_page(app_, *this);
        case View::Lobby: return (is_party() ? party_lobby_page : lobby_page)(app_, *this);
        case View::Match: return (is_party() ? party_match_page : match_page)(app_, *this);
        case View::Results: break;
    }
    return (is_party() ? party_results_page : results_page)(app_, *this);
}

bool ServerScreen::is_party_room_closed() const {
    const auto* ended = std::get_if<connection::Ended>(&connection().state());
    return linked_.asks_for_party() && ended != nullptr &&
           ended->refusal == RefusalCode::RoomClosed;
}

/// Called before a page is used, since the connection is also polled between frames.
void ServerScreen::refresh_page() {
    linked_.update();
    track_room_phase();
    const bool has_other_pages = std::exchange(has_party_page_, is_party()) != is_party();
    if (has_other_pages) view_ = View::Connecting;
    const View view = view_for(connection().state());
    if (std::exchange(view_, view) == view && !has_other_pages) return;
    page_ = make_page();
    if (view != View::Match) match_.release_all();
    // Nobody's match begins behind a menu.
    if (view == View::Match && lobby().has_local_seat()) app_.close_above(*this);
    const bool has_failed = connection::is_stopped(connection().state());
    if (origin_ != Origin::Menu) app_.exit_status = has_failed ? 1 : 0;
    if (has_failed && !is_party_room_closed()) report_failure();
}

void ServerScreen::report_failure() {
    app_.play(Sound::MenuRefuse);
    rejoin_link_.forget_closed_room();
    // The menus above this screen have no room left to act on.
    app_.close_above(*this);
    if (origin_ != Origin::Menu)
        app_.backend().log(fmt::format("error: {}", connection().problem()));
    if (origin_ == Origin::Script) quit_at_ = app_.now() + time_to_read_failure;
}

void ServerScreen::on_arrival() {
    if (view_ != View::Lobby || !is_on_top()) return;
    const notice::RoomState& room = *lobby().room;
    const std::string mode = std::exchange(mode_to_set_, {});
    if (!mode.empty() && mode != room.settings.rules.mode && owns_room()) {
        RoomSettings settings = room.settings;
        settings.rules.mode = mode;
        settings.rules.target = 0;
        settings.mazes.clear();
        send(request::Configure{std::move(settings)});
    }
    if (std::exchange(asks_for_name_, false)) return open_rename(app_, *this);
    if (room.invitation.is_private && std::exchange(shows_invitation_, false))
        open_invite(app_, *this);
}

void ServerScreen::restore_mutes() {
    if (!lobby().room) return;
    for (const Member& member : lobby().room->members) {
        if (!lobby().is_local(member) && app_.muted_names.contains(member.name))
            connection().set_muted(member.id, true);
    }
}

void ServerScreen::track_party_screen() {
    if (!lobby().room || is_party()) {
        party_guest_until_ = {};
    } else if (lobby().room->has_party_screen) {
        if (!is_party_guest() && !app_.sounds_at_party) app_.toast("Sound is on the party screen.");
        party_guest_until_ = app_.now() + silence_after_party_screen;
    }
}

void ServerScreen::track_room_phase() {
    const auto phase = lobby().room ? std::optional(lobby().room->phase) : std::nullopt;
    if (std::exchange(phase_, phase) != phase) {
        phase_began_ = app_.now();
        if (origin_ == Origin::Script) origin_ = Origin::Flags;
        if (!phase) chat_.clear();
        if (phase == RoomPhase::Playing && countdown_ && !is_solo()) app_.play(Sound::Go);
        if (phase != RoomPhase::Results) shows_lobby_ = false;
    }
    const std::optional<int> left = lobby().seconds_to_start(app_.now());
    if (left && left != countdown_ && *left <= counted_aloud_from) app_.play(Sound::Countdown);
    if (left && !countdown_ && !is_on_top())
        app_.toast(fmt::format("The match starts in {}.", counted(*left, "second")));
    countdown_ = left;
}

void ServerScreen::update() {
    connection().poll(app_.now());
    rejoin_link_.follow_link_after_resuming();
    match_.update(connection());
    players_.update();
    unplugged_.update(connection(), players_, scene(), is_solo(), !is_on_top(), app_.now());
    net_overlay_.record(connection().stats(app_.now()), app_.now());
    refresh_page();
    on_arrival();
    if (!is_solo() && (lobby().room || view_ == View::Rooms)) rejoin_link_.update();
    pause_requests_.update(lobby(), app_.now());
    restore_mutes();
    track_party_screen();
    while (const auto refusal = connection().take_refusal()) {
        if (!lobby().room) shows_invitation_ = false;
        app_.refuse(refusal->text);
    }
    while (auto chat = connection().take_chat())
        add_chat_line(app_, chat_, std::move(*chat), lobby().seat_names());
    page_->update();
    if (quit_at_ && app_.now() >= *quit_at_) app_.quit();
}

void ServerScreen::handle(const UiEvent& event) {
    if (event.key || event.button || event.command == Command::Accept) {
        if (std::exchange(quit_at_, std::nullopt)) origin_ = Origin::Flags;
    }
    refresh_page();
    const bool is_typed = event.device == Device::Keyboard && page_->is_typing();
    if (lobby().me() != nullptr && !is_typed) {
        if (players_.try_replace(event)) return;
        if (view_ == View::Lobby && players_.try_join(event)) return;
        players_.note_use(event, view_ == View::Match);
    }
    page_->handle(event);
}

bool ServerScreen::is_typing() {
    refresh_page();
    return page_->is_typing();
}

std::string ServerScreen::description() const {
    if (chat_.empty() || chat_.back().new_until < app_.now()) return page_->description();
    const notice::Chat& said = chat_.back().chat;
    return joined({page_->description(), joined({said.from, said.text}, ": ")}, ". ");
}

void ServerScreen::release_input() {
    match_.release_all();
    page_->release_input();
}

const Scene* ServerScreen::audible_scene() const {
    return view_ == View::Match || view_ == View::Results ? scene() : nullptr;
}

bool ServerScreen::draw_match(Canvas& canvas) {
    if (is_party()) return page_->draw_match(canvas);
    const Scene* shown = audible_scene();
    // For the few frames before a match's first scene, black is better than the attract mode.
    if (shown == nullptr) return view_ == View::Match || (view_ == View::Connecting && is_solo());
    const Viewport viewport = viewport_for(app_, *this, *shown);
    match_view_.draw(canvas.painter(), viewport, *shown, lobby().match_names(),
                     hud_for(app_, *this, *shown));
    if (app_.shows_net_graph) {
        net_overlay_.draw(canvas.painter(), viewport, match_view_.board(),
                          connection().match()->confirmed());
    }
    return true;
}

void ServerScreen::draw(Canvas& canvas) {
    page_->draw(canvas);
    // A match and a party screen say so in places of their own.
    if (!connection().is<connection::Reconnecting>() || view_ == View::Match || is_party()) return;
    draw_toast(canvas, reconnecting_text, canvas.safe().top + 100, ink::red);
}

bool ServerScreen::has_maze_in_play() const {
    const Scene* shown = view_ == View::Match ? scene() : nullptr;
    return shown != nullptr && !shown->world.stage.paused &&
           shown->world.stage.phase != Phase::Over;
}

bool ServerScreen::owns_room() const {
    return lobby().me() != nullptr && lobby().me()->id == lobby().room->owner;
}

void ServerScreen::make_private_room() {
    send(private_room_of(app_));
    shows_invitation_ = true;
    app_.close_above(*this);
}

void ServerScreen::leave() {
    app_.backend().set_page_fragment({});
    app_.backend().set_page_is_party(false);
    app_.exit_status = 0;
    app_.close(*this);
}

void join_server(App& app, const Destination& destination) {
    const auto join = [&app, destination] {
        reporting_failure(app, destination.server ? "CANNOT JOIN" : "CANNOT START",
                          [&] { app.open<ServerScreen>(destination); });
    };
    const bool is_ready = destination.join && destination.join->ready;
    if (!destination.server || is_ready || destination.is_party()) return join();
    with_chosen_name(app, join);
}

void play_alone(App& app, const std::string& mode, std::optional<Role> role,
                const MazeChoice& maze) {
    join_server(app,
                {.join = request::Join{.role = role, .ready = true}, .mode = mode, .maze = maze});
}

void play_together(App& app) {
    join_server(app, {.join = request::Join{}, .is_for_several = true});
}

}  // namespace pacman::client
