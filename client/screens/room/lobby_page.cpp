#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/room/control_text.hpp"
#include "client/screens/room/game_text.hpp"
#include "client/screens/room/invite_page.hpp"
#include "client/screens/room/lobby_members.hpp"
#include "client/screens/room/maze_picker.hpp"
#include "client/screens/room/pages.hpp"
#include "client/screens/room/ready_buttons.hpp"
#include "client/screens/room/room_choices.hpp"
#include "client/screens/room/room_text.hpp"
#include "client/screens/room/room_widgets.hpp"
#include "client/screens/ui/widgets.hpp"
#include "client/view/maze_preview.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

/// How long a change is shown as made while the server has yet to confirm it.
constexpr std::chrono::seconds time_to_confirm{1};

class LobbyPage final : public Menu {
public:
    LobbyPage(App& app, ServerScreen& screen) : Menu(app), screen_(screen) {}

    Page page() override {
        Page page{.focus = "ready"};
        page.title = fmt::format("LOBBY. {}. {}", member_list(room()),
                                 start_status(screen_.lobby(), app_.now()));
        page.hint = room_hint(app_, has_chat(), "when ready",
                              has_chat() ? "Tap a player for more options" : "Tap Play to start");
        if (are_several()) page.hint = "Left and right choose each player's seat and colour";
        // The menu's usual hint, when there is nothing to be ready for.
        if (!me().seat || room().phase == RoomPhase::Playing) page.hint.clear();
        const bool is_upright = app_.fit().is_upright();
        Rect box = frame(page, is_upright ? Vec2{560, 900} : Vec2{1000, 600});
        add_top(page, cut_top(box, touch_target));
        is_upright ? lay_out_upright(page, box) : lay_out_wide(page, box);
        return page;
    }

    void handle(const UiEvent& event) override {
        const bool typing = is_typing();
        const bool is_typed = typing && event.device == Device::Keyboard;
        if (!is_typed && screen_.is_from_other_player(event))
            return handle_other_player(app_, screen_, event);
        if (!typing && handle_first_of_several(event)) return;
        if (!typing && event.presses(ready_action(event.device)) &&
            event.command != Command::Accept)
            return press_ready();
        if (!typing && has_chat() && event.presses(Action::Chat) &&
            event.command != Command::Accept) {
            return form_.start_typing("chat", event.device);
        }
        Menu::handle(event);
    }

private:
    [[nodiscard]] const notice::RoomState& room() const { return *screen_.lobby().room; }
    [[nodiscard]] const Member& me() const { return *screen_.lobby().me(); }
    [[nodiscard]] bool has_chat() const { return !screen_.is_solo(); }

    [[nodiscard]] bool are_several() const { return screen_.players().are_several(); }
    [[nodiscard]] bool shows_start_status() const { return has_chat() || are_several(); }

    /// Gives the first player the same controls as the others, while the focus is on Ready.
    bool handle_first_of_several(const UiEvent& event) {
        if (!are_several() || event.released || event.repeated) return false;
        const std::optional<Action> action = screen_.players().action_of(event);
        const Page shown = page();
        const Item* focus = form_.focused(shown);
        if (event.button == join_button(app_.settings.bindings)) {
            open_member_menu(app_, screen_, me().id);
        } else if (action == Action::Button && event.in_key_set &&
                   event.command != Command::Accept) {
            press_ready();
        } else if ((action == Action::Left || action == Action::Right) && focus != nullptr &&
                   focus->id == "ready") {
            change_seat(screen_, 0, action == Action::Left ? -1 : 1);
            app_.play(Sound::MenuMove);
        } else {
            return false;
        }
        return true;
    }

    [[nodiscard]] const RoomSettings& settings() const {
        return app_.now() < requested_until_ ? requested_ : room().settings;
    }

