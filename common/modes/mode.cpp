#include "common/modes/mode.hpp"

#include <algorithm>

#include "common/bots/maze_bot.hpp"
#include "common/game/board.hpp"
#include "common/game/house.hpp"
#include "common/game/levels.hpp"

namespace pacman {

std::optional<std::string> Mode::why_unsuitable(const Maze& maze) const {
    if (has_exit(maze.layout())) return "it is a dungeon room";
    if (maze.dots().empty()) return "it has no dots";
    return std::nullopt;
}

void Mode::after_death(const StepContext& ctx) const {
    ctx.begin_phase(Phase::Playing);
}

void Mode::after_cleared(const StepContext& ctx) const {
    ctx.begin_phase(Phase::Playing);
}

std::unique_ptr<Bot> Mode::make_bot(Skill skill, std::uint32_t seed) const {
    return make_maze_bot(skill, seed);
}

void Mode::hand_over(const Game& /*game*/, World& world, SeatId seat, Handover to) const {
    set_driver(world, seat, to == Handover::ToComputer ? Driver::Bot : Driver::Person);
    // Points win matches and go on the high-score table, so nobody inherits any.
    world.seats[seat].score = 0;
}

void Mode::restore_score(World& world, SeatId seat, const World& earlier) const {
    world.seats[seat].score = earlier.seats[seat].score;
}

void Mode::charge_for_catch(World& /*earlier*/, SeatId /*seat*/) const {}

bool Mode::is_out(const World& /*world*/, SeatId /*seat*/) const {
    return false;
}

bool Mode::are_teammates(const Actor& a, const Actor& b) const {
    return a.kind == b.kind;
}

bool Mode::can_begin(const World& world) const {
    const auto presses = [&](const Actor& actor) {
        return driver_of(world, actor) == Driver::Person &&
               (actor.input.direction || actor.input.button);
    };
    return people_playing(world) != 1 ||
           std::any_of(world.actors.begin(), world.actors.end(), presses);
}

std::optional<Ticks> Mode::time_to_meet(const Game& game, const World& world, const Actor& a,
                                        const Actor& b) const {
    if (a.kind != ActorKind::PacMan && b.kind != ActorKind::PacMan) return std::nullopt;
    const Actor& pacman = a.kind == ActorKind::PacMan ? a : b;
    const Actor& other = a.kind == ActorKind::PacMan ? b : a;
    if (!is_on_board(pacman) || !is_on_board(other)) return std::nullopt;

    // Eyes count too: a ghost that has just been eaten must not appear to jump back in time.
    const Maze& maze = game.maze(world);
    const bool outside = maze.is_corridor(tile_of(other.at));
    const Pixel from = outside ? other.at : maze.home(other.persona).route.back();
    const Ticks to_door{manhattan(other.at, from) / leaving_speed(maze, world, other)};

    // Both may be at the near edge of their tiles, and sharing a tile is enough.
    const int gap = std::max(0, maze.distance(tile_of(from), tile_of(pacman.at)) - 1) * tile_units;
    const LevelSpec& spec = level_spec(world.stage.level);
    const int closing_speed = units_per_tick(spec.pacman_speed + spec.ghost_speed);
    return std::max(to_door, Ticks{gap / closing_speed});
}

Audience Mode::audience(const Game& /*game*/, const World& /*world*/,
                        std::optional<SeatId> /*seat*/) const {
    return Audience::Everything;
}

void Mode::conceal(const Game& /*game*/, const World& world, World& view,
                   Events& /*events*/) const {
    view = world;
}

bool Mode::stays_in_sight(const Game& /*game*/, const World& /*world*/, SeatId /*seat*/,
                          Ticks /*ticks*/) const {
    return true;
}

bool Mode::accepts(const Game& /*game*/, const World& world) const {
    return std::holds_alternative<std::monostate>(world.mode);
}

bool Mode::has_won(const World& world, SeatId seat) const {
    const Stage& stage = world.stage;
    if (stage.winner) return seat == stage.winner;
    return stage.outcome == (is_ghost_seat(seat) ? Outcome::Lost : Outcome::Won);
}

int Mode::standing(const World& world, SeatId seat) const {
    return world.seats[seat].score;
}

int target_of(const Game& game) {
    return game.rules.target != 0 ? game.rules.target : game.mode->info().targets.front();
}

World start_match(const Game& game, const PerSeat<Seat>& people, std::uint32_t seed) {
    World world;
    world.random = {seed};
    world.seats = people;
    Events events;
    game.mode->set_up({game, world, events});
    return world;
}

}  // namespace pacman
