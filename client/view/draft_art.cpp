#include "client/view/draft_art.hpp"

#include "client/view/maze_art.hpp"
#include "client/view/modes/dungeon_art.hpp"
#include "client/view/modes/dungeon_room.hpp"
#include "client/view/sprites.hpp"
#include "common/game/levels.hpp"

namespace pacman::client {

DraftArt::DraftArt(const Layout& layout) : layout_(layout), walls_(wall_pieces(layout)) {}

void DraftArt::draw(Painter& painter, const Board& board, Moment moment) const {
    const bool is_room = has_exit(layout_);
    if (is_room) {
        draw_stonework(painter, board, layout_);
    } else {
        // A match leaves the mass of wall round the maze black, which would pass for floor here.
        TileSet drawn;
        for (const WallPiece& piece : walls_) {
            if (contains(layout_, piece.tile)) drawn.set(piece.tile, true);
        }
        const Colour colour = wall_colour(layout_);
        for_each_tile(layout_, [&](Tile tile) {
            if (cell_at(layout_, tile) == Cell::Wall && !drawn.contains(tile))
                painter.fill(board.box_of(tile), faded(colour, 0.2F));
        });
        draw_walls(painter, board, walls_, colour);
    }
    const auto is_shut = [&](Tile tile) {
        return contains(layout_, tile) && !is_open(cell_at(layout_, tile));
    };
    for_each_tile(layout_, [&](Tile tile) {
        const Cell cell = cell_at(layout_, tile);
        if (!is_room && is_edible(cell)) return draw_dot(painter, board, cell, tile, 1, 1);
        if (!is_room && cell == Cell::Door) return draw_door(painter, board, tile, is_shut);
        draw_room_fixture(painter, board, layout_, tile, moment, false);
    });
    int pacmen = 0;
    for (const Mark& mark : layout_.marks) {
        const float size = is_room || is_enemy(mark.kind) ? board.tile : board.actor_size();
        draw_start(painter, board.at(to_point(mark.at)), size, mark.kind, pacmen % seats_per_side);
        if (mark.kind == MarkKind::PacMan) ++pacmen;
    }
}

void draw_start(Painter& painter, Vec2 centre, float size, MarkKind kind, int pacman) {
    const Appearance& appearance = painter.appearance();
    switch (group_of(kind)) {
        case MarkGroup::PacMan:
            return draw_pacman(painter, centre, size,
                               {seat_colour(pacman_seat(pacman), appearance)});
        case MarkGroup::Fruit: return draw_fruit(painter, centre, size, Fruit::Cherries);
        case MarkGroup::Enemy:
            return painter.sprite({kind == MarkKind::Slicer ? slicer_art : skeleton_art}, centre,
                                  size);
        case MarkGroup::Ghost: break;
    }
    const int ghost = static_cast<int>(kind) - static_cast<int>(MarkKind::Blinky);
    draw_ghost(painter, centre, size,
               {seat_colour(ghost_seat(ghost), appearance), static_cast<Persona>(ghost)});
}

}  // namespace pacman::client
