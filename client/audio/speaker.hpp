#pragma once

#include <array>
#include <optional>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include "client/audio/sounds.hpp"

namespace pacman::client {

/// A voice for each channel. Making one opens the device and synthesises every sound.
class Speaker {
public:
    Speaker();

    void set_volume(float volume);
    /// Cuts short whatever its channel was playing.
    void start(Sound sound);
    /// Leaves a loop running if it is already the one asked for.
    void hold_drone(std::optional<Sound> drone, float pitch);
    /// Stops all but the menu's channel.
    void silence_match();

private:
    sf::Sound& voice(Channel channel);

    std::array<sf::SoundBuffer, sound_count> buffers_;
    std::array<sf::Sound, channel_count> voices_;
    std::optional<Sound> drone_;
};

}  // namespace pacman::client
