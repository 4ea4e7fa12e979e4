#include "common/modes/dungeon/enemies.hpp"

#include <algorithm>
#include <vector>

#include "common/modes/dungeon/room.hpp"

namespace pacman {
namespace {

// Units a tick.
constexpr int first_slicer_speed = 6;
constexpr int top_slicer_speed = 20;
constexpr int rooms_per_speed_step = 2;
constexpr int skeleton_percent = 60;

constexpr int shortest_march_ticks = ticks_per_second / 2;
constexpr int longest_march_ticks = 5 * ticks_per_second;

int enemy_speed(ActorKind kind, int level) {
    const int slicer =
        std::min(first_slicer_speed + (level - 1) / rooms_per_speed_step, top_slicer_speed);
    return kind == ActorKind::Slicer ? slicer : slicer * skeleton_percent / 100;
}

void start_march(World& world, Actor& skeleton) {
    skeleton.until =
        world.clock + Ticks{world.random.between(shortest_march_ticks, longest_march_ticks)};
}

void place_enemy(World& world, Actor& enemy, const Mark& mark) {
    Direction along = Direction::Left;
    switch (mark.kind) {
        case MarkKind::Slicer: enemy.kind = ActorKind::Slicer; break;
        case MarkKind::Skeleton:
            enemy.kind = ActorKind::Skeleton;
            along = Direction::Up;
            break;
        case MarkKind::PacMan:
        case MarkKind::Blinky:
        case MarkKind::Pinky:
        case MarkKind::Inky:
        case MarkKind::Clyde:
        case MarkKind::Fruit: return;
    }
    place(enemy, centre_of(tile_of(mark.at)), world.random.below(2) == 0 ? along : opposite(along),
          ActorState::Active);
    if (enemy.kind == ActorKind::Skeleton) start_march(world, enemy);
}

}  // namespace

int enemies_in(const Maze& room) {
    return static_cast<int>(std::ranges::count_if(room.layout().marks, is_enemy, &Mark::kind));
}

int enemies_left(const World& world) {
    return static_cast<int>(std::ranges::count_if(world.actors, is_live_enemy));
}

const Actor* enemy_near(const World& world, Pixel at, int reach) {
    const auto found = std::ranges::find_if(world.actors, [&](const Actor& enemy) {
        return is_live_enemy(enemy) && within_reach(enemy.at, at, reach);
    });
    return found == world.actors.end() ? nullptr : found;
}

void place_enemies(const StepContext& ctx) {
    const std::vector<Mark>& marks = ctx.maze().layout().marks;
    auto mark = marks.begin();
    for (Actor& actor : ctx.world.actors) {
        if (actor.seat) continue;
        mark = std::ranges::find_if(mark, marks.end(), is_enemy, &Mark::kind);
        if (mark == marks.end()) {
            place(actor, ctx.maze().pacman_start(0), Direction::Left, ActorState::Out);
        } else {
            place_enemy(ctx.world, actor, *mark++);
        }
    }
}

void move_enemy(const StepContext& ctx, Actor& enemy) {
    World& world = ctx.world;
    const Maze& room = ctx.maze();
    if (enemy.kind == ActorKind::Skeleton && world.clock >= enemy.until) {
        enemy.facing = opposite(enemy.facing);
        start_march(world, enemy);
    }
    const int speed = enemy_speed(enemy.kind, world.stage.level);
    if (!walk(room, world, enemy, speed)) enemy.facing = opposite(enemy.facing);
}

}  // namespace pacman