    /// One list, and then what a thumb must reach.
    void lay_out_upright(Page& page, Rect room) {
        const Rect ready = cut_bottom(room, 52, shows_start_status() ? 2 : gap);
        if (shows_start_status()) {
            page.draw(cut_bottom(room, 22, 2),
                      paint_start_status(screen_.lobby(), app_.now(), Align::Centre));
        }
        const Rect seat = cut_bottom(room, touch_target);
        const Rect entry = has_chat() ? cut_bottom(room, touch_target) : Rect{};
        const Rect chat = has_chat() ? cut_bottom(room, room.height < 560 ? 48 : 102) : Rect{};
        List list(page, page.add_panel(room));
        add_members(list, app_, screen_);
        add_choices(list, true);
        add_chat(page, chat, entry);
        add_seat_and_ready(page, seat, ready);
    }

    /// Players and chat on the left, then the game, whose rules have a column if there is room.
    void lay_out_wide(Page& page, Rect room) {
        const std::size_t columns = room.width < 820 ? 2 : 3;
        Rect bottom = cut_bottom(room, touch_target);
        const float entry_width = columns == 3 ? column_of(room, 0, 3).width : room.width / 4;
        const Rect entry = has_chat() ? cut_left(bottom, entry_width) : Rect{};
        Rect left = column_of(room, 0, columns);
        // The other players at this computer cannot scroll to their rows.
        const auto others = static_cast<float>(screen_.players().all().size() - 1);
        const float spare = left.height - 140 - others * local_row_height;
        const float chat_lines = std::max(std::floor(spare / 40), 1.0F);
        const Rect chat = has_chat() ? cut_bottom(left, 18 * chat_lines + 2 * gap) : Rect{};
        List members(page, page.add_panel(left));
        add_members(members, app_, screen_);
        add_chat(page, chat, entry);
        List choices(page, page.add_panel(column_of(room, 1, columns)));
        add_choices(choices, columns == 2);
        if (columns == 3) {
            page.draw(inset(page.add_panel(column_of(room, 2, 3)), item_padding),
                      [this](Canvas& canvas, Rect box) {
                          const float height = canvas.height_of(rules(), box.width, rules_style);
                          canvas.paragraph(rules(), cut_top(box, height), rules_style);
                          draw_preview(canvas, box);
                      });
        }
        const Rect seat = cut_left(bottom, has_chat() ? entry_width : column_of(room, 0, 2).width);
        add_seat_and_ready(page, seat, bottom);
    }

    void add_top(Page& page, Rect box) {
        page.add(icon_button("MENU", cut_left(box, touch_target, item_padding), draw_menu_icon,
                             [this] { open_room_menu(app_, screen_); }));
        const Paint title = paint_line("LOBBY", arcade(24, ink::yellow));
        if (screen_.is_solo()) {
            page.draw(cut_left(box, 124), title);
            if (!are_several() || app_.fit().is_upright()) return;
            return page.draw(box, paint_start_status(screen_.lobby(), app_.now(), Align::Left));
        }
        Item& invite =
            page.add(button("INVITE", cut_right(box, 104), [this] { open_invite(app_, screen_); }));
        invite.hotkey = Key::I;
        invite.help = "Shows a link for friends to join by.";
        const Lobby& lobby = screen_.lobby();
        const Paint place = paint_line(
            joined({isolated(lobby.welcome->server_name),
                    room().invitation.is_private ? "private room" : isolated(room().name)},
                   "  ·  "),
            plain(12, ink::faint));
        if (app_.fit().is_upright()) {
            page.draw(cut_bottom(box, 20, 0), place);
            return page.draw(box, paint_line("LOBBY", arcade(16, ink::yellow)));
        }
        page.draw(cut_left(box, 124), title);
        page.draw(cut_bottom(box, 18, 0), place);
        page.draw(box, paint_start_status(lobby, app_.now(), Align::Left));
    }

    void add_chat(Page& page, Rect lines, Rect entry) {
        if (!has_chat()) return;
        page.draw(page.add_panel(lines), [this](Canvas& canvas, Rect box) {
            draw_chat(canvas, box, screen_.chat());
            if (!screen_.chat().empty()) return;
            canvas.text("Nobody has said anything yet.", box, plain(12, ink::faint, Align::Centre));
        });
        Item& chat = page.add(field("", message_, entry, [this] { say(); }));
        chat.id = "chat";
        chat.value = "Say something";
        if (app_.device() != Device::Touch) chat.help = "Enter sends  ·  Esc stops typing";
    }

