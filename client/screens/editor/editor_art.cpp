#include "client/screens/editor/editor_art.hpp"

#include <algorithm>
#include <cmath>

#include "client/view/maze_preview.hpp"
#include "client/view/modes/dungeon_art.hpp"
#include "client/view/paint/raster.hpp"
#include "client/view/paint/shapes.hpp"

namespace pacman::client {
namespace {

constexpr float icon_size = 20;
constexpr float tool_size = 26;
constexpr float smallest_art_tile = 5;  // In pixels.
constexpr Colour tool_wall{70, 100, 255};

void draw_slow_mark(Painter& painter, Rect tile) {
    painter.fill(tile, faded(ink::cyan, 0.16F));
}

/// A bar across the way up.
void draw_no_up_mark(Painter& painter, Rect tile) {
    painter.fill({tile.left, tile.top, tile.width, std::ceil(tile.height / 10)}, ink::green);
}

float icon_distance(Icon icon, Vec2 p) {
    using namespace shape;
    constexpr float pen = 0.11F;
    const Vec2 folded{std::abs(p.x), std::abs(p.y)};
    const auto outline = [](float inside) { return std::abs(inside) - pen; };
    switch (icon) {
        case Icon::Redo: p.x = -p.x; [[fallthrough]];
        case Icon::Undo:
            return std::min({path(p, {{-0.3F, -0.75F}, {-0.75F, -0.3F}, {-0.3F, 0.15F}}, pen),
                             stroke({p.x, std::abs(p.y - 0.2F)}, {-0.1F, 0.5F}, {0.3F, 0.5F}, pen),
                             stroke(p, {-0.7F, -0.3F}, {0.3F, -0.3F}, pen),
                             std::max(outline(disc(p, {0.3F, 0.2F}, 0.5F)), 0.3F - p.x)});
        case Icon::Mirror:
            return std::min(stroke(p, {0, -0.85F}, {0, 0.85F}, pen / 2),
                            polygon(mirrored(p), {{0.25F, -0.6F}, {0.95F, 0.6F}, {0.25F, 0.6F}}));
        case Icon::Box: return outline(box(p, {}, {0.8F, 0.6F}));
        case Icon::Fill:
            return disc({std::abs(folded.x - 0.33F), std::abs(folded.y - 0.33F)}, {0.33F, 0.33F},
                        0.19F);
        case Icon::Size: return path(folded, {{0.3F, 0.75F}, {0.8F, 0.75F}, {0.8F, 0.3F}}, pen);
        case Icon::Zoom:
            return std::min(outline(disc(p, {-0.2F, -0.2F}, 0.55F)),
                            stroke(p, {0.25F, 0.25F}, {0.8F, 0.8F}, pen));
        case Icon::Bots:
            return std::min({outline(box(p, {0, 0.2F}, {0.8F, 0.55F}, 0.25F)),
                             disc(mirrored(p), {0.32F, 0.2F}, 0.17F),
                             stroke(p, {0, -0.4F}, {0, -0.8F}, pen)});
        case Icon::More: return box(folded, {0.45F, 0.45F}, {0.32F, 0.32F}, 0.1F);
        case Icon::Eraser: break;
    }
    const Vec2 turned = Vec2{p.x - p.y, p.x + p.y} * 0.707F;
    return std::min(outline(box(turned, {}, {0.8F, 0.4F}, 0.1F)),
                    box(turned, {0.3F, 0}, {0.5F, 0.4F}));
}

void icon_art(Raster& raster, int icon) {
    raster.fill(ink::white, [icon](Vec2 p) { return icon_distance(static_cast<Icon>(icon), p); });
}

}  // namespace

void draw_guides(Painter& painter, const Board& board, const Layout& layout, Mirror mirror) {
    const Rect area = board.area();
    const auto rule = [&](float x, float y, Colour colour) {
        const Vec2 at = board.at({x, y});
        if (x >= 0) painter.fill({at.x, area.top, 1, area.height}, colour);
        if (y >= 0) painter.fill({area.left, at.y, area.width, 1}, colour);
    };
    const Colour faint = faded(ink::faint, 0.13F);
    for (int x = 0; x <= layout.width; ++x) rule(static_cast<float>(x), -1, faint);
    for (int y = 0; y <= layout.height; ++y) rule(-1, static_cast<float>(y), faint);
    const Vec2 middle = to_vec2(layout.width, layout.height) / 2;
    if (mirror != Mirror::Off)
        rule(middle.x, mirror == Mirror::FourWay ? middle.y : -1, faded(ink::cyan, 0.4F));
    for (const Tile tile : layout.slow_tiles) draw_slow_mark(painter, board.box_of(tile));
    for (const Tile tile : layout.no_up_tiles) draw_no_up_mark(painter, board.box_of(tile));
}

void draw_diagnostics(Painter& painter, const Board& board, const MazeReview& review) {
    for (const Diagnostic& fault : review.faults) {
        if (fault.tile)
            painter.panel(board.box_of(*fault.tile), board.tile / 5, faded(ink::red, 0.4F),
                          ink::red);
    }
    for (const Diagnostic& warning : review.warnings) {
        if (warning.tile)
            draw_ring(painter, board.at(point_of(*warning.tile)), board.centred_size(1.9F),
                      ink::yellow);
    }
}

void draw_cursor(Painter& painter, const Board& board, Tile tile, Mirror mirror, bool crosshairs) {
    const Rect box = board.box_of(tile);
    const Rect area = board.area();
    if (crosshairs) {
        painter.fill({box.left, area.top, box.width, area.height}, faded(ink::white, 0.14F));
        painter.fill({area.left, box.top, area.width, box.height}, faded(ink::white, 0.14F));
    }
    for (const Tile image : mirror_images(board.columns, board.rows, tile, mirror)) {
        const Colour colour = faded(ink::white, image == tile ? 1 : 0.35F);
        for (const float out : {1.0F, 2.0F})
            painter.panel(inset(board.box_of(image), -out), 2 + out, ink::transparent, colour);
    }
}

void draw_thumbnail(Canvas& canvas, Rect box, const DraftArt& art) {
    const Layout& layout = art.layout();
    if (layout.cells.empty()) return;
    const Board board = fit_board(canvas.pixels(box), layout.width, layout.height);
    if (board.tile < smallest_art_tile)
        return draw_tiles(canvas.painter(), canvas.pixels(box), layout);
    art.draw(canvas.painter(), board);
}

void draw_icon(Canvas& canvas, Vec2 centre, Icon icon, Colour colour) {
    canvas.painter().sprite({icon_art, static_cast<int>(icon)}, canvas.pixels(centre),
                            canvas.pixels(icon_size), colour);
}

void draw_tool(Canvas& canvas, Vec2 centre, Tool tool) {
    Painter& painter = canvas.painter();
    const Rect box = centred({centre - Vec2{50, 50}, {100, 100}}, tool_size, tool_size);
    const Vec2 at = canvas.pixels(centre);
    const float size = canvas.pixels(tool_size);
    const auto start = [&](MarkKind kind) { draw_start(painter, at, size, kind); };
    const auto fire = [&](Sprite holder, float rise) {
        painter.sprite(holder, at, size);
        painter.sprite({flame_art}, at - Vec2{0, size * rise}, size * (0.45F + rise));
    };
    switch (tool) {
        case Tool::Wall: return canvas.panel(inset(box, 0, 5), faded(tool_wall, 0.4F), tool_wall);
        case Tool::Dot: return canvas.disc(centre, 7, ink::dot);
        case Tool::Energizer: return canvas.disc(centre, 18, ink::dot);
        case Tool::Erase: return draw_icon(canvas, centre, Icon::Eraser, ink::text);
        case Tool::House:
            canvas.panel(inset(box, -3, 1), ink::black, tool_wall);
            canvas.fill({centre.x - 6, box.top, 12, 3}, ink::pink);
            return draw_start(painter, at + Vec2{0, size / 16}, size * 0.6F, MarkKind::Pinky);
        case Tool::Door:
            canvas.fill(inset(box, -2, 9), tool_wall);
            canvas.fill(inset(box, 4, 9), ink::black);
            return canvas.fill(inset(box, 4, 11.5F), ink::pink);
        case Tool::PacMan: return start(MarkKind::PacMan);
        case Tool::ExtraPacMan:
            draw_start(painter, at - Vec2{size / 8, 0}, size, MarkKind::PacMan, 1);
            canvas.fill({centre.x + 7, centre.y - 1, 10, 2}, ink::text);
            return canvas.fill({centre.x + 11, centre.y - 5, 2, 10}, ink::text);
        case Tool::Fruit: return start(MarkKind::Fruit);
        case Tool::Blinky: return start(MarkKind::Blinky);
        case Tool::Pinky: return start(MarkKind::Pinky);
        case Tool::Inky: return start(MarkKind::Inky);
        case Tool::Clyde: return start(MarkKind::Clyde);
        case Tool::Slow:
            draw_slow_mark(painter, canvas.pixels(box));
            canvas.arrow(centre - Vec2{0, 5}, 14, Direction::Down, ink::cyan);
            return canvas.arrow(centre + Vec2{0, 5}, 14, Direction::Up, ink::cyan);
        case Tool::NoUp:
            draw_no_up_mark(painter, canvas.pixels(box));
            return canvas.arrow(centre + Vec2{0, 2}, 20, Direction::Up, ink::faint);
        case Tool::Exit: return painter.sprite({gate_art, 1}, at, size);
        case Tool::SideDoor: return painter.sprite({side_door_art}, at, size);
        case Tool::Lantern: return fire({lantern_art}, 0);
        case Tool::FirePot: return fire({fire_pot_art}, 0.3F);
        case Tool::Slicer: return start(MarkKind::Slicer);
        case Tool::Skeleton: return start(MarkKind::Skeleton);
    }
}

void draw_chosen(Canvas& canvas, Rect box) {
    canvas.panel(inset(box, 2), faded(ink::cyan, 0.16F), ink::cyan);
}

}  // namespace pacman::client
