#include "client/bot/text_picture.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "client/bot/glyph.hpp"
#include "client/bot/mode_overlay.hpp"

namespace pacman::client {
namespace {

using GlyphRows = std::vector<std::vector<Glyph>>;

GlyphRows board_of(const Scene& scene, const ModeOverlay& overlay) {
    const World& world = scene.world;
    const Maze& maze = scene.game->maze(world);
    GlyphRows rows(maze.height());
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) rows[y].push_back(glyph_of(maze, world, {x, y}));
    }
    const auto put = [&](Tile tile, const Glyph& glyph) {
        if (maze.contains(tile)) rows[tile.y][tile.x] = glyph;
    };
    for (const ModeOverlay::Spot& spot : overlay.spots) put(spot.tile, spot.glyph);
    // Backwards, so that the Pac-Men, who come first, are on top.
    for (std::size_t i = world.actors.size(); i-- > 0;) {
        const Actor& actor = world.actors[i];
        if (is_on_board(actor)) put(to_tile(scene.positions[i]), glyph_of(world, actor));
    }
    return rows;
}

std::string painted(std::string_view text, int foreground, int background) {
    return fmt::format("\x1b[38;5;{};48;5;{}m{}", foreground, background, text);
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
            if (stage.winner) return fmt::format("{} WINS", seat_label(names, *stage.winner));
            return stage.outcome == Outcome::Won ? "PAC-MAN WINS" : "GAME OVER";
        case Phase::Playing:
        case Phase::GhostEaten:
        case Phase::Cleared: break;
    }
    return "";
}

std::vector<std::string> panel_lines(const World& world, const ModeOverlay& overlay,
                                     const SeatNames& names, Colouring style) {
    std::vector<std::string> lines{overlay.heading, banner_of(world.stage, names)};
    for (const Actor& actor : world.actors) {
        if (!actor.seat) continue;
        lines.push_back(fmt::format("{}{} {} {}", shown(glyph_of(world, actor), style),
                                    style == Colouring::Plain ? "" : "\x1b[0m",
                                    seat_label(names, *actor.seat), overlay.scores[*actor.seat]));
    }
    return lines;
}

}  // namespace

std::string text_picture(const Scene& scene, const SeatNames& names, Colouring style) {
    const ModeOverlay overlay = overlay_of(scene);
    std::vector<std::string> lines = board_lines(board_of(scene, overlay), style);
    const std::vector<std::string> panel = panel_lines(scene.world, overlay, names, style);
    lines.resize(std::max(lines.size(), panel.size()));
    std::string picture;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        picture += lines[i];
        if (i < panel.size() && !panel[i].empty()) picture += fmt::format("  {}", panel[i]);
        picture += style == Colouring::Plain ? "\n" : "\x1b[K\n";
    }
    return picture;
}

}  // namespace pacman::client
