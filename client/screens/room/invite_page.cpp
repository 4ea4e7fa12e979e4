#include "client/screens/room/invite_page.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/screens/app/dialog.hpp"
#include "client/screens/room/qr_art.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/words.hpp"
#include "common/qr/qr_code.hpp"

namespace pacman::client {
namespace {

using Access = OutsideAccess::State;

constexpr std::chrono::seconds time_to_show_copied{3};
constexpr float smallest_qr_code = 140;
constexpr float room_code_height = 48;
constexpr TextStyle link_style{Face::Plain, 13, ink::cyan, Align::Centre};

class InvitePage final : public Menu {
public:
    InvitePage(App& app, ServerScreen& screen)
        : Menu(app), screen_(screen), last_view_(screen.view()) {
        read_invitation();
    }

    /// It gives way to a match that starts.
    void update() override {
        const ServerScreen::View view = screen_.view();
        const bool has_started =
            std::exchange(last_view_, view) != view && view == ServerScreen::View::Match;
        if (!read_invitation() || has_started) app_.close(*this);
    }

    Page page() override {
        Page page{.focus = "COPY"};
        const bool is_upright = app_.fit().is_upright();
        Rect room = add_heading(page, "INVITE", is_upright ? Vec2{480, 800} : Vec2{780, 420});
        page.title = joined({"INVITE", status(), link_, room_.code}, ". ");
        const std::vector<Item> more = more_buttons();
        const float buttons_height = height_of_rows(more.empty() ? 1 : 2);
        const float spare = room.height - buttons_height - text_height(room.width) - 2 * gap;
        const Rect picture =
            is_upright ? cut_top(room, std::max(std::min(spare, room.width), smallest_qr_code))
                       : cut_left(room, std::min(room.height, room.width * 0.42F));
        page.draw(picture, [this](Canvas& canvas, Rect box) {
            if (qr_code_) draw_qr_code(canvas, box, *qr_code_);
        });
        Rect buttons = cut_bottom(room, buttons_height);
        add_text(page, room);
        add_row(page, cut_top(buttons, touch_target), send_buttons());
        add_row(page, buttons, more);
        return page;
    }

private:
    /// False once we are in no room.
    bool read_invitation() {
        std::optional<Invitation> invitation = screen_.connection().invitation();
        if (!invitation) return false;
        room_ = screen_.lobby().room->invitation;
        lacks_page_ = screen_.lobby().welcome->lacks_page;
        if (screen_.is_hosted()) access_ = app_.hosting->outside_access();
        if (shows_outside_link()) invitation->url = {access_.address};
        server_ = invitation->url.server;
        if (const std::string link = to_string(*invitation); link != link_) {
            link_ = link;
            qr_code_ = QrCode::encode(link);
            copied_until_ = {};
        }
        return true;
    }

    [[nodiscard]] bool shows_outside_link() const {
        return access_.state == Access::Open && !prefers_home_link_;
    }

    [[nodiscard]] const char* who_can_join() const {
        const bool has_page = screen_.is_hosted() ? app_.hosting->serves_browsers() : !lacks_page_;
        if (shows_outside_link()) {
            return has_page ? "This link works from anywhere while your game runs."
                            : "Friends anywhere can paste this link into Join.";
        }
        if (is_this_machine(server_)) {
            return "This link works only on this computer, since the server is on no network.";
        }
        if (!has_page) {
            return screen_.is_hosted()
                       ? "Friends on your network find this game under Join."
                       : "This server has no browser client. Friends can paste the link into Join.";
        }
        if (screen_.is_hosted()) return "Friends on your network can scan this or open the link.";
        return room_.is_private ? "This room is private. Friends can scan this or open the link."
                                : "Friends can scan this or open the link. The room is public.";
    }

    [[nodiscard]] std::string status() const {
        if (access_.state == Access::Asking) return "Asking your router to let friends in.";
        if (access_.state == Access::Failed) {
            return fmt::format("{} {} This link works only on your network.", access_.problem,
                               access_.advice);
        }
        const bool has_password = screen_.connection().server_has_password();
        return joined({who_can_join(), has_password ? "Tell them the password too." : ""}, " ");
    }

    [[nodiscard]] TextStyle status_style() const {
        const Colour usual = shows_outside_link() ? ink::green : ink::text;
        return plain(14, access_.state == Access::Failed ? ink::pink : usual, Align::Centre);
    }

