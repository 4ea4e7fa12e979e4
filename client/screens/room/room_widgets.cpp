#include "client/screens/room/room_widgets.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "client/screens/room/game_text.hpp"
#include "client/screens/room/room_text.hpp"
#include "client/view/hud_art.hpp"
#include "client/view/mode_look.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

struct ScoreboardRow {
    /// A narrow one has no column of wins, and a lone player's none of pings either.
    ScoreboardRow(Rect box, const Lobby& lobby)
        : ping(lobby.has_room_to_itself() ? Rect{} : cut_right(box, 50)),
          wins(ping.width == 0 || box.width < 340 ? Rect{} : cut_right(box, 44)),
          score(cut_right(box, 88)),
          icon(cut_left(box, 20)),
          name(box) {}

    Rect ping, wins, score, icon, name;
};

void draw_scoreboard_row(Canvas& canvas, Rect box, const Scene& scene, const Lobby& lobby,
                         SeatId seat) {
    const std::vector<Member>& members = lobby.room->members;
    const auto holder = std::ranges::find(members, seat, &Member::seat);
    const Seat& state = scene.world.seats[seat];
    if (holder != members.end() && lobby.is_local(*holder))
        canvas.panel(inset(box, -gap, 1), faded(ink::edge, 0.5F), ink::transparent);
    ScoreboardRow row(box, lobby);
    draw_seat_icon(canvas.painter(), scene.world, seat, canvas.pixels(row.icon.centre()),
                   canvas.pixels(18));
    if (state.handicap != 0) {
        cut_right(row.name, canvas.text(handicap_title(state.handicap), row.name,
                                        plain(12, ink::pink, Align::Right)));
    }
    canvas.text(seat_label(lobby.match_names(), seat), row.name,
                plain(14, colour_of(canvas, seat)));
    canvas.text(std::to_string(state.score), row.score, arcade(16, ink::text, Align::Right));
    if (holder == members.end() || row.ping.width == 0) return;
    if (row.wins.width > 0)
        canvas.text(std::to_string(holder->wins), row.wins, plain(13, ink::text, Align::Right));
    canvas.text(ping_text(*holder), row.ping, plain(12, ping_colour(holder->ping), Align::Right));
}

}  // namespace

Colour colour_of(const Canvas& canvas, std::optional<SeatId> seat) {
    return seat ? seat_colour(*seat, canvas.appearance()) : ink::text;
}

Colour ping_colour(std::chrono::milliseconds ping) {
    using namespace std::chrono_literals;
    if (ping < 100ms) return ink::green;
    return ping < 200ms ? ink::yellow : ink::red;
}

void draw_role(Canvas& canvas, Vec2 centre, float size, std::optional<SeatId> seat) {
    if (seat) return canvas.seat(centre, size, *seat);
    draw_ghost(canvas.painter(), canvas.pixels(centre), canvas.pixels(size),
               {.mood = GhostMood::Eyes});
}

Paint paint_start_status(const Lobby& lobby, Time now, Align align) {
    return paint_line(start_status(lobby, now), lobby.starts_at ? arcade(16, ink::green, align)
                                                                : plain(14, ink::cyan, align));
}

void draw_scoreboard(Canvas& canvas, const Scene& scene, const Lobby& lobby) {
    auto seats = scoring_seats(scene.world);
    std::ranges::stable_sort(seats, std::greater{}, [&](SeatId seat) {
        return scene.game->mode->standing(scene.world, seat);
    });
    const std::vector<std::string> watching = spectator_names(*lobby.room);

    const auto rows = static_cast<float>(seats.size() + (watching.empty() ? 1 : 2));
    const float height = 26 * rows + 50;
    Rect box = inset(canvas.safe(), gap);
    // Below the match's touch buttons, if it fits there.
    if (box.height > height + touch_target) cut_top(box, touch_target, 0);
    box = centred(box, 480, height);
    canvas.panel(box, faded(ink::panel, 0.95F));
    box = inset(box, 2 * gap, gap);
    const ModeInfo& info = scene.game->mode->info();
    Rect title = cut_top(box, 32);
    cut_left(title, canvas.text(info.title, title, arcade(16, ink::yellow)), 2 * gap);
    canvas.text(target_title(info, scene.game->rules.target), title, plain(12, ink::faint));
    const float pitch = box.height / rows;
    const ScoreboardRow heads(cut_top(box, pitch, 0), lobby);
    for (const auto& [label, cell] :
         {std::pair{"Score", heads.score}, {"Wins", heads.wins}, {"Ping", heads.ping}}) {
        if (cell.width > 0) canvas.text(label, cell, plain(12, ink::faint, Align::Right));
    }
    for (const SeatId seat : seats)
        draw_scoreboard_row(canvas, cut_top(box, pitch, 0), scene, lobby, seat);
    if (watching.empty()) return;
    canvas.text(fmt::format("Watching: {}", joined(watching, ", ")), box, plain(12, ink::faint));
}

void draw_message(Canvas& canvas, Rect& area, const std::string& text, Colour colour,
                  bool is_urgent) {
    const TextStyle style = plain(12, colour, area.width < 250 ? Align::Left : Align::Centre);
    const float height = canvas.height_of(text, area.width - gap, style);
    if (text.empty() || area.height < (is_urgent ? style.size * line_pitch : height)) return;
    canvas.paragraph(text, inset(cut_top(area, std::min(height, area.height)), gap / 2, 0), style);
}

void draw_toasts_in(Canvas& canvas, Rect& area, const Toasts& toasts) {
    for (const Toasts::Toast& toast : std::views::reverse(toasts.shown()))
        draw_message(canvas, area, toast.text, ink::pink, true);
}

}  // namespace pacman::client
