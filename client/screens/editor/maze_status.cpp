#include "client/screens/editor/maze_status.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/screens/room/game_text.hpp"
#include "common/base/words.hpp"
#include "common/modes/maze_fit.hpp"

namespace pacman::client {
namespace {

/// Warnings wait until the faults are mended.
const std::vector<Diagnostic>& problems_in(const MazeReview& review) {
    return review.faults.empty() ? review.warnings : review.faults;
}

}  // namespace

MazeStatus status_of(const Document& document, Tile cursor) {
    const MazeReview& review = document.review();
    const std::vector<Diagnostic>& problems = problems_in(review);
    if (problems.empty()) {
        std::vector<std::string> modes;
        for (const std::string_view mode : modes_that_suit(*review.maze))
            modes.push_back(mode_title(mode));
        return {fmt::format("Ready for {}.", listed(modes)), ink::green};
    }
    auto shown = std::ranges::find(problems, cursor, &Diagnostic::tile);
    if (shown == problems.end()) shown = problems.begin();
    const std::string which =
        problems.size() == 1
            ? ""
            : fmt::format(" {} of {}", shown - problems.begin() + 1, problems.size());
    return {
        fmt::format("{}{}: {}.", review.maze ? "Playable. Warning" : "Fault", which, shown->text),
        review.maze ? ink::yellow : ink::red};
}

std::optional<Tile> next_problem(const MazeReview& review, Tile cursor) {
    const std::vector<Diagnostic>& problems = problems_in(review);
    const auto here = static_cast<std::size_t>(
        std::ranges::find(problems, cursor, &Diagnostic::tile) - problems.begin());
    const std::size_t first = here == problems.size() ? 0 : here;
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const std::optional<Tile> tile = problems[(first + i) % problems.size()].tile;
        if (tile && tile != cursor) return tile;
    }
    return std::nullopt;
}

}  // namespace pacman::client