    [[nodiscard]] std::string rules() const {
        if (are_several()) return rules_text(settings().rules, std::nullopt, app_);
        return rules_text(settings().rules, me().seat, app_);
    }

    void draw_preview(Canvas& canvas, Rect box) {
        if (const MazePtr& maze = screen_.lobby().preview)
            preview_.draw(canvas.painter(), canvas.pixels(box), maze, room().settings.rules);
    }

    /// The maze, with the rules beside it.
    void add_rules(List& list) {
        constexpr float preview_width = 96;
        const float height = app_.canvas().height_of(
            rules(), list.width() - preview_width - 3 * item_padding, rules_style);
        const Rect row = list.row(std::max(height, 104.0F) + 2 * gap);
        const auto paint = [this](Canvas& canvas, Rect box) {
            box = inset(box, item_padding, gap);
            draw_preview(canvas, cut_left(box, preview_width, item_padding));
            canvas.paragraph(rules(), box, rules_style);
        };
        if (screen_.owns_room()) return list.draw(row, paint);
        // A guest's keys have no choice to scroll to.
        list.add(list_row("rules", row, paint));
    }

    [[nodiscard]] Item maze_row() {
        Item row = opener("Maze", maze_title(screen_.lobby()), {},
                          [this] { open_room_mazes(app_, screen_); });
        row.help = screen_.owns_room() ? "Choose from the built-in mazes, new ones and your own."
                                       : "Look at the maze, or keep a copy.";
        return row;
    }

    /// `with_rules` puts them after the mode and the maze, where a change to either shows.
    void add_choices(List& list, bool with_rules) {
        const auto change = [this](RoomSettings changed) {
            requested_ = std::move(changed);
            requested_until_ = app_.now() + time_to_confirm;
            screen_.send(request::Configure{requested_});
        };
        if (!screen_.owns_room()) {
            list.add_paragraph(app_.canvas(),
                               fmt::format("{} chooses the game.", owner_name(room())),
                               plain(12, ink::faint));
        }
        for (Item& item : room_choices(settings(), maze_row(), change)) {
            if (item.id == "Room" && screen_.is_solo()) continue;
            if (item.id != "Mode" && item.id != "Maze" && std::exchange(with_rules, false))
                add_rules(list);
            item.enabled = screen_.owns_room() || item.id == "Maze";
            item.box = list.row(item.enabled ? touch_target : 24);
            if (room().phase == RoomPhase::Playing)
                item.help = "Changes apply from the next match.";
            list.add(std::move(item));
        }
    }

    void add_seat_and_ready(Page& page, Rect seat_box, Rect ready_box) {
        const bool playing = room().phase == RoomPhase::Playing;
        const auto move = [this](int step) { change_seat(screen_, 0, step); };
        page.add_panel(seat_box);
        Item& seat = page.add(
            choice("Play as", seat_title(seating_mode(screen_), me().seat), seat_box, move));
        seat.help = "Choose a free seat, or Spectator to watch.";
        seat.paint = [held = me().seat](Canvas& canvas, Rect box) {
            if (box.width > 300) draw_role(canvas, {box.left + 90, box.centre().y}, 26, held);
        };
        if (!playing)
            return add_ready_buttons(page, ready_box, screen_,
                                     !shows_start_status() ? "PLAY" : "READY?");
        page.add(button("TO THE MATCH", ready_box, [this] { press_ready(); })).id = "ready";
    }

    void press_ready() {
        if (room().phase == RoomPhase::Playing) return screen_.show_lobby(false);
        set_ready(screen_, !me().ready);
        app_.play(Sound::MenuSelect);
    }

    void say() {
        if (!message_.text().empty()) screen_.send(request::Say{message_.text()});
        message_.clear();
        form_.focus("ready");
    }

    void back() override {
        if (is_typing()) return form_.focus("ready");
        open_room_menu(app_, screen_);
    }

    ServerScreen& screen_;
    TextBox message_{max_chat_characters};
    MazePreview preview_;
    RoomSettings requested_;
    Time requested_until_;
};

}  // namespace

std::unique_ptr<Screen> lobby_page(App& app, ServerScreen& screen) {
    return std::make_unique<LobbyPage>(app, screen);
}

}  // namespace pacman::client
