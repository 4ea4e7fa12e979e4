#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/room/chat_bar.hpp"
#include "client/screens/room/control_text.hpp"
#include "client/screens/room/game_text.hpp"
#include "client/screens/room/local_text.hpp"
#include "client/screens/room/pages.hpp"
#include "client/screens/room/ready_buttons.hpp"
#include "client/screens/room/result_replays.hpp"
#include "client/screens/room/results_art.hpp"
#include "client/screens/room/room_text.hpp"
#include "client/screens/room/room_widgets.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr float least_stage_height = 72;

/// The player's place among their own scores and the server's, each 0 if it has none.
std::string rank_line(int own_rank, int server_rank) {
    return joined({own_rank > 0 ? fmt::format("No. {} of your scores", own_rank) : "",
                   server_rank > 0 ? fmt::format("No. {} on this server", server_rank) : ""},
                  "  ·  ");
}

class ResultsPage final : public Menu {
public:
    ResultsPage(App& app, ServerScreen& screen)
        : Menu(app),
          screen_(screen),
          result_(*screen.lobby().result),
          standings_(result_, screen.scene()) {
        const Scene* scene = screen.scene();
        for (const Placing& placing : result_.placings) {
            if (const Member* member = local_member(placing); member != nullptr && !own_) {
                own_ = placing;
                own_rank_ = screen.match().rank(member->local);
            }
        }
        if (own_ && (scene == nullptr || look_for(*scene->game->mode).shows_high_score() ||
                     screen.is_solo() || own_->won)) {
            server_rank_ = screen.is_solo() ? 0 : own_->rank;
        } else {
            own_rank_ = 0;
        }
        if (is_record() && !own_->won) app.play(Sound::Win);
    }

    Page page() override {
        const notice::RoomState& state = *screen_.lobby().room;
        Page page{.title = joined({"RESULTS", headline(), subheading()}, ". "), .focus = "ready"};
        page.hint =
            room_hint(app_, !screen_.is_solo(), state.is_rematch ? "to play again" : "when ready",
                      "Tap Lobby for your seat, the mode and the maze");
        // The menu's usual hint, for someone with nothing to be ready for.
        if (!screen_.lobby().me()->seat || screen_.lobby().me()->ready) page.hint.clear();
        if (are_several()) {
            page.hint =
                fmt::format("Each press {} when ready", action_keys(app_, screen_.players()));
        }
        const bool is_upright = app_.fit().is_upright();
        Rect room = frame(page, is_upright ? Vec2{520, 820} : Vec2{900, 520});
        add_top(page, cut_top(room, room.height < 400 ? touch_target : 56));
        const Rect buttons = cut_bottom(room, height_of_rows(is_upright ? 2 : 1), 4);
        if (!screen_.is_solo() || !state.is_rematch || are_several())
            add_next_match(page, room, is_upright);
        add_standings(page, room, is_upright);
        add_buttons(page, buttons, is_upright);
        return page;
    }

    [[nodiscard]] const Page* drawn_page() const override {
        return chat_.is_open() ? chat_.drawn_page() : Menu::drawn_page();
    }

    bool is_typing() override { return chat_.is_open(); }

    void handle(const UiEvent& event) override {
        if (chat_.takes(event, screen_.players())) return chat_.handle(event, screen_);
        const LocalIndex local = screen_.players().player_of(event);
        UiEvent meant = event;
        meant.action = screen_.players().action_of(event);
        // The menu is the first player's, so that nobody else's last moves choose from it.
        const bool has_menu = local == 0 && !chat_.is_open();
        if (has_menu && event.command == Command::Accept) return Menu::handle(event);
        if (meant.presses(Action::Button) || meant.presses(ready_action(event.device))) {
            set_ready(screen_, true, local);
            app_.play(Sound::MenuSelect);
        } else if (event.presses(Action::Chat) && !screen_.is_solo() && !chat_.is_open()) {
            chat_.open(event.device, local);
        } else if (has_menu) {
            Menu::handle(event);
        }
    }

    void update() override { replays_.update(); }

