// What can be done about one member of a room.

#include <algorithm>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/room/game_text.hpp"
#include "client/screens/room/local_text.hpp"
#include "client/screens/room/name_page.hpp"
#include "client/screens/room/pages.hpp"
#include "client/screens/room/room_widgets.hpp"

namespace pacman::client {
namespace {

/// Gives a player the next controller on which something is pressed.
class ControllerPrompt final : public Menu {
public:
    ControllerPrompt(App& app, LocalPlayers& players, const Member& member)
        : Menu(app), players_(players), local_(member.local), name_(member.name) {}

    Page page() override {
        Page page{.hint = "Whoever has it now gets theirs in exchange."};
        Rect room = add_card(page, "CONTROLLER", {340, 70 + touch_target});
        page.add(button("CANCEL", cut_bottom(room, touch_target), [this] { back(); }));
        page.draw(room, paint_paragraph(
                            fmt::format("Press a direction on the keys or the gamepad for {}.",
                                        isolated(name_)),
                            plain(14, ink::text, Align::Centre)));
        return page;
    }

    void handle(const UiEvent& event) override {
        const std::optional<Controller> from = event.controller();
        const auto action = event.in_key_set ? event.in_key_set->action : event.action;
        if (!from || command_of(action) == Command::None) return Menu::handle(event);
        if (event.released || event.repeated) return;
        players_.give(local_, *from);
        app_.play(Sound::MenuSelect);
        back();
    }

private:
    LocalPlayers& players_;
    LocalIndex local_;
    std::string name_;
};

class MemberMenu final : public Menu {
public:
    MemberMenu(App& app, ServerScreen& screen, PlayerId id) : Menu(app), screen_(screen), id_(id) {}

    void update() override {
        if (member() == nullptr) app_.close(*this);
    }

    Page page() override {
        std::vector<Item> items;
        const Member* found = member();
        if (found != nullptr && screen_.lobby().is_local(*found)) {
            add_local_items(items, *found);
        } else if (found != nullptr) {
            const bool is_muted = screen_.connection().is_muted(id_);
            items.push_back(
                button(is_muted ? "UNMUTE" : "MUTE", {}, [this, is_muted, name = found->name] {
                    screen_.connection().set_muted(id_, !is_muted);
                    app_.muted_names.erase(name);
                    if (!is_muted) app_.muted_names.insert(name);
                    back();
                }));
            items.back().help = "Muting hides their chat and signals from you. They are not told.";
        }
        if (found != nullptr && screen_.owns_room()) add_owner_items(items, *found);
        items.push_back(button("BACK", {}, [this] { back(); }));

        Page page{.title = found != nullptr ? found->name : ""};
        const Paint title = [this](Canvas& canvas, Rect box) { draw_name(canvas, box); };
        List list(page, add_card(page, title, {320, height_of_rows(items.size())}), gap);
        list.add_grid(std::move(items), 1);
        return page;
    }

private:
    void add_local_items(std::vector<Item>& items, const Member& member) {
        LocalPlayers& players = screen_.players();
        if (!players.expects_more()) return;
        const auto add = [&](const char* label, std::string help, std::function<void()> act) {
            add_button(items, label, std::move(help), closing(std::move(act)));
        };
        const LocalIndex local = member.local;
        if (screen_.lobby().room->phase != RoomPhase::Playing)
            add("RENAME", "", [this, local] { open_rename(app_, screen_, local); });
        add("CONTROLLER", fmt::format("Now: {}.", controller_title(app_, players, local)),
            [this, &players, member] { app_.open<ControllerPrompt>(players, member); });
        if (local > 0) {
            add("LEAVE", "The others at this screen stay.",
                [&players, local] { players.remove(local); });
        } else if (member.seat && players.are_several()) {
            add("SIT OUT", "Gives up the seat. The others at this screen play on.",
                [this] { screen_.send(request::TakeSeat{}); });
        }
    }

    void add_owner_items(std::vector<Item>& items, const Member& member) {
        const auto adjust = [this, handicap = member.handicap](int step) {
            screen_.send(request::SetHandicap{
                id_, std::clamp(handicap + step, -max_handicap, max_handicap)});
        };
        items.push_back(choice("Speed", handicap_title(member.handicap), {}, adjust));
        items.back().help = "Slow the strongest player or speed up a beginner. Everyone sees it.";
        if (screen_.lobby().is_local(member)) return;
        const auto add = [&](const char* label, const char* help, const Request& request) {
            add_button(items, label, help, closing([this, request] { screen_.send(request); }));
        };
        // Whoever hosts the server always owns the room.
        if (!screen_.lobby().me()->is_host && member.local == 0) {
            add("MAKE OWNER", "They choose the game and start it, in your place.",
                request::MakeOwner{id_});
        }
        const bool takes_others =
            std::ranges::count(screen_.lobby().room->members, member.id, &Member::client) > 1;
        add("REMOVE",
            takes_others ? "Everyone at their screen goes too, and cannot come back to this room."
                         : "They cannot come back to this room.",
            request::Remove{id_});
    }

    [[nodiscard]] const Member* member() const {
        const auto& room = screen_.lobby().room;
        return room ? find_member(*room, id_) : nullptr;
    }

    void draw_name(Canvas& canvas, Rect box) const {
        const Member* found = member();
        if (found == nullptr) return;
        draw_role(canvas, cut_left(box, touch_target, 0).centre(), 26, found->seat);
        canvas.text(found->name, box, plain(20, colour_of(canvas, found->seat)));
    }

    ServerScreen& screen_;
    PlayerId id_;
};

}  // namespace

void open_member_menu(App& app, ServerScreen& screen, PlayerId member) {
    app.open<MemberMenu>(screen, member);
}

}  // namespace pacman::client
