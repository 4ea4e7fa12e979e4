#include "common/game/pacman.hpp"

#include <algorithm>

#include "common/game/fright.hpp"
#include "common/game/lanes.hpp"
#include "common/game/levels.hpp"

namespace pacman {
namespace {

/// He may turn anywhere within a junction's tile, and reverse at any time.
void turn_pacman(const Maze& maze, Actor& pacman) {
    if (!pacman.stick.direction) return;
    const Direction wish = *pacman.stick.direction;
    const bool backs_up = wish == opposite(pacman.facing) && centre_ahead(pacman.at, wish) > 0;
    if (backs_up || maze.can_go(tile_of(pacman.at), wish)) pacman.facing = wish;
}

}  // namespace

void move_pacman(const Maze& maze, Actor& pacman, int speed) {
    turn_pacman(maze, pacman);
    if (pacman.delay > 0) {
        --pacman.delay;
        return;
    }
    const Tile tile = tile_of(pacman.at);
    const int forward = maze.can_go(tile, pacman.facing)
                            ? speed
                            : std::clamp(centre_ahead(pacman.at, pacman.facing), 0, speed);

    // Cornering: off the lane, he closes on it at full speed too, so an early turn gains ground.
    const Pixel centre = centre_of(tile);
    if (is_horizontal(pacman.facing)) {
        pacman.at.y = approach(pacman.at.y, centre.y, speed);
    } else {
        pacman.at.x = approach(pacman.at.x, centre.x, speed);
    }
    pacman.at = maze.wrapped(moved(pacman.at, pacman.facing, forward));
}

int pacman_speed(const World& world, const Actor& pacman) {
    const LevelSpec& spec = level_spec(world.stage.level);
    const int percent = in_fright(world) ? spec.pacman_fright_speed : spec.pacman_speed;
    return units_per_tick(percent) + handicap_of(world, pacman);
}

}  // namespace pacman
