#include "client/view/match_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pacman::client {
namespace {

// Pixels at a scale of 1.
constexpr float layout_margin = 6;
constexpr float phone_margin = 1;
constexpr float narrowest_panel = 96;
constexpr float widest_panel = 124;
constexpr float shortest_panel = 400;
constexpr float narrowest_bar = 400;
constexpr float cell_height = 38;
constexpr float cell_gap = 3;
constexpr float loosest_rows = 50;
constexpr float narrowest_cell = 70;
constexpr float usual_cell = 80;
/// Wide enough for most names.
constexpr float roomy_cell = 88;
constexpr float widest_cell = 150;
constexpr float shortest_messages = 36;
constexpr float usual_messages = 112;
constexpr float widest_messages = 240;
/// In square pixels: enough for a sentence of 80 letters.
constexpr float least_message_area = 10'000;
/// Kept free below the maze on a touch screen, if there is room, so that a thumb hides nothing.
constexpr float thumb_room = 160;

/// In CSS pixels. A window whose shorter side is less than this is laid out as a phone.
constexpr float shortest_desktop = 420;

/// How many lines `count` cells take, where a line of that length holds as many as fit.
int lines_for(int count, float length, float cell) {
    const int in_each = std::max(1, static_cast<int>(length / cell));
    return std::max(1, (count + in_each - 1) / in_each);
}

/// The cells down one side of the maze, between the touch controls.
class SidePanel {
public:
    SidePanel(Rect area, Vec2 top_corner, Vec2 bottom_corner, int count, float scale)
        : top_(area.top + top_corner.y),
          bottom_(area.bottom() - bottom_corner.y),
          columns_(lines_for(count, bottom_ - top_, cell_height * scale)),
          rows_(std::ceil(static_cast<float>(std::max(count, 1)) / static_cast<float>(columns_))),
          scale_(scale) {
        const float cells =
            std::max(narrowest_panel, narrowest_cell * static_cast<float>(columns_));
        least_width = std::max({(cells + layout_margin) * scale, top_corner.x, bottom_corner.x});
    }

    /// Returns the grid, and the free space below it. `spare` is the width beside the maze.
    [[nodiscard]] std::pair<HudGrid, Rect> place(Rect maze, float spare, bool on_left) const {
        const auto columns = static_cast<float>(columns_);
        const float widest = widest_panel * scale_ * columns;
        const float space =
            std::clamp(spare - widest, layout_margin * scale_, 3 * layout_margin * scale_);
        const float width = std::min(spare - space, widest);
        const float left = on_left ? maze.left - space - width : maze.right() + space;
        const float tall = std::max(maze.height, shortest_panel * scale_);
        const float top = std::max(top_, maze.centre().y - tall / 2);
        const float height = std::min(bottom_, maze.centre().y + tall / 2) - top;
        // Rows close up before they would crowd out the messages.
        const float pitch = std::clamp((height - usual_messages * scale_) / rows_,
                                       cell_height * scale_, loosest_rows * scale_);
        const float across = (width + cell_gap * scale_) / columns;
        const float free_width = std::min(spare - space, widest_messages * scale_);
        const float free_top = top + pitch * rows_;
        return {{{left, top, across - cell_gap * scale_, cell_height * scale_},
                 {across, pitch},
                 columns_},
                {on_left ? left + width - free_width : left, free_top, free_width,
                 top + height - free_top}};
    }

