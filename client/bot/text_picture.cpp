#include "client/bot/text_picture.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "common/game/fright.hpp"

namespace pacman::client {
namespace {

/// One tile: its two characters and its colour among the terminal's 256.
struct Glyph {
    std::string_view text = "  ";
    int colour = 0;
    bool solid = false;  ///< The colour fills the tile.
};

constexpr int black = 16;
constexpr int white = 231;
constexpr int wall_blue = 19;
constexpr int fright_blue = 33;
constexpr int dot_grey = 239;
constexpr std::array pacman_colours{226, 118, 177, 230};
constexpr std::array ghost_colours{196, 213, 51, 214};

Glyph cell_glyph(const Maze& maze, const World& world, Tile tile) {
    if (fruit_is_out(world) && tile == tile_of(maze.fruit_spot())) return {"%%", 160};
    const Cell cell = maze.cell(tile);
    if (world.dots.contains(tile))
        return cell == Cell::Energizer ? Glyph{"()", white} : Glyph{" .", dot_grey};
    switch (cell) {
        case Cell::Wall: return {"##", wall_blue, true};
        case Cell::Door: return {"--", 218};
        case Cell::Lantern: return {"ii", 220};
        case Cell::FirePot: return {"^^", 202};
        case Cell::SideDoor: return {"||", 130};
        case Cell::Exit: return {"[]", 46};
        default: return {"  ", black};
    }
}

Glyph actor_glyph(const World& world, const Actor& actor) {
    constexpr std::array<std::string_view, 4> mouths{"\\/", ">)", "/\\", "(<"};
    constexpr std::array<std::string_view, 4> initials{"BB", "PP", "II", "CC"};
    // A seat keeps its colour and its letter when its actor changes sides.
    const SeatId seat = actor.seat.value_or(
        actor.kind == Kind::PacMan ? pacman_seat(0) : ghost_seat(static_cast<int>(actor.persona)));
    const std::size_t number = index_of(seat) % seats_per_side;
    const int colour = (is_ghost_seat(seat) ? ghost_colours : pacman_colours)[number];
    switch (actor.kind) {
        case Kind::PacMan:
            return {
                actor.state == State::Dying ? "**" : mouths[static_cast<std::size_t>(actor.facing)],
                colour, true};
        case Kind::Slicer: return {"XX", 250, true};
        case Kind::Skeleton: return {"SS", white, true};
        case Kind::Ghost: break;
    }
    if (is_eyes(actor)) return {"oo", white};
    if (actor.frightened) return {"~~", fright_flashes_white(world) ? white : fright_blue, true};
    return {is_ghost_seat(seat) ? initials[number] : "GG", colour, true};
}

std::vector<std::vector<Glyph>> glyphs_of(const Scene& scene) {
    const World& world = scene.world;
    const Maze& maze = scene.game->maze(world);
    std::vector<std::vector<Glyph>> rows(maze.height());
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < maze.width(); ++x) rows[y].push_back(cell_glyph(maze, world, {x, y}));
    }
    for (std::size_t i = world.actors.size(); i-- > 0;) {
        const Point at = scene.positions[i];
        if (!is_on_board(world.actors[i])) continue;
        rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)] =
            actor_glyph(world, world.actors[i]);
    }
    return rows;
}

std::string painted(std::string_view text, int ink, int paper) {
    return "\x1b[38;5;" + std::to_string(ink) + ";48;5;" + std::to_string(paper) + "m" +
           std::string(text);
}

std::string shown(const Glyph& glyph, TextStyle style) {
    if (style == TextStyle::Plain) return std::string(glyph.text);
    if (glyph.colour == wall_blue) return painted("  ", black, wall_blue);
    if (glyph.solid) return painted(glyph.text, black, glyph.colour);
    return painted(glyph.text, glyph.colour == dot_grey ? white : glyph.colour, black);
}

std::vector<std::string> board_lines(const Scene& scene, TextStyle style) {
    const std::vector<std::vector<Glyph>> rows = glyphs_of(scene);
    const std::size_t stride = style == TextStyle::Compact ? 2 : 1;
    std::vector<std::string> lines;
    for (std::size_t y = 0; y < rows.size(); y += stride) {
        std::string& line = lines.emplace_back();
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const int below = y + 1 < rows.size() ? rows[y + 1][x].colour : black;
            line += style == TextStyle::Compact ? painted("\u2580", rows[y][x].colour, below)
                                                : shown(rows[y][x], style);
        }
        if (style != TextStyle::Plain) line += "\x1b[0m";
    }
    return lines;
}

std::string_view banner_of(const Stage& stage) {
    if (stage.paused) return "PAUSED";
    switch (stage.phase) {
        case Phase::Waiting:
        case Phase::Ready: return "READY!";
        case Phase::Caught:
        case Phase::Dying: return "CAUGHT!";
        case Phase::Over: return "GAME OVER";
        default: return "";
    }
}

std::vector<std::string> panel_lines(const Scene& scene, const SeatNames& names, TextStyle style) {
    const World& world = scene.world;
    std::vector<std::string> lines{"Level " + std::to_string(world.stage.level)};
    if (world.stage.lives > 0) lines.back() += "  Lives " + std::to_string(world.stage.lives);
    lines.emplace_back(banner_of(world.stage));
    for (const Actor& actor : world.actors) {
        if (!actor.seat) continue;
        lines.push_back(shown(actor_glyph(world, actor), style) +
                        (style == TextStyle::Plain ? " " : "\x1b[0m ") +
                        seat_label(names, *actor.seat) + " " +
                        std::to_string(world.seats[*actor.seat].score));
    }
    return lines;
}

}  // namespace

std::string seat_label(const SeatNames& names, SeatId seat) {
    constexpr std::array<std::string_view, 4> ghosts{"Blinky", "Pinky", "Inky", "Clyde"};
    if (!names[seat].empty()) return names[seat];
    return std::string(is_ghost_seat(seat) ? ghosts[index_of(seat) % seats_per_side] : "Computer");
}

std::string text_picture(const Scene& scene, const SeatNames& names, TextStyle style) {
    std::vector<std::string> lines = board_lines(scene, style);
    const std::vector<std::string> panel = panel_lines(scene, names, style);
    lines.resize(std::max(lines.size(), panel.size()));
    std::string picture;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        picture += lines[i];
        if (i < panel.size() && !panel[i].empty()) picture += "  " + panel[i];
        picture += style == TextStyle::Plain ? "\n" : "\x1b[K\n";
    }
    return picture;
}

}  // namespace pacman::client
