#include "common/game/eating.hpp"

#include <algorithm>
#include <array>

#include "common/game/house.hpp"
#include "common/game/levels.hpp"

namespace pacman {
namespace {

constexpr int dot_points = 10;
constexpr int energizer_points = 50;
constexpr std::uint8_t dot_rest_ticks = 1;
constexpr std::uint8_t energizer_rest_ticks = 3;
constexpr std::array dots_before_fruit{70, 170};
constexpr int shortest_fruit_ticks = 9 * ticks_per_second;
constexpr int longest_fruit_ticks = 10 * ticks_per_second;

void bring_out_fruit(const Maze& maze, World& world) {
    const int eaten = maze.dots().size() - world.dots.size();
    const auto reached = [&](int dots) { return eaten == scaled_dots(maze, dots); };
    if (std::any_of(dots_before_fruit.begin(), dots_before_fruit.end(), reached)) {
        world.fruit_ends =
            world.clock + Ticks{world.random.between(shortest_fruit_ticks, longest_fruit_ticks)};
    }
}

}  // namespace

Cell take_dot(const Play& play, const Actor& pacman) {
    World& world = play.world;
    const Tile tile = tile_of(pacman.at);
    if (!world.dots.contains(tile)) return Cell::Floor;

    const bool energizer = play.maze().cell(tile) == Cell::Energizer;
    world.dots.toggle(tile);
    world.last_bite = world.clock;
    award(world, pacman, energizer ? energizer_points : dot_points);
    play.report(energizer ? EventKind::Energizer : EventKind::Dot, pacman, pacman, index_of(tile));
    return energizer ? Cell::Energizer : Cell::Dot;
}

Cell eat_dot(const Play& play, Actor& pacman) {
    const Cell eaten = take_dot(play, pacman);
    if (eaten == Cell::Floor) return eaten;
    pacman.delay = eaten == Cell::Energizer ? energizer_rest_ticks : dot_rest_ticks;
    count_dot_for_house(play.world);
    bring_out_fruit(play.maze(), play.world);
    return eaten;
}

bool is_on_fruit(const Maze& maze, const World& world, const Actor& actor) {
    return fruit_is_out(world) && tile_of(actor.at) == tile_of(maze.fruit_spot());
}

void eat_fruit(const Play& play, Actor& pacman) {
    if (!is_on_fruit(play.maze(), play.world, pacman)) return;
    const int points = level_spec(play.world.stage.level).fruit_points;
    play.world.fruit_ends = play.world.clock;
    award(play.world, pacman, points);
    play.report(EventKind::Fruit, pacman, pacman, points);
}

}  // namespace pacman
