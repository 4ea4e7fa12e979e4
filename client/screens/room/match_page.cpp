#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/room/chat_bar.hpp"
#include "client/screens/room/control_text.hpp"
#include "client/screens/room/match_hud.hpp"
#include "client/screens/room/match_messages.hpp"
#include "client/screens/room/pages.hpp"
#include "client/screens/room/room_widgets.hpp"
#include "client/screens/room/touch_controls.hpp"
#include "common/base/words.hpp"
#include "common/modes/versus/fog.hpp"

namespace pacman::client {
namespace {

/// Someone hammering the action key as the match ends has not asked for another.
constexpr Ticks rematch_delay{30};

/// "He is here" if that is news to the team: he has come out of the fog, or is next to the player.
TeamMarkKind mark_to_make(const Scene& scene, LocalIndex local) {
    const Actor& you = scene.world.actors[scene.locals.at(local).value()];
    const bool has_fog = scene.game->mode->info().has_fog && scene.game->rules.fog;
    const auto is_sighted = [&](const Actor& actor) {
        const int away = std::max(std::abs(actor.at.x - you.at.x), std::abs(actor.at.y - you.at.y));
        return is_live_pacman(actor) && (has_fog || away <= sight_units);
    };
    return std::ranges::any_of(scene.world.actors, is_sighted) ? TeamMarkKind::HeIsHere
                                                               : TeamMarkKind::GoThisWay;
}

/// It leaves out what changes during play, which a screen reader would never stop reading.
std::string describe_match(const Scene& scene, const SeatNames& names) {
    const Stage& stage = scene.world.stage;
    const Mode& mode = *scene.game->mode;
    std::string state = "Playing";
    if (stage.phase == Phase::Waiting) state = "Waiting to start";
    if (stage.paused) state = "Paused";
    if (stage.phase == Phase::Over) state = "Game over";
    std::vector<std::string> seats;
    for (const std::optional<ActorIndex> actor : scene.locals) {
        const std::optional<SeatId> seat = actor ? scene.world.actors[*actor].seat : std::nullopt;
        if (!seat) continue;
        const std::string whose =
            lone_actor(scene) ? "Your" : fmt::format("{}'s", isolated(names[*seat]));
        seats.push_back(fmt::format("{} seat is {}", whose, look_for(mode).seat_title(*seat)));
        if (stage.paused || stage.phase == Phase::Over)
            state = fmt::format("{}. {} score is {}", state, whose, scene.world.seats[*seat].score);
    }
    return fmt::format("{} match. {}. {}", mode.info().title,
                       seats.empty() ? "You are watching" : joined(seats, ". "), state);
}

class MatchPage final : public Screen {
public:
    MatchPage(App& app, ServerScreen& screen) : Screen(app), screen_(screen) {}

    bool is_typing() override { return chat_.is_open(); }
    [[nodiscard]] const Page* drawn_page() const override { return chat_.drawn_page(); }

    [[nodiscard]] std::string description() const override {
        if (screen_.scene() == nullptr) return "";
        // A countdown would have a screen reader start again every second.
        const auto whole_time = static_cast<int>(pause_request_lifetime.count());
        return joined({describe_match(*screen_.scene(), screen_.lobby().match_names()),
                       match_status(app_, screen_, whole_time)},
                      ". ");
    }

    [[nodiscard]] bool draws_toasts() const override { return screen_.has_maze_in_play(); }

    void update() override {
        if (screen_.scene() != nullptr) messages_.update(*screen_.scene());
    }

    void release_input() override {
        shows_scores_ = false;
        touch_.clear();
    }

    void handle(const UiEvent& event) override {
        if (chat_.takes(event, screen_.players())) return chat_.handle(event, screen_);
        if (!event.finger) {
            UiEvent meant = event;
            meant.action = screen_.players().action_of(event);
            return act_on(meant);
        }
        if (screen_.scene() == nullptr) return;
        for (const UiEvent& meant :
             touch_.map(event, touch_layout(app_, screen_, *screen_.scene())))
            act_on_touch(meant);
    }

