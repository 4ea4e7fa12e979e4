#pragma once

#include <memory>

#include "client/netcode/scene.hpp"

namespace pacman::client {

/// The sounds of the menus and the lobby.
enum class Blip { Move, Select, Back, Refuse, Countdown, Go, Chat };

/// The game's sound. The device is opened and the sounds are made in the background, and nothing
/// is heard until then. With no device it says so in one line on standard error and stays silent.
class Audio {
public:
    /// When `muted`, no device is ever opened.
    explicit Audio(bool muted);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// From 0, silent, to 1.
    void set_volume(float volume);

    /// Call once a frame: with null when no match is on show, or its replay is paused.
    void update(const Scene* scene);

    void play(Blip blip);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace pacman::client
