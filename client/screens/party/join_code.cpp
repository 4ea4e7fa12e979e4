#include "client/screens/party/join_code.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/screens/room/qr_art.hpp"
#include "client/screens/room/room_text.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr const char* cannot_join_heading = "Phones cannot join";

/// The cause and the remedy, or nothing if a phone can join by that URL.
std::string joining_problem(const App& app, const ServerScreen& screen, const ServerUrl& url) {
    const notice::RoomState& room = *screen.lobby().room;
    if (screen.connection().is<connection::Reconnecting>())
        return "The server does not answer. This screen keeps trying.";
    if (screen.is_hosted() && !app.hosting->serves_browsers()) {
        const std::string& cause = app.hosting->browser_problem();
        return fmt::format("{} Friends who have the game can use Join.",
                           cause.empty() ? "This server was told to serve no browsers." : cause);
    }
    if (screen.lobby().welcome->lacks_page)
        return "This server has no browser client. Friends who have the game can use Join.";
    if (is_this_machine(url.server)) {
        return "Only this computer can reach the server. Connect it to your network, and start the "
               "server again.";
    }
    if (room.settings.locked)
        return fmt::format("The room is locked. {} can open it.", owner_name(room));
    return room.members.size() >= max_room_members ? "The room is full." : "";
}

/// What is least to type into a browser.
std::string short_address(const ServerUrl& url) {
    std::string text = to_string(url);
    if (!url.is_https) text.erase(0, std::string_view("http://").size());
    if (text.ends_with('/')) text.pop_back();
    return text;
}

}  // namespace

void JoinCode::update(const App& app, const ServerScreen& screen) {
    const std::optional<Invitation> invitation = screen.connection().invitation();
    if (!invitation) {
        problem_ = "This server's address makes no link.";
        return;
    }
    problem_ = joining_problem(app, screen, invitation->url);
    has_password_ = screen.connection().server_has_password();
    is_on_lan_ = screen.is_hosted();
    room_code_ = screen.lobby().room->invitation.code;
    if (const std::string link = to_string(*invitation); link != link_) {
        link_ = link;
        qr_code_ = QrCode::encode(link);
        address_ = short_address(invitation->url);
    }
}

void JoinCode::draw_large(Canvas& canvas, Rect box) const {
    if (!problem_.empty()) {
        canvas.panel(box, ink::panel, ink::pink);
        const TextStyle style = plain(14, ink::text, Align::Centre);
        box = inset(box, 2 * gap);
        box = centred(box, box.width, canvas.height_of(problem_, box.width, style) + 40);
        canvas.text(cannot_join_heading, cut_top(box, 32), plain(20, ink::pink, Align::Centre));
        return canvas.paragraph(problem_, box, style);
    }
    const std::string caption = joined({is_on_lan_ ? "Use the same Wi-Fi as this computer." : "",
                                        has_password_ ? "Ask the host for the password." : "",
                                        fmt::format("Or open {}/#{}", address_, room_code_)},
                                       "\n");
    const TextStyle style = plain(12, ink::text, Align::Centre);
    const float height = std::min(canvas.height_of(caption, box.width, style), box.height / 3);
    box = centred(box, box.width, box.width + 24 + height + 2 * gap);
    canvas.text("SCAN TO PLAY", cut_top(box, 24), arcade(16, ink::yellow, Align::Centre));
    canvas.paragraph(caption, cut_bottom(box, height), style);
    if (qr_code_) draw_qr_code(canvas, box, *qr_code_);
}

Rect JoinCode::draw_small(Canvas& canvas, Rect box) const {
    if (!problem_.empty()) {
        canvas.paragraph(cannot_join_heading, cut_bottom(box, 36),
                         plain(12, ink::pink, Align::Centre));
    } else if (qr_code_) {
        draw_qr_code(canvas, cut_bottom(box, box.width, 0), *qr_code_);
        canvas.text("Scan to join", cut_bottom(box, 18), plain(12, ink::faint, Align::Centre));
    }
    return box;
}

std::string JoinCode::description() const {
    return problem_.empty() ? link_ : fmt::format("{}. {}", cannot_join_heading, problem_);
}

}  // namespace pacman::client
