#pragma once

// Where actors are at a moment between two worlds.

#include "client/netcode/scene.hpp"

namespace pacman::client {

/// Whether an actor walked from one world to a later one, and was not put somewhere or hidden.
[[nodiscard]] bool walked_between(const World& earlier, const World& later, ActorIndex actor);

/// Along the corridors if it walked. If not, it stays where it was, and never slides.
[[nodiscard]] Point position_between(const Game& game, const World& earlier, const World& later,
                                     ActorIndex actor, Moment moment);

/// Everything at one moment, as a replay shows it. No cues.
[[nodiscard]] Scene scene_between(const Game& game, const World& earlier, const World& later,
                                  Moment moment);

}  // namespace pacman::client
