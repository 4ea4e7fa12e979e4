#include "client/screens/party/party_scores.hpp"

#include <fmt/core.h>

#include "client/screens/party/party_page.hpp"
#include "client/view/hud_art.hpp"

namespace pacman::client {
namespace {

constexpr float tallest_score = 66;
constexpr float big_entry_height = 34;

void draw_big_score(Canvas& canvas, Rect box, const Frame& frame, SeatId seat) {
    const ModeLook& look = look_for(*frame.scene.game->mode);
    const Colour colour = colour_of(canvas, seat);
    const bool is_large = box.height >= 56;
    canvas.panel(box, mixed(ink::black, colour, 0.1F), faded(colour, 0.5F));
    box = inset(box, gap, is_large ? 4 : 2);
    Rect top = cut_top(box, box.height / 2, 0);
    const float figure = is_large ? 18 : 14;
    const Vec2 icon = canvas.pixels(cut_left(top, figure, 4).centre());
    draw_seat_icon(canvas.painter(), frame.world(), seat, icon, canvas.pixels(figure));
    draw_fitted_line(canvas, top, seat_label(frame.names, seat), plain(is_large ? 20 : 14, colour));
    if (const RoundTally tally = look.round_tally(frame, seat); tally.needed > 0) {
        cut_right(box, canvas.text(fmt::format("{}/{}", tally.won, tally.needed), box,
                                   plain(14, colour, Align::Right)));
    }
    canvas.text(look.seat_score(frame, seat), box, arcade(is_large ? 24 : 16));
}

}  // namespace

void draw_big_scores(Canvas& canvas, Rect box, std::size_t columns, const Frame& frame) {
    const auto seats = scoring_seats(frame.world());
    const std::vector<Rect> cells = grid_cells(box, seats.size(), columns, tallest_score);
    for (std::size_t i = 0; i < cells.size(); ++i)
        draw_big_score(canvas, cells[i], frame, seats[i]);
}

Rect draw_big_entries(Canvas& canvas, Rect box, const Frame& frame) {
    for (const HudEntry& entry : all_hud_entries(frame, look_for(*frame.scene.game->mode))) {
        if (box.height < big_entry_height) break;
        Rect cell = cut_top(box, big_entry_height);
        canvas.text(entry.label, cut_top(cell, 14, 0), plain(12, ink::faint));
        cut_left(cell, canvas.text(entry.value, cell, arcade(16, entry.colour)), 0);
        for (int life = 0; life < entry.pacmen && cell.width >= 18; ++life)
            canvas.seat(cut_left(cell, 18, 0).centre(), 16, pacman_seat(0));
    }
    return box;
}

}  // namespace pacman::client
