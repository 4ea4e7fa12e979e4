#include <algorithm>
#include <array>
#include <optional>

#include "common/bots/flood_fill.hpp"
#include "common/modes/dungeon/enemies.hpp"
#include "common/modes/dungeon/hero.hpp"
#include "common/modes/dungeon/room.hpp"

namespace pacman {
namespace {

struct Reflexes {
    int quickest_ticks;
    int slowest_ticks;
};

constexpr std::array<Reflexes, skill_names.size()> reflexes_by_skill{{{8, 26}, {4, 15}, {1, 6}}};

/// With no blast ready, it waits when an enemy is this near.
constexpr int wary_reach = 2 * tile_units;

/// The way to face for a blast to hit something.
std::optional<Direction> aim(const Maze& room, const World& world, const Actor& me) {
    for (const Direction d :
         {me.facing, clockwise(me.facing), opposite(clockwise(me.facing)), opposite(me.facing)}) {
        const Pixel spot = centre_of(room.neighbour(tile_of(me.at), d));
        if (enemy_near(world, spot, blast_reach - hero_speed) != nullptr) return d;
    }
    return std::nullopt;
}

/// The enemies, then the treasure.
TileSet goals_of(const World& world) {
    TileSet enemies;
    for (const Actor& enemy : world.actors) {
        if (is_live_enemy(enemy)) enemies.set(tile_of(enemy.at), true);
    }
    return enemies.empty() ? world.dots : enemies;
}

/// To the nearest goal or, with none in reach, an open exit. The maze's own distances will not do,
/// since they lead over the exit.
std::optional<Direction> next_step(const Maze& room, const World& world, Tile from) {
    const TileSet goals = goals_of(world);
    std::optional<Direction> to_exit;
    FloodFill flood;
    const FloodFill::Node* goal =
        flood.run(room, from, any_direction, [&](const FloodFill::Node& node) {
            if (goals.contains(node.tile())) return FloodFill::Verdict::Stop;
            if (room.cell(node.tile()) != Cell::Exit) return FloodFill::Verdict::Enter;
            if (!to_exit && enemies_left(world) == 0) to_exit = node.first;
            return FloodFill::Verdict::Avoid;
        });
    return goal != nullptr ? goal->first : to_exit;
}

class DungeonBot final : public Bot {
public:
    DungeonBot(Skill skill, std::uint32_t seed)
        : reflexes_(reflexes_by_skill[static_cast<std::size_t>(skill)]), random_{seed} {}

    Input decide(const Game& game, const World& world, ActorIndex self) override {
        const Maze& room = game.maze(world);
        const Actor& me = world.actors[self];
        if (world.stage.phase != Phase::Playing || !is_roaming(me)) return {me.facing};
        if (room.cell(tile_of(me.at)) == Cell::Exit) return {me.facing, true};

        const bool armed = blast_is_ready(world, me);
        if (const auto target = aim(room, world, me); target && armed) {
            if (!strikes_at_) {
                strikes_at_ = world.clock + Ticks{random_.between(reflexes_.quickest_ticks,
                                                                  reflexes_.slowest_ticks)};
            }
            if (world.clock < *strikes_at_) return {};
            strikes_at_.reset();
            return {target, target != me.facing, true};
        }
        strikes_at_.reset();
        if (!armed && enemy_near(world, me.at, wary_reach) != nullptr) return {};
        // Beside people it leaves them the treasure, and the choice of when to move on.
        const bool follows = driver_of(world, me) == Driver::Bot && people_playing(world) > 0;
        if (follows && enemies_left(world) == 0) return {};
        const auto way = next_step(room, world, tile_of(me.at));
        return {way, way.has_value()};
    }

private:
    Reflexes reflexes_;
    Random random_;
    std::optional<PlayTime> strikes_at_;
};

}  // namespace

std::unique_ptr<Bot> make_dungeon_bot(Skill skill, std::uint32_t seed) {
    return std::make_unique<DungeonBot>(skill, seed);
}

}  // namespace pacman
