#include "client/netcode/scene.hpp"

namespace pacman::client {

Scene still_scene(const Game& game, const World& world) {
    Scene scene{.game = &game, .world = world, .moment = world.tick};
    for (const Actor& actor : world.actors) scene.positions.push_back(to_point(actor.at));
    return scene;
}

}  // namespace pacman::client
