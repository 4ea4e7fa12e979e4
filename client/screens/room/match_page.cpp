#include <algorithm>

#include "client/screens/room/chat_bar.hpp"
#include "client/screens/room/pages.hpp"
#include "client/screens/room/room_art.hpp"
#include "client/screens/room/words.hpp"

namespace pacman::client {
namespace {

constexpr std::chrono::seconds hint_length{5};
/// Someone hammering the action key as the match ends has not asked for another.
constexpr Ticks deaf_after_the_end{30};

std::optional<Direction> direction_of(std::optional<Action> action) {
    if (action == Action::Up) return Direction::Up;
    if (action == Action::Down) return Direction::Down;
    if (action == Action::Left) return Direction::Left;
    if (action == Action::Right) return Direction::Right;
    return std::nullopt;
}

std::string keys_line(const App& app) {
    if (app.device() == Device::Gamepad) return "B menu · Start pause · Back scores · X chat";
    const Bindings& keys = app.settings.bindings;
    return "Esc menu · " + keys.label(Action::Pause) + " pause · " +
           keys.label(Action::Scoreboard) + " scores · " + keys.label(Action::Chat) + " chat";
}

/// The rules one at a time, over the HUD's last line. As one of its notes, a long rule could take a
/// line more and resize the maze in play.
void draw_hint(Canvas& canvas, const Scene& scene) {
    constexpr float height = 19;
    const std::vector<std::string_view>& rules = scene.game->mode->info().rules;
    const auto turn = static_cast<std::size_t>(scene.world.clock.time_since_epoch() / hint_length);
    const Phase phase = scene.world.stage.phase;
    if (phase == Phase::Waiting || phase == Phase::Over || turn >= rules.size()) return;
    const Box edges = canvas.edges();
    const Box strip{edges.left, bottom_of(edges) - height, edges.width, height};
    canvas.fill(strip, ink::panel);
    canvas.text(rules[turn], centre_of(strip), plain(12, ink::yellow, Align::Centre));
}

class MatchPage final : public Screen {
public:
    MatchPage(App& app, VisitScreen& screen) : Screen(app), screen_(screen) {}

    bool is_typing() override { return chat_.is_open(); }
    void let_go() override { shows_scores_ = false; }

    void handle(const Gesture& gesture) override {
        Visit& visit = screen_.visit();
        if (chat_.is_open()) return chat_.handle(gesture, visit);
        if (gesture.repeated) return;
        if (gesture.command == Command::Back) return screen_.open_menu();
        if (gesture.action == Action::Scoreboard) shows_scores_ = !gesture.released;
        if (gesture.presses(Action::Chat)) {
            screen_.let_go();
            return chat_.open(gesture.device);
        }
        const Scene* scene = visit.scene();
        if (scene != nullptr && scene->world.stage.phase == Phase::Over && !gesture.released) {
            return after_the_end(gesture, scene->world);
        }
        if (scene != nullptr && gesture.presses(Action::Pause)) toggle_pause(*scene);
        steer(gesture, visit.stick);
    }

    void draw(Canvas& canvas) override {
        const Visit& visit = screen_.visit();
        const Scene* scene = visit.scene();
        if (scene == nullptr) return;
        if (visit.is_first_game() && !app_.shows_net_graph) draw_hint(canvas, *scene);
        chat_.draw(canvas, visit, app_.now());
        if (shows_scores_) draw_scoreboard(canvas, *scene, visit.lobby());

        const std::string key = app_.device() == Device::Gamepad
                                    ? "Start"
                                    : app_.settings.bindings.label(Action::Pause);
        if (scene->world.stage.paused) {
            if (scene->you && !shows_scores_) draw_note(canvas, key + " plays on", 290, ink::edge);
        } else if (const std::string asking = pause_request(visit.lobby(), key); !asking.empty()) {
            draw_note(canvas, asking, canvas.edges().top + 6, ink::cyan);
        }
    }

private:
    static void steer(const Gesture& gesture, Stick& stick) {
        if (const auto direction = direction_of(gesture.action)) {
            gesture.released ? stick.release(*direction) : stick.press(*direction);
        } else if (gesture.action == Action::Button) {
            gesture.released ? stick.release_button() : stick.press_button();
        }
    }

    void toggle_pause(const Scene& scene) {
        const Member& me = *screen_.visit().lobby().me();
        if (!me.seat) return app_.note("Only players can pause.");
        screen_.visit().send(request::SetPause{!scene.world.stage.paused && !me.wants_pause});
    }

    void after_the_end(const Gesture& gesture, const World& world) {
        const bool wants_more = gesture.presses(Action::Button) || readies_up(gesture) ||
                                gesture.command == Command::Accept;
        if (!wants_more || world.tick < world.stage.began + deaf_after_the_end) return;
        screen_.visit().send(request::SetReady{true});
        app_.play(Blip::Select);
    }

    VisitScreen& screen_;
    ChatBar chat_;
    bool shows_scores_ = false;
};

}  // namespace

Hud hud_for(const App& app, const Visit& visit, const Scene& scene) {
    const Lobby& lobby = visit.lobby();
    const ModeInfo& info = scene.game->mode->info();
    const NetStats stats = visit.session()->stats(app.now());
    Hud hud{
        .high_score = lobby.room->high_score, .ping = stats.round_trip, .poor_link = stats.poor};
    if (visit.destination().is_ours) {
        hud.high_score = std::max(hud.high_score, app.records().best_score(info.name));
    }
    if (visit.is_hosted()) hud.notes = app.hosting->directions();
    hud.controls = control_lines(info, app);
    hud.controls.emplace_back("The game starts when you do");
    hud.notes.push_back(keys_line(app));

    hud.action_key =
        app.device() == Device::Gamepad ? "A" : app.settings.bindings.label(Action::Button);
    hud.prompt = hud.action_key + " TO PLAY AGAIN";
    if (lobby.me()->ready && lobby.room->phase != RoomPhase::Playing) {
        hud.prompt = start_status(lobby, app.now());
    }
    return hud;
}

std::unique_ptr<Screen> match_page(App& app, VisitScreen& screen) {
    return std::make_unique<MatchPage>(app, screen);
}

}  // namespace pacman::client
