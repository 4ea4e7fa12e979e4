#include <fmt/core.h>

#include "client/screens/app/dialog.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/room/joining.hpp"
#include "client/screens/room/room_widgets.hpp"
#include "client/screens/room/server_screen.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/error.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

/// Room for a link in the middle of a message.
constexpr std::size_t longest_paste = 1000;

void draw_server(Canvas& canvas, Rect box, const ListedServer& listed) {
    const std::optional<ServerStatus>& status = listed.status;
    const std::string address = to_string(listed.server);
    box = inset(box, item_padding, 0);
    const Rect side = cut_right(box, 76);
    if (!status) {
        draw_two_lines(canvas, box, address, plain(14, ink::faint), "Recent");
        canvas.text("no answer", side, plain(12, ink::faint, Align::Right));
        return;
    }
    draw_two_lines(canvas, box, status->name, plain(14),
                   joined({listed.on_lan ? "LAN" : "Recent", address,
                           status->needs_password ? "password" : ""},
                          " · "));
    const auto ping = std::chrono::ceil<std::chrono::milliseconds>(listed.ping);
    draw_two_lines(canvas, side, counted(status->players, "player"),
                   plain(12, ink::text, Align::Right), fmt::format("{} ms", ping.count()),
                   ping_colour(ping));
}

class JoinScreen final : public Menu {
public:
    explicit JoinScreen(App& app)
        : Menu(app), browser_(app.backend().browse(app.recent_servers())) {}

    void update() override {
        if (joins_first_found_) join_first_found();
    }

    /// Typing or pasting anywhere goes into the address.
    bool is_typing() override { return true; }

    void handle(const UiEvent& event) override {
        if (event.key || event.button) joins_first_found_ = false;
        if (!event.text.empty()) form_.focus("Address");
        if (event.key && event.command == Command::None) return;
        Menu::handle(event);
    }

    Page page() override {
        Page page;
        const std::optional<HostPort> own = app_.backend().page_server();
        Rect room = add_heading(page, "JOIN", own ? Vec2{520, 330} : Vec2{600, 720});
        Rect entry = cut_bottom(room, touch_target);
        List list(page, page.add_panel(room));
        add_rejoin_button(list);
        own ? add_page_server(list, *own) : add_servers(list);
        const Rect go = cut_right(entry, 96);
        Item& address = page.add(field("", address_, entry, [this] { join_typed(); }));
        address.id = "Address";
        address.value = own ? "A room's code or link" : "Link, address or code";
        page.add(button("JOIN", go, [this] { join_typed(); }));
        return page;
    }

private:
    [[nodiscard]] std::vector<ListedServer> servers() const {
        return browser_ ? browser_->servers() : std::vector<ListedServer>{};
    }

    /// A code does not say which server it is for.
    [[nodiscard]] std::optional<std::string> typed_code() const {
        return parse_room_code(address_.text());
    }

    void add_rejoin_button(List& list) {
        if (app_.last_room_link.empty() || !address_.text().empty()) return;
        list.add(button("BACK TO YOUR ROOM", list.row(), [this] { follow(app_.last_room_link); }))
            .is_aside = true;
    }

    void add_page_server(List& list, const HostPort& own) {
        const TextStyle style = plain(14, ink::text, Align::Centre);
        list.add_paragraph(app_.canvas(), fmt::format("Play with the others on {}.", own.host),
                           style);
        list.add(button("PUBLIC ROOMS", list.row(), [this, own] { join_server(app_, {own}); }));
        list.add_paragraph(app_.canvas(), "For a private room, type its code below.", style);
    }

    void add_servers(List& list) {
        const std::optional<std::string> code = typed_code();
        if (code) {
            list.add_paragraph(app_.canvas(),
                               servers().empty()
                                   ? "Type the server's address and a space before the code."
                                   : fmt::format("Choose the server that room {} is on.", *code),
                               plain(14, ink::cyan, Align::Centre));
        }
        for (const ListedServer& listed : servers()) {
            list.add(list_row(
                to_string(listed.server), list.row(),
                [listed](Canvas& canvas, Rect box) { draw_server(canvas, box, listed); },
                [this, server = listed.server] { join(server); }));
        }
        if (browser_ && servers().empty() && !code) add_advice(list);
    }

    void join(const HostPort& server) {
        joins_first_found_ = false;
        join_server(app_,
                    {.server = server, .join = join_request({.code = typed_code().value_or("")})});
    }

    void join_first_found() {
        const std::vector<ListedServer> found = servers();
        if (!found.empty() && found.front().on_lan) join(found.front().server);
    }

    void join_typed() {
        const bool is_empty = address_.text().empty();
        const std::optional<HostPort> own = app_.backend().page_server();
        if (own && (is_empty || typed_code())) return join(*own);
        // Enter may come sooner than the LAN's first answer.
        joins_first_found_ = is_empty;
        if (is_empty) return;
        if (typed_code()) {
            const std::vector<ListedServer> found = servers();
            if (found.size() == 1) return join(found.front().server);
            if (found.empty()) return app_.refuse("Type the server's address before the code.");
            return form_.focus(to_string(found.front().server));
        }
        if (own && address_.text().find_first_of(".:/") == std::string::npos) {
            return app_.refuse(room_code_advice);
        }
        follow(address_.text());
    }

    void follow(std::string_view link) {
        try {
            join_server(app_, destination_of_text(app_, link));
        } catch (const UserError& error) {
            app_.refuse(as_sentence(error.what()));
        }
    }

    void add_advice(List& list) {
        list.draw(list.row(56), draw_waiting);
        list.add_paragraph(app_.canvas(),
                           joins_first_found_ ? "Joining the first game that appears"
                                              : "Looking for games on your network",
                           plain(16, ink::text, Align::Centre));
        list.add_paragraph(
            app_.canvas(),
            fmt::format("Ask a friend to choose Host, and check that you are on the same network "
                        "and that their firewall lets UDP port {} through. Or paste the link "
                        "from their Invite page.",
                        default_port),
            plain(14, ink::faint, Align::Centre));
    }

    std::shared_ptr<ServerBrowser> browser_;
    TextBox address_{longest_paste};
    bool joins_first_found_ = false;
};

}  // namespace

void open_join(App& app) {
    try {
        app.open<JoinScreen>();
    } catch (const UserError& error) {
        show_failure(app, "CANNOT JOIN", error.what());
    }
}

}  // namespace pacman::client
