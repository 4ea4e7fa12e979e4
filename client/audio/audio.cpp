#include "client/audio/audio.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <future>

#include "client/audio/conductor.hpp"
#include "client/audio/device.hpp"
#include "client/audio/speaker.hpp"
#include "client/view/mode_look.hpp"

namespace pacman::client {
namespace {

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
