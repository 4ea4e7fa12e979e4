#include <algorithm>

#include <fmt/format.h>

#include "common/bots/flood_fill.hpp"
#include "common/game/board.hpp"
#include "common/modes/chase.hpp"
#include "common/modes/dungeon/enemies.hpp"
#include "common/modes/dungeon/hero.hpp"
#include "common/modes/dungeon/room.hpp"
#include "common/modes/list.hpp"

namespace pacman {
namespace {

constexpr int exit_points = 500;
constexpr Ticks leaving_length{100};

/// Whether every enemy can be got at while the exits are shut.
bool can_be_cleared(const Maze& room) {
    TileSet reached;
    FloodFill flood;
    flood.run(room, tile_of(room.pacman_start(0)), any_direction, [&](const FloodFill::Node& node) {
        return room.cell(node.tile()) == Cell::Exit ? FloodFill::Verdict::Avoid
                                                    : FloodFill::Verdict::Enter;
    });
    for (const FloodFill::Node& node : flood.nodes()) reached.set(node.tile(), true);
    return std::ranges::all_of(room.layout().marks, [&](const Mark& mark) {
        return !is_enemy(mark.kind) || reached.contains(tile_of(mark.at));
    });
}

void respawn_hero(const Maze& room, const World& world, Actor& pacman) {
    respawn_pacman(room, world, pacman);
    pacman.facing = Direction::Up;
}

void enter_room(const StepContext& ctx) {
    World& world = ctx.world;
    world.mode = DungeonState{};
    world.dots = ctx.maze().dots();
    place_enemies(ctx);
    for (Actor& actor : world.actors) {
        if (actor.seat) respawn_hero(ctx.maze(), world, actor);
    }
}

void next_room(const StepContext& ctx) {
    int& level = ctx.world.stage.level;
    if (level == target_of(ctx.game)) return ctx.finish(Outcome::Won);
    level = std::min(level + 1, max_level);
    enter_room(ctx);
    begin_ready(ctx);
}

void recover_when_due(const StepContext& ctx, Actor& pacman) {
    if (ctx.world.clock < pacman.until) return;
    if (pacman.state == ActorState::Shielded) pacman.state = ActorState::Active;
    if (pacman.state == ActorState::Dying) respawn_hero(ctx.maze(), ctx.world, pacman);
}

/// The room plays on through every death but the last.
void resolve_enemy_contacts(const StepContext& ctx, Actor& pacman) {
    World& world = ctx.world;
    const Actor* enemy = enemy_near(world, pacman.at, enemy_reach);
    if (pacman.state != ActorState::Active || enemy == nullptr) return;

    ctx.emit(EventKind::Caught, pacman, *enemy);
    world.stage.lives = std::max(0, world.stage.lives - 1);
    if (world.stage.lives > 0) return kill_without_freeze(ctx, pacman);
    remove_dying_actors(world);
    pacman.state = ActorState::Dying;
    ctx.begin_phase(Phase::Caught, caught_length);
}

void take_exit(const StepContext& ctx, const Actor& pacman) {
    const Tile tile = tile_of(pacman.at);
    if (ctx.maze().cell(tile) != Cell::Exit) return;
    if (!within_reach(pacman.at, centre_of(tile), tile_units / 4)) return;
    for (const Actor& actor : ctx.world.actors) award(ctx.world, actor, exit_points);
    ctx.begin_phase(Phase::Cleared, leaving_length);
    ctx.emit(EventKind::LevelCleared);
}

bool belongs_in_dungeon(const Actor& actor) {
    if (actor.seat) return !is_ghost_seat(*actor.seat) && actor.kind == ActorKind::PacMan;
    return is_enemy_actor(actor);
}

class Dungeon final : public Mode {
public:
    [[nodiscard]] const ModeInfo& info() const override { return info_; }

    [[nodiscard]] std::optional<std::string> why_unsuitable(const Maze& maze) const override {
        if (!has_exit(maze.layout())) return "it has no exit";
        if (std::ranges::count(maze.layout().cells, Cell::SideDoor) >
            std::ptrdiff_t{max_side_doors}) {
            return fmt::format("it has more than {} side doors", max_side_doors);
        }
        if (enemies_in(maze) > max_enemies) {
            return fmt::format("it has more than {} enemies", max_enemies);
        }
        if (!can_be_cleared(maze)) return "an enemy is behind the exit, which would never open";
        return std::nullopt;
    }

