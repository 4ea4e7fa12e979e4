#include "client/screens/room/match_hud.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/screens/room/chat_bar.hpp"
#include "client/screens/room/control_text.hpp"
#include "client/screens/room/local_text.hpp"
#include "client/screens/room/match_messages.hpp"
#include "client/screens/room/room_text.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

std::string rematch_prompt(const App& app, const ServerScreen& screen) {
    const Lobby& lobby = screen.lobby();
    if (lobby.room->phase == RoomPhase::Playing || !lobby.has_local_seat()) return "";
    if (std::ranges::any_of(lobby.locals(), &Member::ready)) return start_status(lobby, app.now());
    if (!lobby.room->is_rematch) return "";
    if (screen.players().are_several())
        return fmt::format("Each press {} to play again", action_keys(app, screen.players()));
    return press_text(app, Action::Button, "to play again");
}

/// The line under the banner of a match that is paused or over.
std::string banner_prompt(const App& app, const ServerScreen& screen, const Scene& scene) {
    const notice::RoomState& room = *screen.lobby().room;
    if (scene.world.stage.phase == Phase::Over) return rematch_prompt(app, screen);
    if (screen.is_paused_for_controller()) return "Waiting for a controller";
    if (room.owner_paused && !screen.owns_room())
        return fmt::format("Waiting for {} to resume", owner_name(room));
    if (!scene.first_local() && !room.owner_paused) return "";
    return press_text(app, Action::Pause, "to resume");
}

}  // namespace

TouchLayout touch_layout(const App& app, const ServerScreen& screen, const Scene& scene) {
    return {app.fit().safe, *scene.game->mode, app.settings.touch_pad,
            scene.first_local().has_value(), !screen.is_solo()};
}

Viewport viewport_for(const App& app, const ServerScreen& screen, const Scene& scene) {
    const Graphics& graphics = app.backend().graphics();
    if (app.device() == Device::Touch)
        return touch_layout(app, screen, scene).viewport(app.fit().scale, graphics.pixel_ratio());
    Rect area = graphics.safe_area();
    const Page* typing = screen.view() == ServerScreen::View::Match ? screen.drawn_page() : nullptr;
    if (typing != nullptr) cut_bottom(area, ChatBar::height * app.fit().scale, 0);
    return {area, graphics.pixel_ratio()};
}

Hud hud_for(const App& app, ServerScreen& screen, const Scene& scene) {
    const NetStats stats = screen.connection().stats(app.now());
    const bool by_touch = app.device() == Device::Touch;
    Hud hud{.high_score = screen.lobby().room->high_score,
            .poor_link = stats.poor,
            .has_messages = true,
            .controls = control_lines(scene.game->mode->info(), app),
            .prompt = banner_prompt(app, screen, scene),
            .action_key = by_touch ? "Tap" : app.label_of(Action::Button),
            .marks = screen.connection().team_marks(app.now())};
    const LocalPlayers& players = screen.players();
    for (const LocalIndex local : players.all()) {
        if (screen.match().rank(local) == 1) hud.record_holder = scene.locals.at(local);
        if (players.are_several())
            hud.controllers.at(local) = controller_title(app, players, local);
    }
    if (players.are_several()) hud.action_key = action_keys(app, players);
    if (!screen.is_solo()) hud.ping = stats.round_trip;
    if (screen.is_solo() || screen.is_hosted())
        hud.high_score = std::max(hud.high_score, screen.match().local_high_score());
    hud.controls.emplace_back("The game waits for you");
    if (!lone_actor(scene)) hud.controls.clear();
    if (by_touch) return hud;
    const auto key = [&](bool is_offered, Action action, std::string_view purpose) {
        return is_offered ? app.hint(action, purpose) : "";
    };
    hud.notes = {
        joined({fmt::format("{}: menu", app.back_label()),
                key(scene.first_local().has_value(), Action::Pause, "pause"),
                key(!screen.is_solo(), Action::Scoreboard, "scores"),
                key(!screen.is_solo(), Action::Chat, "chat"),
                key(!players.are_several() && offers_marks(screen, 0), Action::Button, "signal")},
               " · ")};
    return hud;
}

}  // namespace pacman::client
