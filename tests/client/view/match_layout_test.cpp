#include "client/view/match_layout.hpp"

#include <cmath>
#include <vector>

#include "tests/support/catch.hpp"

namespace pacman::client {
namespace {

bool holds(sf::FloatRect outer, sf::FloatRect inner) {
    return inner.left >= outer.left && inner.top >= outer.top &&
           inner.left + inner.width <= outer.left + outer.width &&
           inner.top + inner.height <= outer.top + outer.height;
}

bool is_apart(sf::FloatRect a, sf::FloatRect b) {
    sf::FloatRect shared;
    return !a.intersects(b, shared) || shared.width < 1 || shared.height < 1;
}

bool is_sound(const MatchLayout& layout, sf::FloatRect window) {
    const std::vector parts{layout.board.area(), layout.seats, layout.figures, layout.notes};
    for (const sf::FloatRect& part : parts) {
        if (!holds(window, part)) return false;
        for (const sf::FloatRect& other : parts) {
            if (&other != &part && !is_apart(part, other)) return false;
        }
    }
    const Board& board = layout.board;
    return board.tile >= 5 && board.tile == std::floor(board.tile) &&
           board.corner == sf::Vector2f(sf::Vector2i(board.corner));
}

}  // namespace

TEST_CASE("Any maze fits any window on whole pixels, clear of the HUD") {
    const std::vector<sf::Vector2i> mazes{{28, 31}, {64, 64}, {64, 3}, {3, 64}, {3, 3}, {20, 11}};
    const std::vector<sf::Vector2f> windows{{640, 480},   {641, 483},  {900, 1000},
                                            {1920, 1080}, {640, 1080}, {1920, 480}};
    for (const sf::Vector2i maze : mazes) {
        for (const sf::Vector2f size : windows) {
            CAPTURE(maze.x, maze.y, size.x, size.y);
            const sf::FloatRect window({30, 20}, size);
            CHECK(is_sound(lay_out_match(window, maze.x, maze.y, 8, 2), window));
        }
    }
}

TEST_CASE("The HUD is beside the maze in a wide window, and above and below it in a tall one") {
    CHECK(lay_out_match({0, 0, 1920, 1080}, 28, 31, 5, 0).side_panels);
    CHECK_FALSE(lay_out_match({0, 0, 900, 1000}, 28, 31, 5, 0).side_panels);
}

TEST_CASE("An actor in a tunnel's mouth shows at both edges") {
    const Board board{{0, 0}, 10, 20, 10};
    const auto places = [&](Point point) {
        std::vector<sf::Vector2f> all;
        at_each_edge(board, point, [&](sf::Vector2f at) { all.push_back(at); });
        return all;
    };
    CHECK(places({5, 5}) == std::vector<sf::Vector2f>{{50, 50}});
    CHECK(places({0.25F, 5}) == std::vector<sf::Vector2f>{{2.5F, 50}, {202.5F, 50}});
    CHECK(places({5, 9.5F}) == std::vector<sf::Vector2f>{{50, 95}, {50, -5}});
}

}  // namespace pacman::client
