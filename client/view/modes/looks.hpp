#pragma once

#include <memory>

#include "client/view/mode_look.hpp"

namespace pacman::client {

[[nodiscard]] std::unique_ptr<ModeLook> make_versus_look();
[[nodiscard]] std::unique_ptr<ModeLook> make_royale_look();
[[nodiscard]] std::unique_ptr<ModeLook> make_dungeon_look();
[[nodiscard]] std::unique_ptr<ModeLook> make_pong_look();

}  // namespace pacman::client
