#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace pacman::client {

/// As on an arcade board, each channel plays one sound at a time. Their peaks add up to less than
/// full scale, so the mix cannot clip and no sound can be doubled.
enum class Channel : std::uint8_t { Drone, Chomp, Effect, Tune, Menu };

inline constexpr std::size_t channel_count = 5;

/// By channel. Of two that want a channel in one frame, the later in this list gets it.
enum class Sound : std::uint8_t {
    Siren,
    Fright,
    Eyes,

    ChompDown,
    ChompUp,

    Bounce,
    DoorOpened,
    ExitShut,
    Blast,
    Energizer,
    EnemyDestroyed,
    Fruit,
    GhostEaten,
    Goal,
    Caught,
    Death,

    Ready,
    ExtraLife,
    Start,
    LevelCleared,
    RoundWon,
    GameOver,
    Win,

    MenuMove,
    MenuSelect,
    MenuBack,
    MenuRefuse,
    Countdown,
    Go,
    Chat,
};

inline constexpr std::size_t sound_count = static_cast<std::size_t>(Sound::Chat) + 1;

constexpr Channel channel_of(Sound sound) {
    if (sound >= Sound::MenuMove) return Channel::Menu;
    if (sound >= Sound::Ready) return Channel::Tune;
    if (sound >= Sound::Bounce) return Channel::Effect;
    return sound >= Sound::ChompDown ? Channel::Chomp : Channel::Drone;
}

/// Mono, at synth::sample_rate. The drones are loops.
[[nodiscard]] std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace pacman::client
