// The code to scan, beside the game that is chosen and who has joined.

#include <algorithm>

#include <fmt/core.h>

#include "client/screens/party/party.hpp"
#include "client/screens/party/party_page.hpp"
#include "client/screens/room/game_text.hpp"
#include "client/screens/room/room_text.hpp"
#include "client/screens/ui/widgets.hpp"
#include "client/view/maze_preview.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr float large_code_width = 272;
constexpr float game_height = 106;
constexpr float preview_width = 96;
constexpr float tallest_guest = 44;
constexpr std::size_t guests_in_one_column = 4;
constexpr std::size_t most_guests_shown = 10;

const char* state_of(const Member& guest) {
    if (!guest.connected) return "away";
    if (!guest.seat) return guest.sits_out ? "sits out" : "watching";
    return "";
}

void draw_guest(Canvas& canvas, Rect box, const Member& guest, bool is_wide) {
    const Colour colour = faded(colour_of(canvas, guest.seat), guest.connected ? 1 : 0.5F);
    const bool is_ready = guest.connected && guest.seat && guest.ready;
    canvas.panel(box, mixed(ink::panel, colour, 0.1F), is_ready ? ink::green : ink::edge);
    box = inset(box, gap, 0);
    const float figure = is_wide ? 26 : 16;
    draw_role(canvas, cut_left(box, figure).centre(), figure, guest.seat);
    if (is_ready) {
        draw_tick_mark(canvas, cut_right(box, 18, 2).centre());
    } else if (is_wide) {
        cut_right(box, canvas.text(state_of(guest), box, plain(12, ink::faint, Align::Right)));
    }
    draw_fitted_line(canvas, box, guest.name, plain(is_wide ? 22 : 16, colour));
}

void draw_guests(Canvas& canvas, Rect box, const std::vector<Member>& guests) {
    const std::size_t columns = guests.size() > guests_in_one_column ? 2 : 1;
    const std::vector<Rect> cells =
        grid_cells(box, std::min(guests.size(), most_guests_shown), columns, tallest_guest);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i + 1 == cells.size() && cells.size() < guests.size()) {
            canvas.text(fmt::format("and {} more", guests.size() - i), cells[i],
                        plain(14, ink::faint, Align::Centre));
        } else {
            draw_guest(canvas, cells[i], guests[i], columns == 1);
        }
    }
}

class PartyLobbyPage final : public PartyPage {
public:
    using PartyPage::PartyPage;

private:
    void draw_stage(Canvas& canvas, Rect stage) override {
        join_code_.draw_large(canvas, cut_left(stage, large_code_width, 3 * gap));
        const Rect foot = cut_bottom(stage, 18, 0);
        if (awaits_sound() || room().members.empty()) {
            draw_hint(canvas, foot, Align::Centre);
        } else if (draw_chat(canvas, foot, screen_.chat(), app_.now()).height == foot.height) {
            canvas.text(fmt::format("{} chooses the game", owner_name(room())), foot,
                        plain(12, ink::faint, Align::Centre));
        }
        room().members.empty() ? draw_welcome(canvas, stage) : draw_party(canvas, stage);
    }

    void draw_welcome(Canvas& canvas, Rect box) const {
        canvas.text("PAC-MAN", cut_top(box, 36), arcade(32, ink::yellow, Align::Centre));
        canvas.paragraph("Your phone is your controller.\nThe first to join chooses the game.",
                         cut_bottom(box, 42), plain(14, ink::text, Align::Centre));
        app_.sample_of(mode_of(room().settings.rules)).draw(canvas, canvas.pixels(box), app_.now());
    }

    void draw_party(Canvas& canvas, Rect box) {
        const Rules& rules = room().settings.rules;
        const ModeInfo& info = mode_of(rules).info();
        Rect game = cut_top(box, game_height);
        const Rect picture = cut_left(game, preview_width, 2 * gap);
        if (lobby().preview)
            preview_.draw(canvas.painter(), canvas.pixels(picture), lobby().preview, rules);
        canvas.text(info.title, cut_top(game, 28, 0), arcade(24, ink::yellow));
        draw_fitted_line(canvas, cut_top(game, 20, 0), maze_title(lobby()), plain(16, ink::cyan));
        const char* fog = "This screen shows what the ghosts see. Pac-Man, hide your phone!";
        canvas.paragraph(info.has_fog && rules.fog ? fog : info.rules.front(), game, plain(14));
        const Rect status = cut_bottom(box, 34, 2);
        if (lobby().starts_at) {
            canvas.text(start_status(lobby(), app_.now()), status,
                        arcade(24, ink::green, Align::Centre));
        } else {
            draw_fitted_line(canvas, status, start_status(lobby(), app_.now()),
                             plain(18, ink::cyan, Align::Centre));
        }
        draw_guests(canvas, box, room().members);
    }

    [[nodiscard]] std::string summary() const override {
        if (room().members.empty()) return "Nobody has joined yet";
        return joined({mode_title(room().settings.rules.mode), member_list(room()),
                       start_status(lobby(), app_.now())},
                      ". ");
    }

    MazePreview preview_;
};

}  // namespace

std::unique_ptr<Screen> party_lobby_page(App& app, ServerScreen& screen) {
    return std::make_unique<PartyLobbyPage>(app, screen);
}

}  // namespace pacman::client