    /// Of the panel that add_text() fills.
    [[nodiscard]] float text_height(float width) const {
        width -= 2 * (gap + item_padding);
        Canvas canvas = app_.canvas();
        return canvas.height_of(status(), width, status_style()) +
               canvas.height_of(link_, width, link_style) + 6 * gap + 1 +
               (room_.code.empty() ? 0 : room_code_height);
    }

    void add_text(Page& page, Rect box) {
        const Rect inside = page.add_panel(box);
        List list(page, centred(inside, inside.width, text_height(box.width) - 2 * gap));
        list.add_paragraph(app_.canvas(), status(), status_style());
        if (access_.state == Access::Asking) {
            return list.draw(list.row(touch_target), draw_waiting);
        }
        list.add_paragraph(app_.canvas(), link_, link_style);
        if (room_.code.empty()) return;
        Rect code = list.row(room_code_height);
        list.draw(cut_top(code, 18, 0), paint_line("Or type this code into Join on this server",
                                                   plain(12, ink::faint, Align::Centre)));
        // The arcade face's 4 and Y look alike.
        list.draw(code, paint_line(room_.code, plain(26, ink::yellow, Align::Centre)));
    }

    static void add_row(Page& page, Rect box, const std::vector<Item>& items) {
        for (std::size_t i = 0; i < items.size(); ++i) {
            Item& item = page.add(items[i]);
            item.box = column_of(box, i, items.size());
            item.in_grid = true;
        }
    }

    [[nodiscard]] std::vector<Item> send_buttons() {
        std::vector items{
            button(app_.now() < copied_until_ ? "COPIED" : "COPY LINK", {}, [this] { copy(); })};
        items[0].id = "COPY";
        items[0].help = "Copies the link, to send in a message.";
        if (app_.backend().can_share())
            items.push_back(button("SHARE", {}, [this] { app_.backend().share_link(link_); }));
        return items;
    }

    [[nodiscard]] std::vector<Item> more_buttons() {
        std::vector<Item> items;
        if (screen_.is_hosted()) {
            items.push_back(router_button());
            items.back().id = "Router";
        } else if (!room_.is_private) {
            items.push_back(
                key_button("Make a private room", {}, [this] { screen_.make_private_room(); }));
            items.back().help = "Leaves this room for a new one that only those invited can enter.";
        }
        if ((screen_.owns_room() || screen_.is_party()) && !room_.code.empty()) {
            items.push_back(key_button("New invitation", {}, [this] { ask_to_renew(); }));
            items.back().help = "Makes a new link and code, and ends the old ones.";
        }
        return items;
    }

    [[nodiscard]] Item router_button() {
        if (access_.state == Access::Open) {
            return key_button(prefers_home_link_ ? "Show the link for friends elsewhere"
                                                 : "Show the link for your network",
                              {}, [this] { prefers_home_link_ = !prefers_home_link_; });
        }
        Item item = key_button(
            access_.state == Access::Failed ? "Ask the router again" : "Invite friends elsewhere",
            {}, [this] { app_.hosting->invite_friends_elsewhere(); });
        item.help = "Asks your router to let invited friends in from the internet.";
        item.enabled = access_.state != Access::Asking;
        return item;
    }

    void copy() {
        if (app_.backend().copy_text(link_)) {
            copied_until_ = app_.now() + time_to_show_copied;
        } else {
            app_.toast("The link could not be copied. Friends can scan the QR code instead.");
        }
    }

    void ask_to_renew() {
        ask_to_confirm(app_, "NEW INVITATION?",
                       "The old link and code will stop working. Everyone who is here stays.",
                       "KEEP OLD",
                       {"MAKE NEW", [this] { screen_.send(request::NewInvitation{}); }});
    }

    ServerScreen& screen_;
    ServerScreen::View last_view_;
    RoomInvitation room_;
    OutsideAccess access_;
    bool lacks_page_ = false;
    /// Many routers do not let their own network in by the outside address.
    bool prefers_home_link_ = false;
    HostPort server_;
    std::string link_;
    std::optional<QrCode> qr_code_;
    Time copied_until_;
};

}  // namespace

void open_invite(App& app, ServerScreen& screen) {
    app.open<InvitePage>(screen);
}

}  // namespace pacman::client