    void set_up(const StepContext& ctx) const override {
        World& world = ctx.world;
        const int needed = people_playing(world) == 0 ? 1 : 0;
        fill_seats(world, info_.seats, needed + ctx.game.rules.bots);
        int most = 0;
        for (const MazePtr& room : ctx.game.mazes) most = std::max(most, enemies_in(*room));
        for (int i = 0; i < std::min(most, max_enemies); ++i) {
            world.actors.push_back({.kind = ActorKind::Slicer});
        }
        world.stage.lives = ctx.game.rules.lives;
        enter_room(ctx);
    }

    void advance(const StepContext& ctx) const override {
        World& world = ctx.world;
        for (Actor& actor : world.actors) {
            if (is_live_enemy(actor)) move_enemy(ctx, actor);
        }
        for (Actor& pacman : world.actors) {
            if (pacman.seat) recover_when_due(ctx, pacman);
            if (!is_live_pacman(pacman)) continue;
            move_hero(ctx, pacman);
            use_blast(ctx, pacman);
        }
        for (Actor& pacman : world.actors) {
            if (!is_live_pacman(pacman) || world.stage.phase != Phase::Playing) continue;
            take_exit(ctx, pacman);
            resolve_enemy_contacts(ctx, pacman);
        }
    }

    void after_death(const StepContext& ctx) const override {
        remove_dying_actors(ctx.world);
        ctx.finish(Outcome::Lost);
    }
    void after_cleared(const StepContext& ctx) const override { next_room(ctx); }

    void hand_over(const Game& game, World& world, SeatId seat, Handover to) const override {
        if (!actor_of(world, seat)) respawn_hero(game.maze(world), world, add_actor(world, seat));
        Mode::hand_over(game, world, seat, to);
    }

    [[nodiscard]] std::unique_ptr<Bot> make_bot(Skill skill, std::uint32_t seed) const override {
        return make_dungeon_bot(skill, seed);
    }

    /// Nobody steers an enemy, so prediction has it right: it is always shown at Pac-Man's moment.
    [[nodiscard]] std::optional<Ticks> time_to_meet(const Game& /*game*/, const World& /*world*/,
                                                    const Actor& a, const Actor& b) const override {
        if ((a.kind == ActorKind::PacMan) == (b.kind == ActorKind::PacMan)) return std::nullopt;
        return Ticks::zero();
    }

    [[nodiscard]] bool accepts(const Game& game, const World& world) const override {
        const auto* state = std::get_if<DungeonState>(&world.mode);
        const Maze& room = game.maze(world);
        const auto is_inside = [&](const Blast& blast) { return room.contains(blast.tile); };
        const auto is_door = [&](Tile tile) { return room.cell(tile) == Cell::SideDoor; };
        return state != nullptr && std::ranges::all_of(state->blasts, is_inside) &&
               std::ranges::all_of(state->open_doors, is_door) &&
               std::ranges::all_of(world.actors, belongs_in_dungeon);
    }

private:
    const ModeInfo info_{
        .name = "dungeon",
        .title = "Dungeon",
        .rules = {"Blast every monster, then take the exit.",
                  "Touching one costs a life, and lives are shared.",
                  "Walk into a side door to open it."},
        .controls = "Hold arrows or WASD to walk, Space to blast",
        .seats = {pacman_seat(0), pacman_seat(1), pacman_seat(2), pacman_seat(3)},
        .sides_are_alike = true,
        .target_unit = "rooms",
        .targets = {0, 3, 6, 12},
        .max_bots = seats_per_side - 1,
        .uses_lives = true,
        .steers_while_held = true,
        .mazes = {"gatehouse", "pillars", "armoury", "crypt", "furnace", "throne"},
    };
};

}  // namespace

const Mode& dungeon_mode() {
    static const Dungeon mode;
    return mode;
}

}  // namespace pacman
