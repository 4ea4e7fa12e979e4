#include "common/modes/versus/versus_bot.hpp"

#include "common/bots/maze_bot.hpp"
#include "common/modes/versus/trail.hpp"

namespace pacman {
namespace {

class VersusBot final : public Bot {
public:
    VersusBot(Skill skill, std::uint32_t seed) : inner_(make_maze_bot(skill, seed)) {}

    Input decide(const Game& game, const World& world, ActorIndex self) override {
        const Trail& clues = std::get<VersusState>(world.mode).clues;
        if (clues.empty()) return inner_->decide(game, world, self);

        // It takes him to be just beyond the freshest footprint.
        World guess = world;
        Actor& pacman = guess.actors[the_pacman(guess)];
        pacman.at = centre_of(game.maze(world).neighbour(clues[0].tile, clues[0].way));
        pacman.facing = clues[0].way;
        pacman.state = State::Active;
        return inner_->decide(game, guess, self);
    }

private:
    std::unique_ptr<Bot> inner_;
};

}  // namespace

std::unique_ptr<Bot> make_versus_bot(Skill skill, std::uint32_t seed) {
    return std::make_unique<VersusBot>(skill, seed);
}

}  // namespace pacman
