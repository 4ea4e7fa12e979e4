// The maze as large as it goes, between the scores and the code for latecomers.

#include <algorithm>

#include <fmt/core.h>

#include "client/screens/party/party.hpp"
#include "client/screens/party/party_page.hpp"
#include "client/screens/party/party_scores.hpp"
#include "client/screens/room/room_text.hpp"
#include "client/view/hud_art.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr float scores_width = 160;
constexpr float scores_row_height = 44;
constexpr std::size_t most_score_columns = 4;
constexpr float entries_width = 112;

struct ScoresAndMaze {
    Rect scores;
    std::size_t columns = 1;
    Rect maze;
};

/// The scores go beside the maze or above it, whichever leaves it larger.
ScoresAndMaze arrange_scores(Rect box, const Scene& scene) {
    ScoresAndMaze beside{.maze = box};
    beside.scores = cut_left(beside.maze, scores_width);

    const std::size_t seats = std::max<std::size_t>(scoring_seats(scene.world).size(), 1);
    const std::size_t rows = (seats + most_score_columns - 1) / most_score_columns;
    ScoresAndMaze above{.columns = (seats + rows - 1) / rows, .maze = box};
    above.scores = cut_top(above.maze, scores_row_height * static_cast<float>(rows));

    const Maze& maze = scene.game->maze(scene.world);
    const auto tile_in = [&](Rect room) {
        return std::min(room.width / static_cast<float>(maze.width()),
                        room.height / static_cast<float>(maze.height()));
    };
    return tile_in(above.maze) > tile_in(beside.maze) ? above : beside;
}

class PartyMatchPage final : public PartyPage {
public:
    using PartyPage::PartyPage;

    [[nodiscard]] bool draws_toasts() const override { return screen_.has_maze_in_play(); }

private:
    void draw_stage(Canvas& canvas, Rect stage) override {
        const Scene* scene = screen_.scene();
        if (scene == nullptr) return;
        Rect side = join_code_.draw_small(canvas, cut_right(stage, entries_width));
        const auto [scores, columns, maze] = arrange_scores(stage, *scene);
        const SeatNames names = lobby().match_names();
        const Hud hud{.high_score = room().high_score,
                      .controls = {"Use your phone to start"},
                      .prompt = prompt(*scene)};
        const Viewport viewport{canvas.pixels(maze), canvas.fit().scale};
        const Frame frame = view_.draw_board(canvas.painter(), viewport, *scene, names, hud);
        draw_big_scores(canvas, scores, columns, frame);
        // These come first, since the column cannot always hold everything.
        if (screen_.has_maze_in_play()) {
            const int left = screen_.pause_requests().seconds_left(app_.now());
            draw_message(canvas, side, pause_request_text(lobby(), left, ""), ink::cyan, true);
            draw_toasts_in(canvas, side, app_.toasts());
        }
        side = draw_big_entries(canvas, side, frame);
        if (awaits_sound()) return draw_hint(canvas, side, Align::Centre);
        draw_chat(canvas, side, screen_.chat(), app_.now());
    }

    [[nodiscard]] std::string prompt(const Scene& scene) const {
        if (scene.world.stage.phase == Phase::Over) return "";
        if (!std::ranges::any_of(room().members, &Member::connected)) return "Waiting for a guest";
        return room().owner_paused ? fmt::format("Waiting for {} to resume", owner_name(room()))
                                   : "Tap your phone to resume";
    }

    [[nodiscard]] std::string summary() const override {
        const Scene* scene = screen_.scene();
        if (scene == nullptr) return "";
        const SeatNames names = lobby().match_names();
        std::vector<std::string> players;
        for (const SeatId seat : scoring_seats(scene->world))
            players.push_back(seat_label(names, seat));
        return joined({fmt::format("{} match", scene->game->mode->info().title),
                       joined(players, ", "), scene->world.stage.paused ? "Paused" : ""},
                      ". ");
    }

    MatchView view_;
};

}  // namespace

std::unique_ptr<Screen> party_match_page(App& app, ServerScreen& screen) {
    return std::make_unique<PartyMatchPage>(app, screen);
}

}  // namespace pacman::client
