#include "client/audio/conductor.hpp"

#include <algorithm>
#include <cmath>

namespace pacman::client {
namespace {

/// Just under the time between one Pac-Man's dots, so that four at once do not make a buzz.
constexpr Ticks shortest_chomp{5};
constexpr float siren_rise_octaves = 0.8F;

bool is_your_win(const Scene& scene, Outcome outcome) {
    if (outcome != Outcome::Won) return false;
    if (!scene.you) return true;
    const Actor& you = scene.world.actors[*scene.you];
    const auto winner = scene.world.stage.winner;
    return winner ? you.seat == winner : you.kind == Kind::PacMan;
}

std::optional<Sound> sound_of(const Scene& scene, const Event& event) {
    switch (event.kind) {
        case EventKind::Dot: return Sound::ChompDown;
        case EventKind::Energizer: return Sound::Energizer;
        case EventKind::Fruit: return Sound::Fruit;
        case EventKind::GhostEaten: return Sound::GhostEaten;
        case EventKind::Caught: return Sound::Caught;
        case EventKind::Died: return Sound::Death;
        case EventKind::ExtraLife: return Sound::ExtraLife;
        case EventKind::Ready: return event.value == 1 ? Sound::Start : Sound::Ready;
        case EventKind::LevelCleared: return Sound::LevelCleared;
        case EventKind::GameOver:
            return is_your_win(scene, static_cast<Outcome>(event.value)) ? Sound::Win
                                                                         : Sound::GameOver;
        case EventKind::RoundWon: return Sound::RoundWon;
        case EventKind::Bounce: return Sound::Bounce;
        case EventKind::Blast: return Sound::Blast;
        case EventKind::EnemyDestroyed: return Sound::EnemyDestroyed;
        case EventKind::DoorOpened: return Sound::DoorOpened;
        case EventKind::ExitShut: return Sound::ExitShut;
        case EventKind::Goal: return Sound::Goal;
    }
    return std::nullopt;
}

void add_start(Playlist& playlist, Sound sound) {
    for (Sound& rival : playlist.starts) {
        if (channel_of(rival) != channel_of(sound)) continue;
        rival = std::max(rival, sound);
        return;
    }
    playlist.starts.push_back(sound);
}

std::optional<Sound> drone_of(const World& world, bool siren) {
    const Phase phase = world.stage.phase;
    if (phase != Phase::Playing && phase != Phase::GhostEaten) return std::nullopt;
    const auto anyone = [&](auto is) {
        return std::any_of(world.actors.begin(), world.actors.end(), is);
    };
    if (phase == Phase::Playing && anyone(is_eyes)) return Sound::Eyes;
    if (anyone([](const Actor& a) { return a.frightened || a.state == State::Powered; })) {
        return Sound::Fright;
    }
    return siren && phase == Phase::Playing ? std::optional(Sound::Siren) : std::nullopt;
}

float siren_pitch(const Scene& scene) {
    const int all = std::max(scene.game->maze(scene.world).dots().size(), 1);
    const float left = static_cast<float>(scene.world.dots.size()) / static_cast<float>(all);
    return std::exp2(siren_rise_octaves * std::max(0.0F, 1 - left));
}

}  // namespace

Playlist Conductor::follow(const Scene& scene, bool siren) {
    Playlist playlist;
    if (scene.world.stage.paused) return playlist;
    for (const Cue& cue : scene.cues) {
        auto sound = sound_of(scene, cue.event);
        if (sound == Sound::ChompDown) sound = next_chomp(scene.moment);
        if (sound) add_start(playlist, *sound);
    }
    playlist.drone = drone_of(scene.world, siren);
    if (playlist.drone == Sound::Siren) playlist.drone_pitch = siren_pitch(scene);
    return playlist;
}

std::optional<Sound> Conductor::next_chomp(Moment now) {
    if (last_chomp_ && now >= *last_chomp_ && now < *last_chomp_ + shortest_chomp) {
        return std::nullopt;
    }
    last_chomp_ = now;
    chomp_falls_ = !chomp_falls_;
    return chomp_falls_ ? Sound::ChompDown : Sound::ChompUp;
}

}  // namespace pacman::client
