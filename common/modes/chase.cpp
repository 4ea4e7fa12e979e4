#include "common/modes/chase.hpp"

#include <algorithm>

#include "common/game/board.hpp"
#include "common/game/eating.hpp"
#include "common/game/fright.hpp"
#include "common/game/ghost.hpp"
#include "common/game/house.hpp"
#include "common/game/pacman.hpp"

namespace pacman {

int live_pacmen(const World& world) {
    return static_cast<int>(std::ranges::count_if(world.actors, is_live_pacman));
}

bool move_and_feed(const Play& play, Actor& pacman, int speed, Ticks fright) {
    move_pacman(play.maze(), pacman, speed);
    const bool energized = eat_dot(play, pacman) == Cell::Energizer;
    if (energized) frighten_ghosts(play.world, fright);
    eat_fruit(play, pacman);
    return energized;
}

void move_ghosts(const Play& play, int extra_speed) {
    release_ghosts(play);
    for (Actor& actor : play.world.actors) {
        if (actor.kind != Kind::Ghost) continue;
        move_ghost(play, actor, ghost_speed(play.game, play.world, actor) + extra_speed);
    }
}

void die_in_play(const Play& play, Actor& pacman) {
    pacman.state = State::Dying;
    pacman.until = play.world.clock + dying_in_play_length;
    play.report(EventKind::Died, pacman, pacman);
}

void clear_away_the_dying(World& world) {
    for (Actor& actor : world.actors) {
        if (actor.state == State::Dying) actor.state = State::Out;
    }
}

}  // namespace pacman
