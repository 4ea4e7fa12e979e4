#pragma once

#include <cstdint>

#include "common/bots/bot.hpp"
#include "common/game/random.hpp"

namespace pacman {

struct PacmanTraits {
    Ticks foresight;  ///< How far ahead he sees threats coming.
    Ticks comfort;    ///< The time to live below which he thinks only of escape.
    Ticks cushion;    ///< The time to live that a prize must leave him.
    int lapse_odds;   ///< His attention wanders at one tile in this many; 0 for never.
    int stray_odds;   ///< Likewise for forgetting where the dots are.
    bool hunts;
};

[[nodiscard]] PacmanTraits pacman_traits(Skill skill);

/// Goes for the best prize that he can reach before any threat and still get away from; with none
/// to be had, he runs the way that keeps him alive longest.
class PacmanBot final : public Bot {
public:
    PacmanBot(const PacmanTraits& nature, std::uint32_t seed) : nature_(nature), random_{seed} {}

    [[nodiscard]] Input decide(const Game& game, const World& world, ActorIndex self) override;

private:
    [[nodiscard]] Direction choose(const Game& game, const World& world, const Actor& me);

    PacmanTraits nature_;
    Random random_;
    Direction wish_ = Direction::Left;
    Tile decided_on_{-1, -1};
    int ticks_on_tile_ = 0;
    int score_ = 0;
    Ticks hunger_{};  ///< Since he last scored.
    Ticks lapse_{};   ///< What is left of a spell of not watching the ghosts.
};

}  // namespace pacman
