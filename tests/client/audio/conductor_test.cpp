#include "client/audio/conductor.hpp"

#include <set>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace pacman::client {
namespace {

using Sounds = std::vector<Sound>;

Sounds starts_for(Conductor& conductor, Scene scene, const std::vector<EventKind>& kinds,
                  std::uint16_t value = 0) {
    for (const EventKind kind : kinds)
        scene.cues.push_back({{scene.world.tick, kind, 0, 0, value}});
    const Playlist playlist = conductor.follow(scene, true);
    return {playlist.starts.begin(), playlist.starts.end()};
}

}  // namespace

TEST_CASE("Each kind of event has a sound of its own, played once however many came at once") {
    std::set<Sound> heard;
    const int kinds = static_cast<int>(EventKind::Goal) + 1;
    for (int i = 0; i < kinds; ++i) {
        Conductor conductor;
        const auto kind = static_cast<EventKind>(i);
        const Sounds sounds = starts_for(conductor, arcade_scene(), {kind, kind, kind});
        REQUIRE(sounds.size() == 1);
        heard.insert(sounds[0]);
    }
    CHECK(heard.size() == kinds);
}

TEST_CASE("The weightier of two events gets the channel that they share") {
    Conductor conductor;
    CHECK(starts_for(conductor, arcade_scene(),
                     {EventKind::GhostEaten, EventKind::Energizer, EventKind::ExtraLife}) ==
          Sounds{Sound::GhostEaten, Sound::ExtraLife});
}

TEST_CASE("Chomps alternate, no faster than one Pac-Man eats") {
    Conductor conductor;
    Scene scene = arcade_scene();
    const auto after = [&](int ticks) {
        scene.moment += Ticks{ticks};
        return starts_for(conductor, scene, {EventKind::Dot});
    };
    CHECK(after(0) == Sounds{Sound::ChompDown});
    CHECK(after(2).empty());
    CHECK(after(5) == Sounds{Sound::ChompUp});
    CHECK(after(-600) == Sounds{Sound::ChompDown});
}

TEST_CASE("The winner hears the win, and a loser the game over") {
    Conductor conductor;
    Scene scene = arcade_scene();
    const auto won = static_cast<std::uint16_t>(Outcome::Won);
    CHECK(starts_for(conductor, scene, {EventKind::GameOver}, won) == Sounds{Sound::Win});
    scene.world.stage.winner = ghost_seat(1);
    CHECK(starts_for(conductor, scene, {EventKind::GameOver}, won) == Sounds{Sound::GameOver});
}

TEST_CASE("The siren rises as the dots run out, and gives way to fright and then to eyes") {
    Conductor conductor;
    Scene scene = arcade_scene();
    const Playlist full = conductor.follow(scene, true);
    CHECK(full.drone == Sound::Siren);
    CHECK_FALSE(conductor.follow(scene, false).drone);
    scene.world.dots = {};
    CHECK(conductor.follow(scene, true).drone_pitch > full.drone_pitch * 1.5F);

    scene.world.actors[*actor_of(scene.world, ghost_seat(1))].frightened = true;
    CHECK(conductor.follow(scene, true).drone == Sound::Fright);
    scene.world.actors[blinky_in(scene)].state = State::Eyes;
    CHECK(conductor.follow(scene, true).drone == Sound::Eyes);
}

TEST_CASE("No loop plays in a pause or outside play") {
    Conductor conductor;
    Scene scene = arcade_scene();
    scene.world.stage.paused = true;
    CHECK_FALSE(conductor.follow(scene, true).drone);
    scene.world.stage.paused = false;
    scene.world.stage.phase = GENERATE(Phase::Waiting, Phase::Ready, Phase::Dying, Phase::Over);
    CHECK_FALSE(conductor.follow(scene, true).drone);
}

}  // namespace pacman::client
