// The small menus that open over a room.

#include <algorithm>
#include <utility>

#include "client/screens/menus/menus.hpp"
#include "client/screens/room/pages.hpp"
#include "client/screens/room/room_art.hpp"
#include "client/screens/room/words.hpp"

namespace pacman::client {
namespace {

class RoomMenu final : public Menu {
public:
    RoomMenu(App& app, VisitScreen& screen) : Menu(app), screen_(screen) {
        const Scene* scene = screen.visit().scene();
        paused_it_ = is_alone_in_match() && scene != nullptr && !scene->world.stage.paused;
        if (paused_it_) screen.visit().send(request::SetPause{true});
    }

    /// Someone who sits down unpauses the match, and the player is needed at the keys.
    void update() override {
        const Scene* scene = screen_.visit().scene();
        const bool paused = scene != nullptr && scene->world.stage.paused;
        if (std::exchange(was_paused_, paused) && !paused && paused_it_) back();
    }

    Page page() override {
        Page page;
        const auto add = [&](std::string label, std::function<void()> act) -> Item& {
            return page.add(button(std::move(label),
                                   below(centred(112, 280, 30), page.items.size(), 8),
                                   std::move(act)));
        };
        Visit& visit = screen_.visit();
        add("RESUME", [this] { back(); });
        if (is_alone_in_match()) {
            add("RESTART", then([&visit] { visit.start_over(true); }));
            add("LOBBY", then([&visit] { visit.start_over(false); })).help =
                "Ends this match, to change your seat, the mode or the maze.";
        } else if (screen_.view() != VisitScreen::View::Lobby) {
            add("LOBBY", then([this] { screen_.show_lobby(true); })).help =
                "Take another seat, or set up the next match.";
        }
        if (!visit.destination().is_ours || visit.is_hosted()) {
            add("OTHER ROOMS", then([&visit] { visit.send(request::Leave{}); })).help =
                "Leaves this room for the server's list of rooms.";
        }
        // All but RESUME so far need the server to hear of it.
        for (std::size_t i = 1; i < page.items.size(); ++i) {
            page.items[i].enabled = visit.state() == SessionState::Connected;
        }
        add("HIGH SCORES", [this, &visit] { open_scores(app_, &visit); });
        add("SETTINGS", [this] { open_settings(app_); });
        add("LEAVE", [this] { screen_.leave(); }).help =
            visit.is_hosted() ? "Your server keeps running for the others." : "";
        return page;
    }

private:
    [[nodiscard]] bool is_alone_in_match() const {
        const auto& room = screen_.visit().lobby().room;
        return room && room->phase == RoomPhase::Playing && room->members.size() == 1;
    }

    /// Closes the menu first.
    std::function<void()> then(std::function<void()> act) {
        return [this, act = std::move(act)] {
            app_.close();
            act();
        };
    }

    void back() override {
        screen_.visit().stick = {};
        if (paused_it_) screen_.visit().send(request::SetPause{false});
        app_.close();
    }

    void decorate(Canvas& canvas) override {
        const auto rows = static_cast<float>(page().items.size());
        canvas.panel(centred(56, 320, 68 + 38 * rows), ink::night);
        canvas.text(paused_it_ ? "PAUSED" : "MENU", {page_middle, 85},
                    arcade(24, ink::yellow, Align::Centre));
    }

    VisitScreen& screen_;
    bool paused_it_ = false;
    bool was_paused_ = false;
};

class MemberMenu final : public Menu {
public:
    MemberMenu(App& app, Visit& visit, PlayerId id) : Menu(app), visit_(visit), id_(id) {}

    void update() override {
        if (member() == nullptr || !visit_.owns_room()) app_.close();
    }

    Page page() override {
        Page page;
        if (const Member* found = member()) {
            const auto adjust = [this, handicap = found->handicap](int step) {
                visit_.send(request::SetHandicap{
                    id_, std::clamp(handicap + step, -max_handicap, max_handicap)});
            };
            page.add(
                    choice("Speed", handicap_title(found->handicap), centred(200, 300, 28), adjust))
                .help = "Slow the strongest player or speed up a beginner. Everyone sees it.";
            Item& remove = page.add(button("REMOVE", centred(244, 300, 30), [this] {
                visit_.send(request::Remove{id_});
                back();
            }));
            remove.help = "They cannot come back to this room.";
            remove.enabled = found != visit_.lobby().me();
        }
        page.add(button("BACK", centred(284, 300, 30), [this] { back(); }));
        return page;
    }

private:
    [[nodiscard]] const Member* member() const {
        const auto& room = visit_.lobby().room;
        if (!room) return nullptr;
        const auto found = std::ranges::find(room->members, id_, &Member::id);
        return found == room->members.end() ? nullptr : &*found;
    }

    void decorate(Canvas& canvas) override {
        canvas.panel(centred(136, 340, 198));
        const Member* found = member();
        if (found == nullptr) return;
        draw_role(canvas, {190, 168}, 26, found->seat);
        canvas.text(found->name, {214, 168}, plain(20, colour_of(canvas, found->seat)), 260);
    }

    Visit& visit_;
    PlayerId id_;
};

}  // namespace

void open_room_menu(App& app, VisitScreen& screen) {
    app.open<RoomMenu>(screen);
}

void open_member_menu(App& app, Visit& visit, PlayerId member) {
    app.open<MemberMenu>(visit, member);
}

}  // namespace pacman::client
