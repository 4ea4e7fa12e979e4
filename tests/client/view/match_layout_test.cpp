#include "client/view/match_layout.hpp"

#include <cmath>
#include <vector>

#include "tests/support/catch.hpp"

namespace pacman::client {
namespace {

bool holds(Rect outer, Rect inner) {
    return inner.left > outer.left - 1 && inner.top > outer.top - 1 &&
           inner.right() < outer.right() + 1 && inner.bottom() < outer.bottom() + 1;
}

bool is_apart(Rect a, Rect b) {
    const std::optional<Rect> shared = a.intersection(b);
    return !shared || shared->width < 2 || shared->height < 2;
}

/// The maze, each cell, the notes, the messages and the touch controls are inside the window and
/// apart.
bool is_sound(const Viewport& viewport, const MatchContents& contents, float least_tile) {
    const MatchLayout layout = lay_out_match(viewport, contents);
    const auto& [window, ratio, top, left, right] = viewport;
    std::vector<Rect> parts{layout.board.area(),
                            layout.notes,
                            layout.messages,
                            {{window.left, window.top}, top},
                            {{window.right() - top.x, window.top}, top},
                            {{window.left, window.bottom() - left.y}, left},
                            {Vec2{window.right(), window.bottom()} - right, right}};
    for (int i = 0; i < contents.seats; ++i) parts.push_back(layout.seats.cell(i));
    for (int i = 0; i < contents.hud_entries; ++i) parts.push_back(layout.hud_entries.cell(i));
    for (const Rect& part : parts) {
        if (!holds(window, part)) return false;
        for (const Rect& other : parts) {
            if (&other != &part && !is_apart(part, other)) return false;
        }
    }
    const Board& board = layout.board;
    return board.tile >= least_tile && board.tile == std::floor(board.tile) &&
           board.corner == Vec2{std::floor(board.corner.x), std::floor(board.corner.y)} &&
           layout.messages.height >= 35 * ratio && layout.seats.first.width >= 60 * ratio;
}

/// With buttons in its top corners, and perhaps a pad and an action button.
Viewport phone(Vec2 css_size, float ratio, bool has_pad = false) {
    const float bottom = has_pad ? ratio : 0;
    return {{Vec2{47, 24} * ratio, css_size * ratio},
            ratio,
            Vec2{100, 50} * ratio,
            Vec2{144, 144} * bottom,
            Vec2{96, 110} * bottom};
}

}  // namespace

TEST_CASE("Any maze fits any window on whole pixels, clear of the HUD") {
    const std::vector<Tile> mazes{{28, 31}, {64, 64}, {64, 3}, {3, 64}, {3, 3}, {20, 11}};
    const std::vector<Vec2> windows{{640, 480},   {641, 483},  {900, 1000},
                                    {1920, 1080}, {640, 1080}, {1920, 480}};
    for (const Tile maze : mazes) {
        for (const Vec2 size : windows) {
            CAPTURE(maze.x, maze.y, size.x, size.y);
            CHECK(is_sound({{{30, 20}, size}}, {maze.x, maze.y, 8, 5, 2}, 5));
        }
    }
}

TEST_CASE("Any maze fits a phone, clear of the HUD, the notch and the touch controls") {
    const Tile maze = GENERATE(Tile{28, 31}, Tile{15, 12}, Tile{35, 23}, Tile{64, 64}, Tile{3, 3});
    for (const Vec2 size : {Vec2{360, 640}, {640, 360}, {320, 520}, {750, 300}, {820, 1180}}) {
        for (const float ratio : {1.0F, 2.0F, 2.625F, 3.0F}) {
            for (const int seats : {1, 5, 8}) {
                CAPTURE(maze.x, maze.y, size.x, size.y, ratio, seats);
                CHECK(is_sound(phone(size, ratio), {maze.x, maze.y, seats, 5}, 3));
                CHECK(is_sound(phone(size, ratio, true), {maze.x, maze.y, seats, 5}, 2));
            }
        }
    }
}

TEST_CASE("The arcade's maze fills a phone's shorter side, and text keeps its size") {
    const float ratio = GENERATE(1.0F, 2.0F, 2.625F, 3.0F);
    const MatchContents contents{28, 31, GENERATE(5, 8), 4};
    const MatchLayout upright = lay_out_match(phone({360, 640}, ratio), contents);
    const MatchLayout sideways = lay_out_match(phone({640, 360}, ratio), contents);
    CHECK(upright.board.tile == std::floor(358 * ratio / 28));
    CHECK(sideways.board.tile == std::floor(358 * ratio / 31));
    for (const MatchLayout& layout : {upright, sideways}) {
        CHECK(layout.scale == ratio);
        CHECK(is_apart(layout.messages, layout.board.area()));
    }
}

TEST_CASE("Seats take a second row for their names only where that leaves room for messages") {
    CHECK(lay_out_match(phone({360, 640}, 3), {28, 31, 5, 4}).seats.columns == 3);
    CHECK(lay_out_match(phone({360, 570}, 3), {28, 31, 5, 4}).seats.columns == 5);
}

TEST_CASE("The HUD is beside the maze in a wide window, and above and below it in a tall one") {
    const MatchLayout wide = lay_out_match({{0, 0, 1920, 1080}}, {28, 31, 5, 4});
    CHECK(wide.seats.first.right() <= wide.board.area().left);
    const MatchLayout tall = lay_out_match({{0, 0, 900, 1000}}, {28, 31, 5, 4});
    CHECK(tall.seats.first.bottom() <= tall.board.area().top);
}

TEST_CASE("An actor in a tunnel's mouth shows at both edges") {
    const Board board{{0, 0}, 10, 20, 10};
    const auto places = [&](Point point) {
        std::vector<Vec2> all;
        for_each_wrapped(board, point, [&](Vec2 at) { all.push_back(at); });
        return all;
    };
    CHECK(places({5, 5}) == std::vector<Vec2>{{50, 50}});
    CHECK(places({0.25F, 5}) == std::vector<Vec2>{{2.5F, 50}, {202.5F, 50}});
    CHECK(places({5, 9.5F}) == std::vector<Vec2>{{50, 95}, {50, -5}});
}

}  // namespace pacman::client