    void draw(Canvas& canvas) override {
        // The match's own figures would show between the panels.
        canvas.dim(1);
        Menu::draw(canvas);
        if (chat_.is_open()) chat_.draw(canvas, screen_, true);
    }

private:
    void back() override { open_room_menu(app_, screen_); }

    [[nodiscard]] bool are_several() const { return screen_.players().are_several(); }

    /// Null unless the placing is of a player at this computer.
    [[nodiscard]] const Member* local_member(const Placing& placing) const {
        const Member* member = find_member(*screen_.lobby().room, placing.player);
        return member != nullptr && screen_.lobby().is_local(*member) ? member : nullptr;
    }

    /// For the row of one of several players at this computer.
    [[nodiscard]] std::string ranks_of(const Placing& placing) const {
        const Member* member = local_member(placing);
        if (member == nullptr || !are_several()) return "";
        const int here = screen_.match().rank(member->local);
        return joined({here > 0 ? fmt::format("No. {} here", here) : "",
                       rank_line(0, screen_.is_solo() ? 0 : placing.rank)},
                      "  ·  ");
    }

    [[nodiscard]] bool is_record() const { return own_rank_ == 1 || server_rank_ == 1; }
    [[nodiscard]] bool has_rivals() const { return standings_.has_rivals(); }

    [[nodiscard]] bool leads_with_record() const {
        return is_record() && (!has_rivals() || standings_.winner() == nullptr);
    }

    [[nodiscard]] std::string headline() const {
        return leads_with_record() ? "New record!" : standings_.headline();
    }

    [[nodiscard]] std::string subheading() const {
        if (are_several())
            return is_record() ? fmt::format("{} set a record", isolated(own_->name)) : "";
        if (!is_record() || leads_with_record()) return rank_line(own_rank_, server_rank_);
        return server_rank_ == 1 ? "Your score is No. 1 on this server!"
                                 : "Your score is your best yet!";
    }

    void add_top(Page& page, Rect box) {
        const auto add_icon = [&](const char* name, Rect at, Paint icon,
                                  std::function<void()> act) {
            page.add(icon_button(name, at, std::move(icon), std::move(act))).is_aside = true;
        };
        add_icon("MENU", cut_left(box, touch_target), draw_menu_icon, [this] { back(); });
        if (!screen_.is_solo()) {
            add_icon("CHAT", cut_right(box, touch_target), draw_chat_icon,
                     [this] { chat_.open(app_.device()); });
        }
        page.draw(box, [this](Canvas& canvas, Rect at) {
            const Placing* winner = standings_.winner();
            Colour colour = winner != nullptr ? colour_of(canvas, winner->seat) : ink::text;
            if (leads_with_record()) colour = ink::yellow;
            canvas.panel(at, mixed(ink::panel, colour, 0.12F), colour);
            at = inset(at, 4, 3);
            const TextStyle small =
                plain(12, is_record() ? ink::yellow : ink::faint, Align::Centre);
            std::string below = subheading();
            if (canvas.width_of(below, small) > at.width) below = rank_line(0, server_rank_);
            if (!below.empty()) canvas.text(below, cut_bottom(at, 16, 0), small);
            const float large = at.height < 30 ? 18 : 22;
            const bool fits = canvas.width_of(headline(), plain(large)) <= at.width;
            canvas.paragraph(headline(), at, plain(fits ? large : 13, colour, Align::Centre));
        });
    }

    /// What is next and whom it waits for, side by side if they fit.
    void add_next_match(Page& page, Rect& room, bool is_upright) {
        const Lobby& lobby = screen_.lobby();
        const std::string next = next_match_text(lobby);
        const TextStyle style = plain(13, lobby.room->is_rematch ? ink::faint : ink::yellow,
                                      is_upright ? Align::Centre : Align::Left);
        const float width = is_upright ? room.width : room.width * 0.55F;
        const float height = std::max(app_.canvas().height_of(next, width, style), 20.0F);
        Rect status = cut_bottom(room, is_upright ? 20 : height, is_upright ? 0 : 4);
        page.draw(is_upright ? cut_bottom(room, height, 4) : cut_left(status, width),
                  paint_paragraph(next, style));
        page.draw(status,
                  paint_start_status(lobby, app_.now(), is_upright ? Align::Centre : Align::Right));
    }

