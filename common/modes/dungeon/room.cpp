#include "common/modes/dungeon/room.hpp"

#include <algorithm>

#include "common/game/pacman.hpp"
#include "common/modes/dungeon/enemies.hpp"

namespace pacman {
namespace {

bool way_is_clear(const Maze& room, const World& world, Tile from, Direction d) {
    if (!room.can_go(from, d)) return false;
    const Tile next = room.neighbour(from, d);
    if (room.cell(next) == Cell::SideDoor) return door_is_open(world, next);
    return room.cell(next) != Cell::Exit || enemies_left(world) == 0;
}

}  // namespace

bool door_is_open(const World& world, Tile door) {
    const auto& open = std::get<DungeonState>(world.mode).open_doors;
    return std::ranges::find(open, door) != open.end();
}

bool walk(const Maze& room, const World& world, Actor& actor, int speed) {
    const bool clear = way_is_clear(room, world, tile_of(actor.at), actor.facing);
    return walk_and_corner(room, actor, speed, clear) == speed;
}

}  // namespace pacman