    float least_width = 0;

private:
    float top_;
    float bottom_;
    int columns_;
    float rows_;
    float scale_;
};

/// With a `strip`, the messages have that height below the maze.
MatchLayout with_side_panels(const Viewport& viewport, const MatchContents& contents, float strip,
                             float scale) {
    const Rect area = viewport.area;
    const SidePanel left(area, viewport.top_corners, viewport.bottom_left, contents.seats, scale);
    const SidePanel right(area, viewport.top_corners, viewport.bottom_right, contents.hud_entries,
                          scale);
    const Rect room{area.left + left.least_width, area.top,
                    area.width - left.least_width - right.least_width, area.height - strip};
    Board board = fit_board(room, contents.columns, contents.rows);
    // As near the middle of the window as the panels allow.
    const float slack = std::max(0.0F, std::floor((room.width - board.area().width) / 2));
    board.corner.x += std::clamp(std::round(area.centre().x - room.centre().x), -slack, slack);

    const Rect maze = board.area();
    const auto [seats, below_seats] = left.place(maze, maze.left - area.left, true);
    const auto [entries, below_entries] = right.place(maze, area.right() - maze.right(), false);
    if (strip > 0) {
        const float from = std::max(room.left, seats.cell(seats.columns - 1).right());
        const float to = std::min(room.right(), entries.first.left);
        return {board, seats, entries, {from, maze.bottom(), to - from, strip}};
    }
    return {board, seats, entries,
            below_seats.height > below_entries.height ? below_seats : below_entries};
}

/// `count` cells in `rows` rows, in the middle of the bar.
HudGrid bar_grid(Rect bar, int count, int rows, float scale) {
    const int columns = (std::max(count, 1) + rows - 1) / rows;
    const float across = std::min(widest_cell * scale, bar.width / static_cast<float>(columns));
    const float left = bar.centre().x - across * static_cast<float>(columns) / 2;
    return {{left + cell_gap * scale / 2, bar.top, across - cell_gap * scale,
             (cell_height - 1) * scale},
            {across, cell_height * scale},
            columns};
}

MatchLayout with_bars(const Viewport& viewport, const MatchContents& contents, float seat_width,
                      float strip, float scale) {
    const Rect area = viewport.area;
    const int seat_rows = lines_for(contents.seats, area.width, seat_width * scale);
    const int entry_rows = lines_for(contents.hud_entries, area.width, narrowest_cell * scale);
    const float above = static_cast<float>(seat_rows) * cell_height * scale;
    const float below = static_cast<float>(entry_rows) * cell_height * scale;
    const float top = area.top + viewport.top_corners.y + above;
    const float foot = area.bottom() - std::max(viewport.bottom_left.y, viewport.bottom_right.y);
    Board board = fit_board({area.left, top, area.width, foot - strip - below - top},
                            contents.columns, contents.rows);
    if (viewport.top_corners.y > 0) {
        board.corner.y = std::round(std::max(top, board.corner.y - thumb_room * scale / 2));
    }

    const Rect maze = board.area();
    const float least = std::max(narrowest_bar, usual_cell * static_cast<float>(contents.seats));
    const float width = std::min(std::max(maze.width, least * scale), area.width);
    const float left = area.centre().x - width / 2;
    const float indent = layout_margin * scale;
    return {
        board,
        bar_grid({left, maze.top - above, width, above}, contents.seats, seat_rows, scale),
        bar_grid({left, maze.bottom(), width, below}, contents.hud_entries, entry_rows, scale),
        {left + indent, maze.bottom() + below, width - 2 * indent, foot - maze.bottom() - below}};
}

}  // namespace

Rect HudGrid::cell(int index) const {
    const Vec2 place = to_vec2(index % columns, index / columns);
    return {first.left + place.x * pitch.x, first.top + place.y * pitch.y, first.width,
            first.height};
}

float scale_of(const Viewport& viewport) {
    const Rect area = viewport.area;
    const auto [shorter, longer] = std::minmax(area.width, area.height);
    const float on_a_phone = std::min({viewport.pixel_ratio, longer / 480, shorter / 240});
    return std::max({0.5F, on_a_phone, std::min(area.width / 640, area.height / 480)});
}

MatchLayout lay_out_match(const Viewport& viewport, const MatchContents& contents) {
    const Rect area = viewport.area;
    const float scale = scale_of(viewport);
    const bool is_phone =
        std::min(area.width, area.height) < shortest_desktop * viewport.pixel_ratio;
    const float margin = (is_phone ? phone_margin : layout_margin) * scale;
    const float notes = note_height * scale * static_cast<float>(contents.note_lines);
    Viewport inner = viewport;
    inner.area = {area.left + margin, area.top + margin, area.width - 2 * margin,
                  area.height - 2 * margin - notes};

    const auto has_room_for_messages = [&](const MatchLayout& each) {
        const Rect box = each.messages;
        return !contents.has_messages ||
               (box.height >= shortest_messages * scale &&
                box.width * box.height >= least_message_area * scale * scale);
    };
    const float strip = contents.has_messages ? shortest_messages * scale : 0;
    MatchLayout layout = with_side_panels(inner, contents, 0, scale);
    if (!has_room_for_messages(layout)) layout = with_side_panels(inner, contents, strip, scale);
    for (const float seat_width : {roomy_cell, narrowest_cell}) {
        const MatchLayout bars = with_bars(inner, contents, seat_width, strip, scale);
        if (bars.board.tile > layout.board.tile) layout = bars;
    }
    layout.notes = {inner.area.left, inner.area.bottom() + margin / 2, inner.area.width, notes};
    layout.scale = scale;
    return layout;
}

}  // namespace pacman::client
