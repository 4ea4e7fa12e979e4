#include "client/screens/room/results_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "client/screens/room/room_widgets.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/words.hpp"
#include "common/modes/awards.hpp"

namespace pacman::client {
namespace {

/// Gold, silver and bronze.
constexpr std::array<Colour, 3> medals{{{255, 200, 40}, {200, 208, 228}, {214, 138, 74}}};
constexpr int confetti_pieces = 40;
constexpr float name_pitch = 16;
constexpr float lowest_step = 24;

/// Returns the room above the step.
Rect draw_step(Canvas& canvas, Rect column, float tallest, const PodiumStep& step) {
    const float height = tallest * (1 - 0.22F * static_cast<float>(step.place - 1));
    const Rect block = cut_bottom(column, std::max(height, lowest_step), 2);
    const Colour medal = medals.at(step.place - 1);
    canvas.panel(block, mixed(ink::panel, medal, 0.18F), medal);
    Rect words = centred(block, block.width - 4, block.height < 52 ? 20 : 42);
    canvas.text(std::to_string(step.place), cut_top(words, 22, 2),
                arcade(block.height < 52 ? 16 : 24, medal, Align::Centre));
    if (words.height > 0) canvas.text(step.achievement, words, plain(12, ink::text, Align::Centre));
    return column;
}

/// The figures stand side by side at the foot of the box, under their names.
void draw_medallists(Canvas& canvas, Rect box, float figure, const PodiumStep& step) {
    const auto count = static_cast<float>(step.placings.size());
    figure = std::min(figure, box.width / count);
    const bool hops = step.place == 1 && !canvas.appearance().reduced_flashing;
    const Vec2 hop{0, hops ? 4 * std::abs(2 * canvas.cycle(1.2) - 1) : 0};
    Rect row = centred(cut_bottom(box, figure, 4), figure * count, figure);
    for (const Placing& placing : step.placings)
        canvas.seat(cut_left(row, figure, 0).centre() - hop, figure, placing.seat);

    if (count > 1 && count * name_pitch > box.height) {
        canvas.text(fmt::format("{} players", step.placings.size()), cut_bottom(box, name_pitch),
                    plain(13, ink::text, Align::Centre));
        return;
    }
    Rect names = cut_bottom(box, count * name_pitch);
    for (const Placing& placing : step.placings) {
        canvas.text(placing.name, cut_top(names, name_pitch, 0),
                    plain(13, colour_of(canvas, placing.seat), Align::Centre));
    }
}

}  // namespace

void draw_podium(Canvas& canvas, Rect box, const std::vector<PodiumStep>& steps) {
    box = centred(box, std::max(130 * static_cast<float>(steps.size()), 260.0F), 260);
    const float figure = std::clamp(box.height * 0.2F, 20.0F, 56.0F);
    std::size_t most_names = 1;
    for (const PodiumStep& step : steps) most_names = std::max(most_names, step.placings.size());
    // The steps make way for the names of a tie, down to where they still differ in height.
    const float room = box.height - figure - 10;
    const float tallest = std::max(room - name_pitch * static_cast<float>(most_names),
                                   std::min(room - name_pitch, 2 * lowest_step));
    // Of three, the winner is in the middle, with the runner-up on the left.
    constexpr std::array<std::size_t, 3> columns{1, 0, 2};
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Rect column = column_of(box, steps.size() < 3 ? i : columns.at(i), steps.size());
        draw_medallists(canvas, draw_step(canvas, column, tallest, steps[i]), figure, steps[i]);
    }
}

void draw_lone_score(Canvas& canvas, Rect box, const Placing& placing, const std::string& details) {
    const TextStyle small = plain(14, ink::text, Align::Centre);
    const float lines = canvas.height_of(details, box.width, small);
    const float figure = std::clamp(box.height - lines - 52 - 2 * gap, 0.0F, 64.0F);
    box = centred(box, box.width, figure + 52 + lines + gap);
    if (figure >= 24) canvas.seat(cut_top(box, figure).centre(), figure, placing.seat);
    canvas.text(std::to_string(placing.score), cut_top(box, 52, 0),
                arcade(40, ink::text, Align::Centre));
    canvas.paragraph(details, box, small);
}

void draw_confetti(Canvas& canvas, Rect box) {
    const double seconds = canvas.appearance().reduced_flashing ? 0 : canvas.seconds();
    for (int piece = 0; piece < confetti_pieces; ++piece) {
        // Irrational steps scatter the pieces evenly.
        const auto across = static_cast<float>(std::fmod(piece * 0.7549, 1.0));
        const auto down =
            static_cast<float>(std::fmod(piece * 0.5698 + seconds * (0.1 + piece % 5 * 0.02), 1.0));
        canvas.fill({box.left + across * (box.width - 4), box.top + down * (box.height - 4), 4, 4},
                    faded(colour_of(canvas, all_seats.at(piece % max_seats)), 0.8F));
    }
}

std::string feats_text(const Placing& placing) {
    return fmt::format("{} {}  ·  {}  ·  {} as Pac-Man", placing.catches,
                       placing.catches == 1 ? "catch" : "catches", counted(placing.dots, "dot"),
                       clock_text(std::chrono::round<std::chrono::seconds>(placing.pacman_time)));
}

void PlacingRow::draw(Canvas& canvas, Rect box) const {
    const Colour colour = colour_of(canvas, placing.seat);
    if (is_you) canvas.panel(inset(box, 0, 1), faded(colour, 0.1F), ink::transparent);
    box = inset(box, item_padding, 3);
    Rect top = cut_top(box, 20, 0);
    canvas.seat(cut_left(top, 18).centre(), 18, placing.seat);
    cut_right(top,
              canvas.text(std::to_string(placing.score), top, arcade(16, ink::text, Align::Right)));
    cut_left(top, canvas.text(placing.name, top, plain(14, colour)), item_padding);
    const std::string tally = fmt::format("{} tonight", counted(wins, "win"));
    const TextStyle tally_style = plain(12, ink::green);
    if (wins > 0) {
        const bool fits = canvas.width_of(tally, tally_style) <= top.width;
        canvas.text(fits ? tally : counted(wins, "win"), top, tally_style);
    }
    Rect award = cut_top(box, 16, 0);
    cut_left(award, canvas.text(title_of(placing.award), award, plain(12, medals[0])),
             item_padding);
    canvas.text(reason_for(placing.award), award, plain(12, ink::faint));
    if (!ranks.empty()) canvas.text(ranks, cut_bottom(box, 16, 0), plain(12, ink::yellow));
    canvas.text(feats, box, plain(12, ink::text));
}

}  // namespace pacman::client
