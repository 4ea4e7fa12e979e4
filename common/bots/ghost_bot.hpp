#pragma once

#include <cstdint>
#include <optional>

#include "common/bots/bot.hpp"
#include "common/game/random.hpp"

namespace pacman {

/// Drives a ghost through ordinary inputs. It approaches Pac-Man by a route that no nearer
/// team-mate is taking, runs while it can be eaten, and searches for him when he is hidden.
class GhostBot final : public Bot {
public:
    GhostBot(Skill skill, std::uint32_t seed) : skill_(skill), random_{seed} {}

    [[nodiscard]] Input decide(const Game& game, const World& world, ActorIndex self) override;

private:
    [[nodiscard]] Direction choose(const Maze& maze, const World& world, const Actor& me);
    /// Where he was last seen, and after that one remaining dot after another.
    [[nodiscard]] Tile place_to_search(const Maze& maze, const World& world);

    Skill skill_;
    Random random_;
    Direction wanted_ = Direction::Left;
    /// The tile at whose centre `wanted_` is to be taken, and the ghost's state when it chose.
    Tile turn_at_{-1, -1};
    Direction facing_ = Direction::Left;
    bool frightened_ = false;
    std::optional<Tile> search_;
};

}  // namespace pacman
