// What the host can do at the party screen itself. The rules are chosen on the owner's phone.

#include <utility>

#include "client/screens/menus/menus.hpp"
#include "client/screens/party/party.hpp"
#include "client/screens/room/invite_page.hpp"
#include "client/screens/room/maze_picker.hpp"

namespace pacman::client {
namespace {

class GuestsMenu final : public Menu {
public:
    GuestsMenu(App& app, ServerScreen& screen) : Menu(app), screen_(screen) {}

    void update() override {
        if (guests().empty()) app_.close(*this);
    }

    Page page() override {
        Page page;
        List list(page, add_card(page, "GUESTS", {380, height_of_rows(4)}), gap);
        if (const std::vector<PlayerId> ids = guests(); !ids.empty()) {
            const notice::RoomState& room = *screen_.lobby().room;
            const Member& guest = *find_member(room, cycled(ids, chosen_, 0));
            list.add(choice("Guest", guest.name, list.row(), [this, ids, id = guest.id](int step) {
                chosen_ = cycled(ids, id, step);
            }));
            Item& promote = add_request(list, "MAKE OWNER", request::MakeOwner{guest.id});
            promote.help = "They choose the game and start it.";
            promote.enabled = guest.id != room.owner && guest.local == 0 && guest.connected;
            add_request(list, "REMOVE", request::Remove{guest.id}).help =
                "They cannot come back to this room.";
        }
        list.add(button("BACK", list.row(), [this] { back(); }));
        return page;
    }

private:
    Item& add_request(List& list, std::string label, const Request& request) {
        return list.add(button(std::move(label), list.row(),
                               closing([this, request] { screen_.send(request); })));
    }

    [[nodiscard]] std::vector<PlayerId> guests() const {
        std::vector<PlayerId> ids;
        if (!screen_.lobby().room) return ids;
        for (const Member& member : screen_.lobby().room->members) ids.push_back(member.id);
        return ids;
    }

    ServerScreen& screen_;
    PlayerId chosen_{};
};

class PartyMenu final : public Menu {
public:
    PartyMenu(App& app, ServerScreen& screen) : Menu(app), screen_(screen) {}

    Page page() override {
        std::vector<Item> items;
        add_button(items, "BACK", "", [this] { back(); });
        if (app_.backend().can_fill_screen()) {
            add_button(items, app_.settings.full_screen ? "WINDOW" : "FULL SCREEN", "",
                       closing([this] { app_.settings.full_screen = !app_.settings.full_screen; }));
        }
        add_button(items, "INVITE", "Copies or replaces the link, or invites friends elsewhere.",
                   [this] { open_invite(app_, screen_); });
        add_button(items, "MAZE", "Chooses the maze of the next match.",
                   closing([this] { open_room_mazes(app_, screen_); }));
        add_button(items, "GUESTS", "Changes who chooses the game, or removes someone.",
                   [this] { app_.open<GuestsMenu>(screen_); });
        items.back().enabled = screen_.lobby().room && !screen_.lobby().room->members.empty();
        add_button(items, "SETTINGS", "", [this] { open_settings(app_); });
        add_button(items, "LEAVE", "Any guests play on without this screen.", [this] { leave(); });
        Page page;
        List list(page, add_card(page, "PARTY", {290, height_of_rows(items.size())}), gap);
        list.add_grid(std::move(items), 1);
        return page;
    }

private:
    /// A server that nobody is on stops, so that the next party finds the network afresh.
    void leave() {
        screen_.leave();
        if (screen_.is_hosted() && app_.guests() == 0) app_.hosting.reset();
    }

    ServerScreen& screen_;
};

}  // namespace

void open_party_menu(App& app, ServerScreen& screen) {
    app.open<PartyMenu>(screen);
}

}  // namespace pacman::client
