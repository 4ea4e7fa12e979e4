#include "client/audio/audio.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <future>
#include <optional>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include "client/audio/conductor.hpp"
#include "client/audio/device.hpp"
#include "client/audio/synth.hpp"
#include "client/view/mode_look.hpp"

namespace pacman::client {
namespace {

/// Making one opens the device.
class Speaker {
public:
    Speaker() {
        for (std::size_t i = 0; i < sound_count; ++i) {
            const auto samples = synthesise(static_cast<Sound>(i));
            buffers_[i].loadFromSamples(samples.data(), samples.size(), 1, synth::sample_rate);
        }
        voice(Channel::Drone).setLoop(true);
    }

    /// Squared, since that is nearer to how loudness is heard.
    void set_volume(float volume) {
        for (sf::Sound& one : voices_) one.setVolume(100 * volume * volume);
    }

    void start(Sound sound) {
        sf::Sound& one = voice(channel_of(sound));
        one.setBuffer(buffers_[static_cast<std::size_t>(sound)]);
        one.play();
    }

    void hold_drone(std::optional<Sound> drone, float pitch) {
        if (drone) voice(Channel::Drone).setPitch(pitch);
        if (drone == drone_) return;
        drone_ = drone;
        voice(Channel::Drone).stop();
        if (drone) start(*drone);
    }

    void silence_match() {
        hold_drone(std::nullopt, 1);
        for (const Channel channel : {Channel::Chomp, Channel::Effect, Channel::Tune}) {
            if (voice(channel).getStatus() == sf::Sound::Playing) voice(channel).stop();
        }
    }

private:
    sf::Sound& voice(Channel channel) { return voices_[static_cast<std::size_t>(channel)]; }

    std::array<sf::SoundBuffer, sound_count> buffers_;
    std::array<sf::Sound, channel_count> voices_;
    std::optional<Sound> drone_;
};

std::unique_ptr<Speaker> open_speaker() {
    if (has_sound_device()) return std::make_unique<Speaker>();
    std::fputs("no sound device was found, so the game is silent; --mute skips the search\n",
               stderr);
    return nullptr;
}

/// In the order of Blip.
constexpr std::array blip_sounds{Sound::MenuMove,   Sound::MenuSelect, Sound::MenuBack,
                                 Sound::MenuRefuse, Sound::Countdown,  Sound::Go,
                                 Sound::Chat};

}  // namespace

struct Audio::Parts {
    std::future<std::unique_ptr<Speaker>> opening;
    std::unique_ptr<Speaker> opened;
    Conductor conductor;
    float volume = 1;

    /// Null until it is ready, and for ever if there is none.
    Speaker* speaker() {
        if (opening.valid() &&
            opening.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            opened = opening.get();
            if (opened) opened->set_volume(volume);
        }
        return opened.get();
    }
};

Audio::Audio(bool muted) : parts_(std::make_unique<Parts>()) {
    if (muted) return;
    quieten_sound_libraries();
    parts_->opening = std::async(std::launch::async, open_speaker);
}

Audio::~Audio() = default;

void Audio::set_volume(float volume) {
    parts_->volume = std::clamp(volume, 0.0F, 1.0F);
    if (Speaker* speaker = parts_->speaker()) speaker->set_volume(parts_->volume);
}

void Audio::update(const Scene* scene) {
    Speaker* speaker = parts_->speaker();
    if (speaker == nullptr) return;
    if (scene == nullptr || scene->world.stage.paused) {
        speaker->silence_match();
        return;
    }
    const Playlist playlist =
        parts_->conductor.follow(*scene, look_for(*scene->game).plays_siren());
    for (const Sound sound : playlist.starts) speaker->start(sound);
    speaker->hold_drone(playlist.drone, playlist.drone_pitch);
}

void Audio::play(Blip blip) {
    if (Speaker* speaker = parts_->speaker()) {
        speaker->start(blip_sounds[static_cast<std::size_t>(blip)]);
    }
}

}  // namespace pacman::client
