#include "common/modes/royale/round.hpp"

#include <algorithm>
#include <utility>

#include "common/game/board.hpp"
#include "common/game/contact.hpp"
#include "common/game/fright.hpp"
#include "common/game/pacman.hpp"
#include "common/game/waves.hpp"
#include "common/modes/chase.hpp"
#include "common/modes/royale/bounce.hpp"

namespace pacman {
namespace {

constexpr Ticks power_length = std::chrono::seconds{7};
/// Without it he could never catch a rival who simply runs.
constexpr int power_extra_speed = 2;
constexpr int knock_out_points = 1'000;
/// With no doubling, so that a rival is always the bigger prize.
constexpr int royale_ghost_points = 200;
constexpr Ticks reel_length{12};
/// Units a tick: over two tiles in a reel, which leaves both room to pick another way.
constexpr int reel_speed = 24;
/// From the end of the last energizer until the maze is filled again.
constexpr Ticks lull_length = std::chrono::seconds{4};
constexpr Ticks last_catch_length{40};

PlayTime& reels_until(World& world, const Actor& pacman) {
    return std::get<RoyaleState>(world.mode).rivals[index_of(*pacman.seat)].reels_until;
}

void move_rival(const Play& play, Actor& pacman) {
    World& world = play.world;
    const bool reels = world.clock < reels_until(world, pacman);
    const int speed =
        pacman_speed(world, pacman) + (pacman.state == State::Powered ? power_extra_speed : 0);
    const Input stick = reels ? std::exchange(pacman.stick, {}) : pacman.stick;
    if (move_and_feed(play, pacman, reels ? reel_speed : speed, power_length)) {
        pacman.state = State::Powered;
        pacman.until = world.clock + power_length;
    }
    pacman.stick = stick;
}

void end_states_when_due(const Play& play) {
    for (Actor& pacman : play.world.actors) {
        if (pacman.kind != Kind::PacMan || play.world.clock < pacman.until) continue;
        if (pacman.state == State::Powered) pacman.state = State::Active;
        if (pacman.state == State::Dying) become_ghost(play.maze(), play.world, pacman);
    }
}

/// When the dots run out, and soon after the energizers do: without one nobody can attack.
void refill_when_due(const Maze& maze, World& world) {
    bool is_due = world.dots.empty();
    if (world.clock == world.hunt.fright_ends + lull_length &&
        world.hunt.fright_ends > PlayTime{}) {
        is_due = true;
        world.dots.for_each([&](Tile tile) { is_due &= maze.cell(tile) != Cell::Energizer; });
    }
    if (is_due) world.dots = maze.dots();
}

const Actor* eater_of(const World& world, const Contacts& contacts, const Actor& pacman) {
    if (const Actor* ghost = contacts.catcher_of(pacman)) return ghost;
    if (pacman.state == State::Powered) return nullptr;
    const auto* rival = std::ranges::find_if(world.actors, [&](const Actor& other) {
        return other.state == State::Powered && contacts.touch(pacman, other);
    });
    return rival == world.actors.end() ? nullptr : rival;
}

/// All are judged before any falls, so that the order of the seats decides nothing.
void knock_out(const Play& play, const Contacts& contacts) {
    World& world = play.world;
    BoundedList<ActorIndex, max_actors> fallen;
    for (const Actor& pacman : world.actors) {
        const Actor* eater = is_live_pacman(pacman) ? eater_of(world, contacts, pacman) : nullptr;
        if (eater == nullptr) continue;
        award(world, *eater, knock_out_points);
        play.report(EventKind::Caught, pacman, *eater, eater->seat ? knock_out_points : 0);
        fallen.push_back(index_in(world, pacman));
    }
    if (live_pacmen(world) - std::ssize(fallen) > 1) {
        for (const ActorIndex index : fallen) die_in_play(play, world.actors[index]);
        return;
    }
    clear_away_the_dying(world);
    for (const ActorIndex index : fallen) world.actors[index].state = State::Dying;
    play.begin(Phase::Caught, last_catch_length);
}

void bounce_equals(const Play& play, const Contacts& contacts,
                   const BoundedList<Actor, max_actors>& before) {
    World& world = play.world;
    for (Actor& a : world.actors) {
        for (Actor* b = &a + 1; b != world.actors.end(); ++b) {
            if (!is_live_pacman(a) || !is_live_pacman(*b) || !contacts.touch(a, *b)) continue;
            if (world.clock < std::min(reels_until(world, a), reels_until(world, *b))) continue;
            const Pixel from = before[index_in(world, *b)].at;
            const Pixel to = before[index_in(world, a)].at;
            turn_apart(play.maze(), a, *b, {to.x - from.x, to.y - from.y});
            reels_until(world, a) = reels_until(world, *b) = world.clock + reel_length;
            play.report(EventKind::Bounce, a, *b);
        }
    }
}

}  // namespace

void become_ghost(const Maze& maze, World& world, Actor& actor) {
    const bool inky_is_out = std::ranges::any_of(world.actors, [](const Actor& other) {
        return other.kind == Kind::Ghost && other.persona == Persona::Inky;
    });
    actor.kind = Kind::Ghost;
    actor.persona = inky_is_out ? Persona::Clyde : Persona::Inky;
    place_ghost(maze, world, actor);
    // Even where that ghost starts in the open, it does not appear on top of someone.
    place(actor, maze.home(actor.persona).route.front(), Direction::Up, State::Waiting);
}

void play_round(const Play& play) {
    World& world = play.world;
    const Contacts contacts(world);
    const auto before = world.actors;

    end_fright_when_due(world);
    advance_waves(world);
    end_states_when_due(play);
    // Who gets an energizer that two reach in the same tick goes round the seats.
    for (std::size_t i = 0; i < world.actors.size(); ++i) {
        Actor& actor = world.actors[(i + count_of(world.clock)) % world.actors.size()];
        if (is_live_pacman(actor)) move_rival(play, actor);
    }
    refill_when_due(play.maze(), world);
    move_ghosts(play);

    knock_out(play, contacts);
    if (world.stage.phase != Phase::Playing) return;
    bounce_equals(play, contacts, before);
    for (const Actor& pacman : world.actors) {
        if (!is_live_pacman(pacman)) continue;
        for (Actor& ghost : world.actors) {
            if (!contacts.can_eat(pacman, ghost)) continue;
            eat_ghost_for(play, pacman, ghost, royale_ghost_points);
        }
    }
}

}  // namespace pacman
