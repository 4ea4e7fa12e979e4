#include "client/bot/text_picture.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "client/bot/glyph.hpp"
#include "client/bot/mode_marks.hpp"

namespace pacman::client {
namespace {

using GlyphRows = std::vector<std::vector<Glyph>>;

GlyphRows board_of(const Scene& scene, const ModeMarks& marks) {
    const World& world = scene.world;
    const Maze& maze = scene.game->maze(world);
    GlyphRows rows(maze.height());
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) rows[y].push_back(glyph_of(maze, world, {x, y}));
    }
    const auto put = [&](Tile tile, const Glyph& glyph) {
        if (maze.contains(tile)) rows[tile.y][tile.x] = glyph;
    };
    for (const ModeMarks::Spot& spot : marks.spots) put(spot.tile, spot.glyph);
    // Backwards, so that the Pac-Men, who come first, are on top.
    for (std::size_t i = world.actors.size(); i-- > 0;) {
        const Actor& actor = world.actors[i];
        if (is_on_board(actor)) put(to_tile(scene.positions[i]), glyph_of(world, actor));
    }
    return rows;
}

std::string painted(std::string_view text, int ink, int paper) {
    return "\x1b[38;5;" + std::to_string(ink) + ";48;5;" + std::to_string(paper) + "m" +
           std::string(text);
}

std::string shown(const Glyph& glyph, Colouring style) {
    if (style == Colouring::Plain) return std::string(glyph.text);
    // A wall needs no letters, and a dot is dim only where it fills its tile.
    if (glyph.colour == shade::dark_blue) return painted("  ", shade::black, glyph.colour);
    if (glyph.colour == shade::dark_grey) return painted(glyph.text, shade::white, shade::black);
    return glyph.solid ? painted(glyph.text, shade::black, glyph.colour)
                       : painted(glyph.text, glyph.colour, shade::black);
}

std::vector<std::string> board_lines(const GlyphRows& rows, Colouring style) {
    const std::size_t stride = style == Colouring::Compact ? 2 : 1;
    std::vector<std::string> lines;
    for (std::size_t y = 0; y < rows.size(); y += stride) {
        std::string& line = lines.emplace_back();
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const int below = y + 1 < rows.size() ? rows[y + 1][x].colour : shade::black;
            line += style == Colouring::Compact ? painted("\u2580", rows[y][x].colour, below)
                                                : shown(rows[y][x], style);
        }
        if (style != Colouring::Plain) line += "\x1b[0m";
    }
    return lines;
}

std::string banner_of(const Stage& stage, const SeatNames& names) {
    if (stage.paused) return "PAUSED";
    switch (stage.phase) {
        case Phase::Waiting:
        case Phase::Ready: return "READY!";
        case Phase::Caught:
        case Phase::Dying: return "CAUGHT!";
        case Phase::Over:
            if (stage.winner) return seat_label(names, *stage.winner) + " WINS";
            return stage.outcome == Outcome::Won ? "PAC-MAN WINS" : "GAME OVER";
        default: return "";
    }
}

std::vector<std::string> panel_lines(const World& world, const ModeMarks& marks,
                                     const SeatNames& names, Colouring style) {
    std::vector<std::string> lines{marks.heading, banner_of(world.stage, names)};
    for (const Actor& actor : world.actors) {
        if (!actor.seat) continue;
        lines.push_back(shown(glyph_of(world, actor), style) +
                        (style == Colouring::Plain ? " " : "\x1b[0m ") +
                        seat_label(names, *actor.seat) + " " + marks.figures[*actor.seat]);
    }
    return lines;
}

}  // namespace

std::string text_picture(const Scene& scene, const SeatNames& names, Colouring style) {
    const ModeMarks marks = marks_of(scene);
    std::vector<std::string> lines = board_lines(board_of(scene, marks), style);
    const std::vector<std::string> panel = panel_lines(scene.world, marks, names, style);
    lines.resize(std::max(lines.size(), panel.size()));
    std::string picture;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        picture += lines[i];
        if (i < panel.size() && !panel[i].empty()) picture += "  " + panel[i];
        picture += style == Colouring::Plain ? "\n" : "\x1b[K\n";
    }
    return picture;
}

}  // namespace pacman::client