    void draw(Canvas& canvas) override {
        const Scene* scene = screen_.scene();
        if (scene == nullptr) return;
        const bool by_touch = app_.device() == Device::Touch;
        if (by_touch)
            touch_.draw(canvas, touch_layout(app_, screen_, *scene), scene->world.stage.paused);
        // A phone's keyboard hides the match anyway, and the room beside it.
        const bool covers_match = chat_.is_open() && app_.device() != Device::Keyboard;
        const bool shows_messages = !covers_match && !shows_scores_ && !app_.shows_net_graph;
        if (shows_messages || (draws_toasts() && !app_.toasts().shown().empty())) {
            messages_.draw(canvas, canvas.fit().to_page(screen_.match_layout().messages),
                           draws_toasts(), chat_.is_open());
        }
        if (chat_.is_open()) return chat_.draw(canvas, screen_, covers_match);
        if (shows_scores_) draw_scoreboard(canvas, *scene, screen_.lobby());
    }

private:
    void act_on(const UiEvent& event) {
        if (event.repeated) return;
        const LocalIndex local = screen_.players().player_of(event);
        if (event.command == Command::Back) return open_room_menu(app_, screen_, local);
        if (event.action == Action::Scoreboard) shows_scores_ = !event.released;
        if (event.presses(Action::Chat) && !screen_.is_solo())
            return open_chat(event.device, local);
        const Scene* scene = screen_.scene();
        if (scene != nullptr && scene->world.stage.phase == Phase::Over && !event.released) {
            return handle_game_over(event, scene->world, local);
        }
        if (scene != nullptr && event.presses(Action::Pause)) toggle_pause(*scene);
        if (scene != nullptr && event.presses(Action::Button) && offers_marks(screen_, local))
            screen_.connection().mark(mark_to_make(*scene, local), std::nullopt, local);
        steer(event, screen_.match().samplers.at(local));
    }

    /// The chat bar will get the releases of the typist's keys, and of any on the same keyboard.
    void open_chat(Device device, LocalIndex typist) {
        if (chat_.is_open()) return;
        release_input();
        for (const LocalIndex local : screen_.players().all()) {
            const std::optional<Controller>& held = screen_.players().controller(local);
            const bool has_pad = held && std::holds_alternative<Gamepad>(*held);
            if (local == typist || (!has_pad && device != Device::Gamepad))
                screen_.match().samplers.at(local).release_all();
        }
        chat_.open(device, typist);
    }

    /// The scores stay until the next tap or swipe, and a tap resumes a paused match.
    void act_on_touch(const UiEvent& event) {
        const bool is_tap = event.command == Command::Accept;
        const bool hid_scores = !event.released && std::exchange(shows_scores_, false);
        if (hid_scores && (is_tap || event.action == Action::Scoreboard)) return;
        const Scene& scene = *screen_.scene();
        if (is_tap && scene.world.stage.paused) return toggle_pause(scene);
        act_on(event);
    }

    void toggle_pause(const Scene& scene) {
        const bool has_seat = screen_.lobby().has_local_seat();
        const bool has_asked = std::ranges::any_of(screen_.lobby().locals(), &Member::wants_pause);
        const notice::RoomState& room = *screen_.lobby().room;
        if (screen_.owns_room() && (room.owner_paused || !has_seat))
            return screen_.send(request::PauseAll{!room.owner_paused});
        if (room.owner_paused) return;
        if (!has_seat) return app_.toast("Only players can pause.");
        screen_.send(request::SetPause{!scene.world.stage.paused && !has_asked});
    }

    void handle_game_over(const UiEvent& event, const World& world, LocalIndex local) {
        const bool wants_more = event.presses(Action::Button) ||
                                event.presses(ready_action(event.device)) ||
                                event.command == Command::Accept;
        if (!wants_more || world.tick < world.stage.began + rematch_delay) return;
        // Anything but a rematch is announced by the results first.
        const notice::RoomState& room = *screen_.lobby().room;
        if (room.phase == RoomPhase::Results && !room.is_rematch) return;
        screen_.send(request::SetReady{true, local});
        app_.play(Sound::MenuSelect);
    }

    ServerScreen& screen_;
    MatchMessages messages_{app_, screen_};
    ChatBar chat_;
    TouchControls touch_;
    bool shows_scores_ = false;
};

}  // namespace

std::unique_ptr<Screen> match_page(App& app, ServerScreen& screen) {
    return std::make_unique<MatchPage>(app, screen);
}

}  // namespace pacman::client
