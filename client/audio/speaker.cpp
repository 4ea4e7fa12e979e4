#include "client/audio/speaker.hpp"

#include <cstddef>

#include "client/audio/synth.hpp"

namespace pacman::client {

Speaker::Speaker() {
    for (std::size_t i = 0; i < sound_count; ++i) {
        const auto samples = synthesise(static_cast<Sound>(i));
        buffers_[i].loadFromSamples(samples.data(), samples.size(), 1, synth::sample_rate);
    }
    voice(Channel::Drone).setLoop(true);
}

void Speaker::set_volume(float volume) {
    // Squared, since that is nearer to how loudness is heard.
    for (sf::Sound& one : voices_) one.setVolume(100 * volume * volume);
}

void Speaker::start(Sound sound) {
    sf::Sound& one = voice(channel_of(sound));
    one.setBuffer(buffers_[static_cast<std::size_t>(sound)]);
    one.play();
}

void Speaker::hold_drone(std::optional<Sound> drone, float pitch) {
    if (drone) voice(Channel::Drone).setPitch(pitch);
    if (drone == drone_) return;
    drone_ = drone;
    voice(Channel::Drone).stop();
    if (drone) start(*drone);
}

void Speaker::silence_match() {
    hold_drone(std::nullopt, 1);
    for (const Channel channel : {Channel::Chomp, Channel::Effect, Channel::Tune}) {
        if (voice(channel).getStatus() == sf::Sound::Playing) voice(channel).stop();
    }
}

sf::Sound& Speaker::voice(Channel channel) {
    return voices_[static_cast<std::size_t>(channel)];
}

}  // namespace pacman::client
