#include <fmt/core.h>

#include "client/screens/app/dialog.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/menus/mode_cards.hpp"
#include "client/screens/room/name_page.hpp"
#include "client/screens/room/server_screen.hpp"
#include "common/base/error.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

class HostScreen final : public Menu {
public:
    using Menu::Menu;

    Page page() override {
        Page page{.focus = "START"};
        app_.hosting && !hosts_elsewhere_ ? add_running(page) : add_new(page);
        return page;
    }

private:
    /// A server to make a private room on, or nothing for this computer.
    using Place = std::optional<HostPort>;

    [[nodiscard]] std::vector<Place> places() const {
        std::vector<Place> all;
        if (app_.backend().can_host() && !app_.hosting) all.emplace_back();
        for (const HostPort& server : app_.recent_servers()) all.emplace_back(server);
        return all;
    }

    [[nodiscard]] Place place() const { return cycled(places(), place_, 0); }

    void add_new(Page& page) {
        const bool is_upright = app_.fit().is_upright();
        Rect room = add_heading(page, "HOST", is_upright ? Vec2{520, 800} : Vec2{860, 480});
        Rect rows = cut_bottom(room, height_of_rows(is_upright ? 4 : 2));
        add_mode_cards(app_, page, room, mode_, [this](const Mode& mode) {
            mode_ = mode.info().name;
            // Under a finger the card keeps the focus, so that its aim shows at the foot.
            if (app_.device() != Device::Touch) form_.focus("START");
        });
        add_where(page, cut_top(rows, touch_target));
        add_details(
            page, is_upright ? cut_top(rows, height_of_rows(2)) : cut_left(rows, rows.width - 130),
            is_upright);
        page.add(button("START", rows, [this] { start(); })).help =
            "Opens the lobby, where you can invite friends and choose the maze.";
    }

    void add_where(Page& page, Rect box) {
        const Place at = place();
        page.add_panel(box);
        Item& where =
            page.add(choice("Where", at ? to_string(*at) : "On this computer", box,
                            [this](int step) { place_ = cycled(places(), place(), step); }));
        where.enabled = !app_.backend().is_page();
        where.help = "On this computer, or on a server that you have joined before.";
    }

    void add_details(Page& page, Rect box, bool is_stacked) {
        if (place()) {
            return page.draw(inset(box, 2 * gap, 0),
                             paint_paragraph("You get a private room on that server, with a "
                                             "link for your friends.",
                                             plain(14, ink::faint, Align::Centre)));
        }
        const auto add = [&](const char* label, TextBox& text, std::size_t index) -> Item& {
            const Rect at = is_stacked ? cut_top(box, touch_target) : column_of(box, index, 2);
            Item& item = page.add(field(is_stacked ? label : "", text, at, [this] { start(); }));
            item.id = label;
            return item;
        };
        Item& name = add("Name", name_, 0);
        name.value = has_chosen_name(app_) ? usual_name() : "The game's name";
        name.help = "The name that friends see in their list of games.";
        Item& password = add("Password", password_, 1);
        password.value = "No password";
        password.help = "A password that friends must type to come in.";
    }

    void add_running(Page& page) {
        const bool has_other_place = !places().empty();
        const float buttons_height = height_of_rows(has_other_place ? 3 : 2);
        Rect room = add_heading(page, "HOST", {420, 340});
        Rect buttons = cut_bottom(room, buttons_height);
        page.draw(page.add_panel(room),
                  paint_paragraph(fmt::format("Your server is running, with {}.",
                                              counted(app_.guests(), "player")),
                                  plain(16, ink::text, Align::Centre)));
        page.add(button("REJOIN", cut_top(buttons, touch_target), [this] { enter({}); }));
        page.add(button("STOP SERVER", cut_top(buttons, touch_target), [this] { stop(); }));
        if (!has_other_place) return;
        page.add(button("HOST ELSEWHERE", buttons, [this] { hosts_elsewhere_ = true; })).help =
            "Makes a private room on a server that you have joined before.";
    }

    [[nodiscard]] std::string usual_name() const {
        return fmt::format("{}'s game", app_.player_name());
    }

    void start() {
        with_chosen_name(app_, [this] {
            if (!place()) return start_here();
            app_.close(*this);
            join_server(app_, {.server = place(), .join = private_room_of(app_), .mode = mode_});
        });
    }

    void start_here() {
        try {
            app_.hosting = app_.backend().host(name_.text().empty() ? usual_name() : name_.text(),
                                               password_.text());
        } catch (const UserError& error) {
            return show_failure(app_, "CANNOT HOST", error.what());
        }
        if (const std::uint16_t port = app_.hosting->own_address().port; port != default_port) {
            app_.toast(fmt::format("UDP port {} is in use, so your game is on port {}.",
                                   default_port, port));
        }
        enter(mode_);
    }

    void enter(const std::string& mode) {
        app_.close(*this);
        join_server(app_, {.server = app_.hosting->own_address(), .mode = mode});
    }

    void stop() {
        if (app_.guests() == 0) return app_.hosting.reset();
        ask_to_confirm(app_, "STOP SERVER?",
                       fmt::format("That ends the game for {}.", counted(app_.guests(), "player")),
                       "KEEP IT", {"STOP", [this] { app_.hosting.reset(); }});
    }

    Place place_;
    bool hosts_elsewhere_ = false;  ///< Although our own server is running.
    std::string mode_{all_modes().front()->info().name};
    TextBox name_{max_title_characters};
    /// At up to four bytes a letter, this many always fit.
    TextBox password_{max_password_bytes / 4, "", true};
};

}  // namespace

void open_host(App& app) {
    app.open<HostScreen>();
}

}  // namespace pacman::client
