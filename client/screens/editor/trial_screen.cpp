#include <algorithm>

#include <fmt/core.h>

#include "client/screens/app/local_match.hpp"
#include "client/screens/editor/editor.hpp"
#include "client/screens/room/control_text.hpp"
#include "client/screens/room/match_controller.hpp"
#include "client/screens/room/touch_controls.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/words.hpp"
#include "common/modes/maze_fit.hpp"

namespace pacman::client {
namespace {

/// Time to read the result, after which the editor comes back by itself.
constexpr Ticks trial_result_time{180};

Game trial_game(const MazePtr& maze, const std::string& named) {
    const Mode* mode = find_mode(named.empty() ? modes_that_suit(*maze).front() : named);
    // One level, room or round, or else the fewest points that a lobby offers.
    const ModeInfo& info = mode->info();
    const int target = info.target_unit == "points" ? std::ranges::min(info.targets) : 1;
    return {mode, {.mode = std::string(info.name), .target = target}, {maze}};
}

class TrialScreen final : public Screen {
public:
    TrialScreen(App& app, const MazePtr& maze, const std::string& mode, Trial trial)
        : Screen(app),
          game_(trial_game(maze, mode)),
          seat_(trial == Trial::Play ? std::optional(game_.mode->info().seats.front())
                                     : std::nullopt),
          match_(game_, static_cast<std::uint32_t>(app.backend().entropy().number()), app.now(),
                 seat_),
          scene_(match_.scene_at(app.now())) {
        sampler_.remember_turns(remembers_turns(app.settings, *game_.mode));
        if (seat_) names_[*seat_] = app.player_name();
    }

    void handle(const UiEvent& event) override {
        if (!event.finger) return act_on(event);
        for (const UiEvent& meant : touch_.map(event, touch_layout())) act_on(meant);
    }

    void update() override {
        scene_.cues.clear();
        scene_.world.stage.paused = is_paused_;
        if (is_paused_) return;
        std::vector<Event> events;
        while (match_.take_due_tick(app_.now())) {
            for (const Event& event : match_.advance(sampler_.take())) events.push_back(event);
        }
        scene_ = match_.scene_at(app_.now());
        for (const Event& event : events) add_cue(scene_, event);
        for (const Cue& cue : scene_.cues) {
            if (ends_a_life(cue, scene_.locals[0])) sampler_.forget();
        }
        const World& world = match_.world;
        if (world.stage.phase == Phase::Over && world.tick > world.stage.began + trial_result_time)
            app_.close(*this);
    }

    void release_input() override {
        sampler_.release_all();
        touch_.clear();
    }

    bool draw_match(Canvas& canvas) override {
        const float ratio = app_.backend().graphics().pixel_ratio();
        Hud hud{.prompt = is_paused_ ? press_text(app_, Action::Pause, "to go on") : ""};
        if (seat_) hud.controls = control_lines(game_.mode->info(), app_);
        hud.action_key = by_touch() ? "Tap" : app_.label_of(Action::Button);
        if (!by_touch()) {
            hud.notes = {joined(
                {fmt::format("{}: back", app_.back_label()), app_.hint(Action::Pause, "pause")},
                " · ")};
        }
        TouchLayout layout = touch_layout();
        if (!by_touch()) layout.pad = layout.button = std::nullopt;
        view_.draw(canvas.painter(), layout.viewport(canvas.fit().scale, ratio), scene_, names_,
                   hud);
        return true;
    }

    void draw(Canvas& canvas) override {
        const TouchLayout layout = touch_layout();
        drawn_.items = {
            icon_button("BACK", layout.menu, draw_back_icon, {}),
            icon_button("Pause", layout.pause,
                        [this](Canvas& on, Rect box) { draw_pause_icon(on, box, is_paused_); },
                        {})};
        for (const Item& item : drawn_.items) draw_item(canvas, item, false);
        if (by_touch()) touch_.draw_steering(canvas, layout);
    }

    [[nodiscard]] const Page* drawn_page() const override { return &drawn_; }
    [[nodiscard]] const Scene* audible_scene() const override { return &scene_; }
    [[nodiscard]] bool covers_match() const override { return true; }
    [[nodiscard]] std::string description() const override {
        return fmt::format("{} {}", seat_ ? "Playing" : "Bots are playing",
                           game_.mazes.front()->layout().name);
    }

private:
    [[nodiscard]] bool by_touch() const { return app_.device() == Device::Touch; }

    [[nodiscard]] TouchLayout touch_layout() const {
        return {app_.fit().safe, *game_.mode, app_.settings.touch_pad, seat_.has_value(), false};
    }

    void act_on(const UiEvent& event) {
        if (event.repeated) return;
        const bool accepts = event.command == Command::Accept;
        const auto clicks = [&](Rect box) {
            return accepts && event.pointer && box.contains(*event.pointer);
        };
        if (event.command == Command::Back || clicks(touch_layout().menu)) return app_.close(*this);
        if (event.presses(Action::Pause) || clicks(touch_layout().pause) || (is_paused_ && accepts))
            is_paused_ = !is_paused_;
        steer(event, sampler_);
    }

    Game game_;
    std::optional<SeatId> seat_;
    LocalMatch match_;
    Scene scene_;
    SeatNames names_;
    InputSampler sampler_;
    TouchControls touch_;
    MatchView view_;
    Page drawn_;
    bool is_paused_ = false;
};

}  // namespace

void open_trial(App& app, const MazePtr& maze, const std::string& mode, Trial trial) {
    app.open<TrialScreen>(maze, mode, trial);
}

}  // namespace pacman::client
