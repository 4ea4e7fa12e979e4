// The winner, the podium, everyone's score and award, and whom the next match waits for.

#include <fmt/core.h>

#include "client/screens/party/party.hpp"
#include "client/screens/party/party_page.hpp"
#include "client/screens/room/results_art.hpp"
#include "client/screens/room/room_text.hpp"
#include "common/base/words.hpp"
#include "common/modes/awards.hpp"

namespace pacman::client {
namespace {

constexpr float results_code_width = 112;
constexpr float tallest_placing = 50;
/// A lower row has no second line.
constexpr float two_line_placing = 38;

class PartyResultsPage final : public PartyPage {
public:
    PartyResultsPage(App& app, ServerScreen& screen)
        : PartyPage(app, screen),
          standings_(*screen.lobby().result, screen.scene()),
          level_(screen.lobby().result->level) {}

private:
    void draw_stage(Canvas& canvas, Rect stage) override {
        const std::vector<Placing>& placings = standings_.placings();
        const Placing* won = standings_.winner();
        if (won != nullptr) draw_confetti(canvas, stage);
        const Colour colour = won != nullptr ? colour_of(canvas, won->seat) : ink::text;
        draw_fitted_line(canvas, cut_top(stage, 44), standings_.headline(),
                         plain(32, colour, Align::Centre));

        Rect side = join_code_.draw_small(canvas, cut_right(stage, results_code_width, 2 * gap));
        if (awaits_sound()) draw_hint(canvas, cut_top(side, 50), Align::Centre);
        draw_chat(canvas, side, screen_.chat(), app_.now());
        draw_fitted_line(canvas, cut_bottom(stage, 26, 0), start_status(lobby(), app_.now()),
                         plain(18, lobby().starts_at ? ink::green : ink::cyan, Align::Centre));
        canvas.text(next_match_text(lobby()), cut_bottom(stage, 20),
                    plain(14, ink::faint, Align::Centre));
        if (placings.size() == 1) {
            return draw_lone_score(canvas, stage, placings.front(),
                                   fmt::format("{}\nLevel {}", placings.front().name, level_));
        }
        draw_podium(canvas, cut_left(stage, stage.width * 0.58F, 2 * gap), standings_.podium());
        stage = centred(stage, stage.width,
                        (tallest_placing + grid_gap) * static_cast<float>(placings.size()));
        const std::vector<Rect> cells = grid_cells(stage, placings.size(), 1, tallest_placing);
        for (std::size_t i = 0; i < cells.size(); ++i) draw_placing(canvas, cells[i], placings[i]);
    }

    void draw_placing(Canvas& canvas, Rect box, const Placing& placing) const {
        const Colour colour = colour_of(canvas, placing.seat);
        const Member* guest = find_member(room(), placing.player);
        const bool is_ready = guest != nullptr && guest->ready;
        canvas.panel(box, mixed(ink::panel, colour, 0.1F), is_ready ? ink::green : ink::edge);
        const bool has_two_lines = box.height >= two_line_placing;
        box = inset(box, gap, 2);
        if (has_two_lines) {
            Rect below = cut_bottom(box, 16, 0);
            const std::string wins =
                guest != nullptr && guest->wins > 0 ? counted(guest->wins, "win") : "";
            cut_right(below, canvas.text(wins, below, plain(12, ink::green, Align::Right)));
            canvas.text(title_of(placing.award), below, plain(12, ink::yellow));
        }
        cut_right(box, canvas.text(std::to_string(placing.score), box,
                                   plain(16, ink::text, Align::Right)));
        draw_fitted_line(canvas, box, placing.name, plain(has_two_lines ? 18 : 16, colour));
    }

    [[nodiscard]] std::string summary() const override {
        std::vector<std::string> scores;
        scores.reserve(standings_.placings().size());
        for (const Placing& placing : standings_.placings())
            scores.push_back(fmt::format("{} {}", placing.name, placing.score));
        return joined({"RESULTS", standings_.headline(), joined(scores, ", ")}, ". ");
    }

    Standings standings_;
    int level_;
};

}  // namespace

std::unique_ptr<Screen> party_results_page(App& app, ServerScreen& screen) {
    return std::make_unique<PartyResultsPage>(app, screen);
}

}  // namespace pacman::client
