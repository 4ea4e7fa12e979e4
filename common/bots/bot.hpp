#pragma once

#include "common/game/game.hpp"
#include "common/game/input.hpp"
#include "common/game/world.hpp"

namespace pacman {

/// A computer player. It is asked once a tick, and its actor may change kind between calls.
class Bot {
public:
    virtual ~Bot() = default;

    /// `world` is what the seat can see; `self` is the actor it drives.
    [[nodiscard]] virtual Input decide(const Game& game, const World& world, ActorIndex self) = 0;
};

}  // namespace pacman
