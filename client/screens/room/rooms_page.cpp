#include <fmt/core.h>

#include "client/screens/room/game_text.hpp"
#include "client/screens/room/joining.hpp"
#include "client/screens/room/pages.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

void draw_summary(Canvas& canvas, Rect box, const RoomSummary& room) {
    box = inset(box, item_padding, 0);
    const char* state = room.phase == RoomPhase::Playing ? "playing" : "waiting";
    draw_two_lines(canvas, cut_right(box, 70), mode_title(room.mode),
                   plain(13, ink::cyan, Align::Right), room.locked ? "locked" : state,
                   room.locked ? ink::red : ink::green);
    draw_two_lines(canvas, box, room.name, plain(14),
                   fmt::format("{}, {} free", counted(room.people, "player"),
                               counted(room.free_seats, "seat")));
}

class RoomsPage final : public Menu {
public:
    RoomsPage(App& app, ServerScreen& screen) : Menu(app), screen_(screen) {}

    Page page() override {
        Page page;
        Rect box = add_heading(page, "ROOMS");
        const Rect entries = cut_bottom(box, height_of_rows(app_.fit().is_upright() ? 3 : 2));
        List list(page, page.add_panel(box));
        if (const auto& welcome = screen_.lobby().welcome) list.add_caption(welcome->server_name);
        for (const RoomSummary& room : rooms()) {
            list.add(list_row(
                fmt::format("room {}", room.name), list.row(),
                [room](Canvas& canvas, Rect row) { draw_summary(canvas, row, room); },
                [this, name = room.name] { join(name); }));
        }
        if (rooms().empty()) {
            list.add_paragraph(app_.canvas(), "No room is open. Create one below.",
                               plain(14, ink::faint, Align::Centre));
        }
        add_entries(page, entries);
        return page;
    }

private:
    void add_entries(Page& page, Rect box) {
        Rect first = cut_top(box, touch_target);
        const Rect private_room = app_.fit().is_upright() ? cut_bottom(box, touch_target)
                                                          : cut_right(box, box.width * 0.4F);
        const Rect enter = cut_right(first, 112);
        Item& code = page.add(field("", code_, first, [this] { join_by_code(); }));
        code.id = "Code";
        code.value = "A private room's code";
        code.is_aside = true;
        page.add(button("JOIN", enter, [this] { join_by_code(); })).is_aside = true;

        const std::string default_name = fmt::format("{}'s room", app_.player_name());
        const auto create = [this, default_name] {
            join(name_.text().empty() ? default_name : name_.text());
        };
        const Rect go = cut_right(box, 112);
        Item& name = page.add(field("", name_, box, create));
        name.id = "New room";
        name.value = default_name;
        name.help = "The name of a new room that anyone can join.";
        page.add(button("CREATE", go, create));
        page.add(button("PRIVATE ROOM", private_room, [this] { screen_.make_private_room(); }))
            .help = "Makes a room that is in no list. Only those you invite can enter.";
    }

    void join_by_code() {
        if (const std::optional<std::string> code = parse_room_code(code_.text())) {
            return screen_.send(request::Join{.code = *code});
        }
        app_.refuse(room_code_advice);
    }

    [[nodiscard]] std::vector<RoomSummary> rooms() const {
        return screen_.lobby().rooms.value_or(notice::RoomList{}).rooms;
    }

    void join(const std::string& room) { screen_.send(request::Join{.room = room}); }

    void back() override { screen_.leave(); }

    ServerScreen& screen_;
    TextBox name_{max_title_characters};
    TextBox code_{max_title_characters};
};

}  // namespace

std::unique_ptr<Screen> rooms_page(App& app, ServerScreen& screen) {
    return std::make_unique<RoomsPage>(app, screen);
}

}  // namespace pacman::client
