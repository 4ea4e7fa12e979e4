// The menu that Escape opens in a room.

#include <utility>

#include <fmt/core.h>

#include "client/screens/app/dialog.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/room/game_text.hpp"
#include "client/screens/room/invite_page.hpp"
#include "client/screens/room/pages.hpp"
#include "client/screens/room/ready_buttons.hpp"

namespace pacman::client {
namespace {

class RoomMenu final : public Menu {
public:
    RoomMenu(App& app, ServerScreen& screen, LocalIndex opener)
        : Menu(app), screen_(screen), opener_(opener) {
        const Scene* scene = screen.scene();
        has_paused_ = is_alone_in_match() && scene != nullptr && !scene->world.stage.paused;
        if (has_paused_) screen.send(request::SetPause{true});
    }

    /// Closes when someone takes a seat, since that resumes the match.
    void update() override {
        const Scene* scene = screen_.scene();
        const bool paused = scene != nullptr && scene->world.stage.paused;
        if (std::exchange(was_paused_, paused) && !paused && has_paused_) back();
    }

    void handle(const UiEvent& event) override {
        const LocalPlayers& players = screen_.players();
        if (!match_goes_on() || !event.controller() || players.player_of(event) == opener_)
            return Menu::handle(event);
        const std::optional<Action> action = players.action_of(event);
        if (action == Action::Button || command_of(action) != Command::None) screen_.handle(event);
    }

    Page page() override {
        std::vector<Item> items;
        const bool in_match = screen_.view() == ServerScreen::View::Match;
        add_button(items, in_match ? "RESUME" : "BACK", "", [this] { back(); }).id = "RESUME";
        if (!screen_.is_solo()) {
            add_button(items, "INVITE", "Shows a link for friends to join by.", [this] {
                open_invite(app_, screen_);
            }).hotkey = Key::I;
        }
        if (is_alone_in_match()) {
            add_button(items, "RESTART", "", closing([this] { screen_.send(request::Restart{}); }));
            add_button(items, "LOBBY",
                       "Ends this match, to change your seat, the mode or the maze.",
                       closing([this] {
                           screen_.send(request::Abandon{});
                           for (const LocalIndex local : screen_.players().all())
                               screen_.send(request::SetReady{false, local});
                       }));
        } else {
            if (screen_.owns_room()) add_owner_items(items);
            if (screen_.view() != ServerScreen::View::Lobby) {
                add_button(items, "LOBBY",
                           "Take another seat, mute a player, or see the next match.",
                           closing([this] { screen_.show_lobby(true); }));
            }
        }
        if (!screen_.is_solo()) {
            add_button(items, "OTHER ROOMS", "Leaves this room for the server's list of rooms.",
                       leaving(closing([this] { screen_.send(request::Leave{}); })));
        }
        // The items so far, except RESUME, need the server.
        for (std::size_t i = 1; i < items.size(); ++i) {
            items[i].enabled = connection::is_admitted(screen_.connection().state());
        }
        if (const auto& room = screen_.lobby().room; room && (!in_match || is_alone_in_match())) {
            add_button(items, "HOW TO PLAY", "", [this, &mode = mode_of(room->settings.rules)] {
                open_how_to_play(app_, mode);
            });
        }
        if (screen_.is_party_guest()) {
            add_button(items, app_.sounds_at_party ? "TURN SOUND OFF" : "TURN SOUND ON",
                       "For this device. The party screen plays the sound for everyone.",
                       [this] { app_.sounds_at_party = !app_.sounds_at_party; })
                .id = "SOUND";
        }
        add_button(items, "HIGH SCORES", "", [this] {
            open_scores(app_, screen_.is_solo() ? nullptr : &screen_.connection());
        });
        add_button(items, "SETTINGS", "", [this] { open_settings(app_); });
        add_button(items, "LEAVE",
                   screen_.is_hosted() ? "Your game keeps running for the others." : "",
                   leaving([this] { screen_.leave(); }));
        return laid_out(std::move(items));
    }

private:
    void add_owner_items(std::vector<Item>& items) {
        const notice::RoomState& room = *screen_.lobby().room;
        if (room.members.size() == 1) return;
        const auto sending = [this](Request request) {
            return closing([this, request = std::move(request)] { screen_.send(request); });
        };
        if (room.phase != RoomPhase::Playing) {
            add_button(items, "START NOW", start_now_help, sending(request::StartNow{}));
            add_button(items, room.owner_waits ? "STOP WAITING" : "WAIT",
                       room.owner_waits ? "" : wait_help(room),
                       sending(request::Wait{!room.owner_waits}));
            return;
        }
        const char* pause_help = room.needs_owner ? "Stops the match until you resume it."
                                                  : "Stops the match for up to a minute.";
        add_button(items, room.owner_paused ? "RESUME FOR ALL" : "PAUSE FOR ALL",
                   room.owner_paused ? "" : pause_help,
                   sending(request::PauseAll{!room.owner_paused}));
        const auto add_confirmed = [&](const char* label, const char* effect,
                                       const Request& request) {
            add_button(items, label, effect, [this, label, effect, act = sending(request)] {
                ask_to_confirm(app_, fmt::format("{}?", label), effect, "CANCEL", {label, act});
            });
        };
        add_confirmed("RESTART", "Everyone starts this match again, from no points.",
                      request::Restart{});
        add_confirmed("END MATCH", "Everyone goes back to the lobby, and nobody wins.",
                      request::Abandon{});
    }

    /// In two columns if one is too high for the window.
    [[nodiscard]] Page laid_out(std::vector<Item> items) const {
        const bool is_low = app_.fit().safe.height < height_of_rows(items.size()) + 110;
        const std::size_t columns = is_low && !app_.fit().is_upright() ? 2 : 1;
        const Vec2 size{columns == 1 ? 290.0F : 480.0F,
                        height_of_rows((items.size() + columns - 1) / columns)};
        Page page;
        List list(page, add_card(page, has_paused_ ? "PAUSED" : "MENU", size), gap);
        list.add_grid(std::move(items), columns);
        return page;
    }

    [[nodiscard]] bool match_goes_on() const {
        const Scene* scene =
            screen_.view() == ServerScreen::View::Match ? screen_.scene() : nullptr;
        return scene != nullptr && !has_paused_ && !scene->world.stage.paused &&
               scene->world.stage.phase != Phase::Over;
    }

    [[nodiscard]] bool is_alone_in_match() const {
        const auto& room = screen_.lobby().room;
        return room && room->phase == RoomPhase::Playing && screen_.lobby().has_room_to_itself();
    }

    /// Wraps `act` so that it asks first if it would give up a seat in others' match.
    std::function<void()> leaving(std::function<void()> act) {
        if (!screen_.lobby().has_local_seat() ||
            screen_.lobby().room->phase != RoomPhase::Playing || is_alone_in_match()) {
            return act;
        }
        return [this, act = std::move(act)] {
            ask_to_confirm(
                app_, "LEAVE THE MATCH?",
                "The computer takes your seat. If you come back, you start from no points.", "STAY",
                {"LEAVE", act});
        };
    }

    void back() override {
        screen_.match().samplers.at(opener_) = {};
        if (has_paused_) screen_.send(request::SetPause{false});
        app_.close(*this);
    }

    ServerScreen& screen_;
    LocalIndex opener_;
    bool has_paused_ = false;
    bool was_paused_ = false;
};

}  // namespace

void open_room_menu(App& app, ServerScreen& screen, LocalIndex opener) {
    app.open<RoomMenu>(screen, opener);
}

}  // namespace pacman::client
