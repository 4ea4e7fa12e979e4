#include "common/bots/maze_bot.hpp"

#include "common/game/steering.hpp"

namespace pacman {
namespace {

/// Heads for the nearest dot or Pac-Man; a lesser skill strays more often.
class MazeBot final : public Bot {
public:
    MazeBot(Skill skill, std::uint32_t seed) : skill_(skill), random_{seed} {}

    Input decide(const Game& game, const World& world, ActorIndex self) override {
        const Maze& maze = game.maze(world);
        const Actor& me = world.actors[self];
        const Tile here = tile_of(me.at);
        if (!maze.is_corridor(here)) return {me.facing, true};

        Tile goal = here;
        int nearest = Maze::unreachable;
        const auto consider = [&](Tile tile) {
            if (tile == here || maze.distance(tile, here) >= nearest) return;
            nearest = maze.distance(tile, here);
            goal = tile;
        };
        if (me.kind == Kind::PacMan) world.dots.for_each(consider);
        for (const Actor& other : world.actors) {
            if (me.kind == Kind::Ghost && other.kind == Kind::PacMan) consider(tile_of(other.at));
        }
        const bool strays = skill_ == Skill::Easy && random_.below(4) == 0;
        return {strays ? me.facing : first_step(maze, here, goal), true};
    }

private:
    Skill skill_;
    Random random_;
};

}  // namespace

std::unique_ptr<Bot> make_maze_bot(Skill skill, std::uint32_t seed) {
    return std::make_unique<MazeBot>(skill, seed);
}

}  // namespace pacman
