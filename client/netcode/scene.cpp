#include "client/netcode/scene.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace pacman::client {

Scene still_scene(const Game& game, const World& world) {
    Scene scene{.game = &game, .world = world, .moment = world.tick};
    for (const Actor& actor : world.actors) scene.positions.push_back(to_point(actor.at));
    return scene;
}

void add_cue(Scene& scene, const Event& event) {
    if (std::max(event.actor, event.other) >= scene.positions.size()) return;
    scene.cues.push_back({event, scene.positions[event.other]});
}

std::string seat_label(const SeatNames& names, SeatId seat) {
    constexpr std::array<std::string_view, max_seats> computers{
        "CPU", "CPU 2", "CPU 3", "CPU 4", "Blinky", "Pinky", "Inky", "Clyde"};
    return names[seat].empty() ? std::string(computers[index_of(seat)]) : names[seat];
}

}  // namespace pacman::client
