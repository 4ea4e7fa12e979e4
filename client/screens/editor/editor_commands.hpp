#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/screens/app/app.hpp"

namespace pacman::client {

// clang-format off
enum class EditorCommand : std::uint8_t {
    Rename, Export, Copy, Resize, Tools, Fill, RemoveDots, Undo, Redo, Mirror, Box, Zoom,
    NextProblem, Play, Bots,
    Menu,  // The one that is not in the menu.
};
// clang-format on

/// The command that a key or a gamepad's button gives.
[[nodiscard]] std::optional<EditorCommand> command_for(const UiEvent& event);
/// What gives the command on the device in use. Empty if nothing does.
[[nodiscard]] std::string shortcut_for(const App& app, EditorCommand command);
/// A button with the command's name as its id, and its help. It has no face, box or action yet.
[[nodiscard]] Item command_item(const App& app, EditorCommand command);

}  // namespace pacman::client
