#include "common/modes/dungeon/room.hpp"

#include <algorithm>

#include "common/game/lanes.hpp"
#include "common/modes/dungeon/enemies.hpp"

namespace pacman {

bool door_is_open(const World& world, Tile door) {
    const auto& open = std::get<DungeonState>(world.mode).open_doors;
    return std::ranges::find(open, door) != open.end();
}

bool way_is_clear(const Maze& room, const World& world, Tile from, Direction d) {
    if (!room.can_go(from, d)) return false;
    const Tile next = room.neighbour(from, d);
    if (room.cell(next) == Cell::SideDoor) return door_is_open(world, next);
    return room.cell(next) != Cell::Exit || enemies_left(world) == 0;
}

bool walk(const Maze& room, const World& world, Actor& actor, int speed) {
    const Tile tile = tile_of(actor.at);
    const int forward = way_is_clear(room, world, tile, actor.facing)
                            ? speed
                            : std::clamp(centre_ahead(actor.at, actor.facing), 0, speed);

    // It drifts to the middle of its row or column, so that a doorway needs no lining up.
    const Pixel centre = centre_of(tile);
    if (is_horizontal(actor.facing)) {
        actor.at.y = approach(actor.at.y, centre.y, speed);
    } else {
        actor.at.x = approach(actor.at.x, centre.x, speed);
    }
    actor.at = room.wrapped(moved(actor.at, actor.facing, forward));
    return forward == speed;
}

}  // namespace pacman
