#include "client/bot/mode_marks.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <variant>

#include "common/modes/dungeon/enemies.hpp"
#include "common/modes/mode.hpp"
#include "common/modes/pong/court.hpp"
#include "common/modes/royale/royale.hpp"
#include "common/modes/versus/fog.hpp"
#include "common/modes/versus/trail.hpp"

namespace pacman::client {
namespace {

std::string first_to(const Game& game) {
    return "First to " + std::to_string(target_of(game));
}

void add_marks(ModeMarks& /*marks*/, const Scene& /*scene*/, const auto& /*state*/) {}

void add_marks(ModeMarks& marks, const Scene& scene, const VersusState& state) {
    constexpr std::array<std::string_view, all_directions.size()> arrows{" ^", " <", " v", " >"};
    const World& world = scene.world;
    const Maze& maze = scene.game->maze(world);
    marks.heading = first_to(*scene.game);
    // A hidden Pac-Man's score is as it was when he was last seen.
    const Actor& pacman = world.actors[the_pacman(world)];
    if (pacman.seat && pacman.state == State::Hidden) marks.figures[*pacman.seat] += "+";

    if (!scene.game->rules.fog || world.stage.phase != Phase::Playing) return;
    const Trail trail = trail_of(maze, world);
    for (std::size_t i = trail.size(); i-- > 0;) {
        const auto [tile, way] = trail[i];
        if (state.fogged && !ghosts_see(maze, world, tile)) continue;
        marks.spots.push_back({tile, {arrows[static_cast<std::size_t>(way)], shade::gold}});
    }
}

void add_marks(ModeMarks& marks, const Scene& scene, const RoyaleState& state) {
    const World& world = scene.world;
    const Game& game = *scene.game;
    const auto left = std::chrono::ceil<std::chrono::seconds>(
        std::clamp(state.round_ends - world.clock, Ticks::zero(), royale_round_length));
    marks.heading = "Round " + std::to_string(world.stage.level) + "  " +
                    std::to_string(left.count()) + " s left";
    for (int number = 0; number < seats_per_side; ++number) {
        const SeatId seat = pacman_seat(number);
        marks.figures[seat] = std::to_string(points_this_round(world, seat)) + "  won " +
                              std::to_string(game.mode->standing(world, seat)) + "/" +
                              std::to_string(target_of(game));
    }
}

void add_marks(ModeMarks& marks, const Scene& scene, const DungeonState& state) {
    const World& world = scene.world;
    const int enemies = enemies_left(world);
    const int target = target_of(*scene.game);
    marks.heading = "Room " + std::to_string(world.stage.level) +
                    (target > 0 ? "/" + std::to_string(target) : "") + "  Lives " +
                    std::to_string(world.stage.lives) + "  Enemies " + std::to_string(enemies);
    const Maze& room = scene.game->maze(world);
    for_each_tile(room.layout(), [&](Tile tile) {
        if (enemies > 0 && room.cell(tile) == Cell::Exit) {
            marks.spots.push_back({tile, {"==", shade::red}});
        }
    });
    for (const Tile door : state.open_doors) marks.spots.push_back({door, {"::", shade::brown}});
    for (const Blast& blast : state.blasts) {
        if (world.stage.phase == Phase::Playing && world.clock < blast.ends) {
            marks.spots.push_back({blast.tile, {"++", shade::orange, true}});
        }
    }
}

void add_marks(ModeMarks& marks, const Scene& scene, const PongState& /*state*/) {
    marks.heading = first_to(*scene.game);
    // A paddle is taller than the one tile that an actor is given.
    constexpr int reach = paddle_radius / tile_units;
    for (const ActorIndex paddle : {left_paddle, right_paddle}) {
        const Tile centre = to_tile(scene.positions[paddle]);
        for (int y = centre.y - reach; y <= centre.y + reach; ++y) {
            marks.spots.push_back(
                {{centre.x, y}, glyph_of(scene.world, scene.world.actors[paddle])});
        }
    }
}

}  // namespace

ModeMarks marks_of(const Scene& scene) {
    const World& world = scene.world;
    ModeMarks marks{.heading = "Level " + std::to_string(world.stage.level)};
    if (world.stage.lives > 0) marks.heading += "  Lives " + std::to_string(world.stage.lives);
    for (const SeatId seat : all_seats) {
        marks.figures[seat] = std::to_string(world.seats[seat].score);
    }
    std::visit([&](const auto& state) { add_marks(marks, scene, state); }, world.mode);
    return marks;
}

}  // namespace pacman::client