    /// The podium and the replays, and beside or below them a row for each player.
    void add_standings(Page& page, Rect room, bool is_upright) {
        Rect stage = room;
        if (has_rivals() && !is_upright) stage = cut_left(room, room.width * 0.46F);
        std::vector<Item> replays = replays_.buttons();
        Rect& above_replays = has_rivals() && is_upright ? room : stage;
        const Rect replay_row = replays.empty() ? Rect{} : cut_bottom(above_replays, touch_target);
        if (has_rivals() && is_upright)
            stage = cut_top(room, std::clamp(room.height * 0.42F, 100.0F, 220.0F));
        page.draw(page.add_panel(stage),
                  [this](Canvas& canvas, Rect box) { draw_stage(canvas, box); });
        if (has_rivals()) {
            List list(page, page.add_panel(room));
            add_rows(list);
        }
        for (std::size_t i = 0; i < replays.size(); ++i)
            page.add(std::move(replays[i])).box = column_of(replay_row, i, replays.size());
    }

    /// New lines of chat take the podium's foot.
    void draw_stage(Canvas& canvas, Rect box) const {
        if (!chat_.is_open()) box = draw_chat(canvas, box, screen_.chat(), app_.now());
        if (box.height < least_stage_height) return;
        if (is_record() || (own_ && own_->won)) draw_confetti(canvas, box);
        if (has_rivals()) return draw_podium(canvas, box, standings_.podium());
        if (standings_.placings().empty()) return;
        const Placing& only = standings_.placings().front();
        std::string details = joined({fmt::format("Level {}", result_.level),
                                      only.dots > 0 ? counted(only.dots, "dot") : "", result_.maze},
                                     "  ·  ");
        if (own_ && own_rank_ != 1 && screen_.scene() != nullptr) {
            const int best = screen_.match().local_high_score();
            if (best > 0) details = fmt::format("{}\nYour record is {}", details, best);
        }
        draw_lone_score(canvas, box, only, details);
    }

    void add_rows(List& list) {
        const bool has_feats = std::ranges::any_of(standings_.placings(), [](const Placing& each) {
            return each.dots > 0 || each.catches > 0;
        });
        for (const Placing& placing : standings_.placings()) {
            const Member* member = find_member(*screen_.lobby().room, placing.player);
            const PlacingRow row{
                placing, has_feats ? feats_text(placing) : "",
                member != nullptr && (!screen_.is_solo() || are_several()) ? member->wins : 0,
                local_member(placing) != nullptr, ranks_of(placing)};
            list.add(list_row(placing.name, list.row(row.height()),
                              [row](Canvas& canvas, Rect box) { row.draw(canvas, box); }))
                .value = joined({counted(placing.score, "point"), row.feats,
                                 std::string(title_of(placing.award)), row.ranks},
                                ". ");
        }
    }

    void add_buttons(Page& page, Rect box, bool is_upright) {
        const notice::RoomState& room = *screen_.lobby().room;
        const Rect ready =
            is_upright ? cut_top(box, touch_target) : cut_left(box, box.width * 0.6F);
        const char* again = has_rivals() ? "REMATCH" : "PLAY AGAIN";
        add_ready_buttons(page, ready, screen_,
                          room.is_rematch && own_
                              ? again
                              : fmt::format("Play {}", mode_title(room.settings.rules.mode)));
        page.add(button("LOBBY", column_of(box, 0, 2), [this] { screen_.show_lobby(true); })).help =
            screen_.owns_room() ? "Change your seat, the mode or the maze."
                                : "Change your seat or your name.";
        page.add(button("LEAVE", column_of(box, 1, 2), [this] { screen_.leave(); }));
    }

    ServerScreen& screen_;
    notice::MatchResult result_;
    Standings standings_;
    ResultReplays replays_{app_, screen_, result_};
    std::optional<Placing> own_;  ///< The best of the players at this computer.
    int own_rank_ = 0;
    int server_rank_ = 0;
    ChatBar chat_;
};

}  // namespace

std::unique_ptr<Screen> results_page(App& app, ServerScreen& screen) {
    return std::make_unique<ResultsPage>(app, screen);
}

}  // namespace pacman::client
