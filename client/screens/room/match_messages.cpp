#include "client/screens/room/match_messages.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/room/control_text.hpp"
#include "client/screens/room/local_text.hpp"
#include "client/screens/room/room_text.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr std::chrono::seconds time_per_hint{6};

std::string spectators_line(const Lobby& lobby, const Scene& scene) {
    if (!scene.first_local() && !lobby.has_local_seat()) {
        return lobby.me()->sits_out ? "You are watching until your turn comes."
                                    : "You are watching. To play, open the menu and choose Lobby.";
    }
    const std::vector<std::string> names = spectator_names(*lobby.room);
    if (names.empty() || lobby.room->phase != RoomPhase::Playing) return "";
    if (names.size() > 2) return fmt::format("{} people are watching.", names.size());
    return fmt::format("{} {} watching.", listed_names(names), names.size() == 1 ? "is" : "are");
}

std::string out_of_lives_line(const Lobby& lobby, const Scene& scene) {
    std::vector<std::string> names;
    for (const Member* member : lobby.locals()) {
        const std::optional<ActorIndex> actor = scene.locals.at(member->local);
        const std::optional<SeatId> seat = actor ? scene.world.actors[*actor].seat : std::nullopt;
        if (seat && scene.game->mode->is_out(scene.world, *seat)) names.push_back(member->name);
    }
    if (names.empty()) return "";
    const std::string line = "You are out of lives. You come back if your team clears this level.";
    return lobby.locals().size() == 1 ? line : fmt::format("{}: {}", listed_names(names), line);
}

constexpr std::string_view signal_purpose = R"(to signal "he is here" or "this way" to your team.)";

}  // namespace

void MatchMessages::update(const Scene& scene) {
    PerLocal<std::optional<ActorKind>> roles;
    std::ranges::transform(scene.locals, roles.begin(), [&](std::optional<ActorIndex> actor) {
        return actor ? std::optional(scene.world.actors[*actor].kind) : std::nullopt;
    });
    // The clock goes back when a match is restarted.
    if (std::exchange(roles_, roles) != roles || scene.world.clock < role_taken_)
        role_taken_ = scene.world.clock;
}

std::string MatchMessages::hint() const {
    const Scene& scene = *screen_.scene();
    if (!scene.first_local() || scene.world.stage.phase == Phase::Over) return "";
    const ModeLook& look = look_for(*scene.game->mode);
    const bool are_several = screen_.players().are_several();
    // A match among several does not wait, so its first READY! is when to show the controls.
    if (scene.world.clock == PlayTime{} && scene.world.stage.phase == Phase::Ready) {
        if (are_several && !look.button_label().empty()) {
            return fmt::format("Press {} to {}.", action_keys(app_, screen_.players()),
                               look.button_label());
        }
        if (!are_several && !screen_.is_solo())
            return fmt::format("{}.", joined(control_lines(scene.game->mode->info(), app_), ". "));
    }
    const std::vector<std::string> hints = are_several ? hints_for_several() : hints_for_one();
    const auto index = static_cast<std::size_t>((scene.world.clock - role_taken_) / time_per_hint);
    return index < hints.size() ? hints[index] : "";
}

std::vector<std::string> MatchMessages::hints_for_one() const {
    if (!roles_[0]) return {};
    const Game& game = *screen_.scene()->game;
    const auto lines = look_for(*game.mode).hints(game.rules, *roles_[0]);
    std::vector<std::string> hints(lines.begin(), lines.end());
    if (!screen_.match().is_first_game()) hints.resize(1);
    const std::string signal = press_text(app_, Action::Button, signal_purpose);
    if (offers_marks(screen_, 0) && !signal.empty()) hints.insert(hints.begin() + 1, signal);
    return hints;
}

std::vector<std::string> MatchMessages::hints_for_several() const {
    const Game& game = *screen_.scene()->game;
    std::map<ActorKind, std::vector<std::string>> names_by_role;
    bool can_signal = false;
    for (const Member* member : screen_.lobby().locals()) {
        if (const auto role = roles_.at(member->local))
            names_by_role[*role].push_back(member->name);
        can_signal = can_signal || offers_marks(screen_, member->local);
    }
    // What is said of the fog is not true for a ghost at Pac-Man's screen.
    Rules rules = game.rules;
    rules.fog = rules.fog && names_by_role.size() == 1;
    std::vector<std::string> goals;
    std::vector<std::string> tips;
    for (const auto& [role, names] : names_by_role) {
        const auto lines = look_for(*game.mode).hints(rules, role);
        const std::string whose = names_by_role.size() > 1 ? listed_names(names) : "";
        for (const std::string_view& line : lines) {
            (&line == &lines.front() ? goals : tips)
                .push_back(joined({whose, std::string(line)}, ": "));
        }
    }
    if (can_signal) goals.push_back(fmt::format("Press your action key {}", signal_purpose));
    if (screen_.match().is_first_game()) goals.insert(goals.end(), tips.begin(), tips.end());
    return goals;
}

void MatchMessages::draw(Canvas& canvas, Rect area, bool with_toasts, bool with_history) const {
    cut_top(area, 2, 0);
    draw_message(canvas, area,
                 match_status(app_, screen_, screen_.pause_requests().seconds_left(app_.now())),
                 ink::cyan, true);
    if (with_toasts) draw_toasts_in(canvas, area, app_.toasts());
    area = draw_chat(canvas, area, screen_.chat(), with_history ? Time{} : app_.now());
    draw_message(canvas, area, hint(), ink::yellow, false);
    draw_message(canvas, area, spectators_line(screen_.lobby(), *screen_.scene()), ink::faint,
                 false);
}

std::string match_status(const App& app, ServerScreen& screen, int seconds_to_agree) {
    const Scene& scene = *screen.scene();
    const Stage& stage = scene.world.stage;
    if (screen.connection().is<connection::Reconnecting>()) return reconnecting_text;
    if (screen.connection().stats(app.now()).poor) return "Your connection is poor.";
    if (stage.phase == Phase::Over) return "";
    if (std::string unplugged = unplugged_status(app, screen); !unplugged.empty() || stage.paused)
        return unplugged;
    const std::string key = app.label_of(Action::Pause);
    std::string press = key.empty() ? "" : fmt::format("Press {}", key);
    if (app.device() == Device::Touch) press = "Tap the pause button";
    const std::string asking = pause_request_text(screen.lobby(), seconds_to_agree, press);
    return asking.empty() ? out_of_lives_line(screen.lobby(), scene) : asking;
}

bool offers_marks(ServerScreen& screen, LocalIndex local) {
    const Scene* scene = screen.scene();
    const auto actor = scene != nullptr ? scene->locals.at(local) : std::nullopt;
    return actor && scene->world.actors[*actor].kind == ActorKind::Ghost &&
           look_for(*scene->game->mode).button_label().empty() &&
           screen.connection().can_mark(local);
}

}  // namespace pacman::client
