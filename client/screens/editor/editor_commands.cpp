#include "client/screens/editor/editor_commands.hpp"

#include <array>

#include <fmt/core.h>

#include "common/base/enum_size.hpp"

namespace pacman::client {
namespace {

constexpr int no_button = -1;

struct CommandInfo {
    const char* name;
    const char* help;
    std::optional<Key> key;
    int button = no_button;
};

constexpr auto editor_commands = std::to_array<CommandInfo>({
    {"Rename", "Change its name, and its file's."},
    {"Export", "Save a copy in your downloads."},
    {"Copy", "Put it on the clipboard, as text."},
    {"Resize", "Change the width and the height.", Key::R},
    {"Tools", "Starts, doors and the dungeon's pieces.", Key::Tab, Pad::Y},
    {"Fill", "Put a dot on every empty tile that Pac-Man can reach.", Key::F},
    {"Remove dots", "Take away every dot, but no energizer."},
    {"Undo", "Take back the last change.", Key::Z, Pad::LeftBumper},
    {"Redo", "Make that change again.", Key::Y, Pad::RightBumper},
    {"Mirror", "Draw on one side, two, or all four quarters at once.", Key::M},
    {"Box", "Draw whole rectangles and straight lines.", Key::X},
    {"Zoom", "Look closer, or at the whole maze.", Key::V, Pad::LeftStick},
    {"Next problem", "Go to the next fault or warning.", Key::N},
    {"Play", "Play it now, and come back.", Key::P, Pad::Start},
    {"Bots", "Watch bots play it.", Key::B, Pad::RightStick},
    {"Menu", "Rename it, colour it, export it and more.", Key::O, Pad::Back},
});
static_assert(editor_commands.size() == enum_size<EditorCommand>);

const CommandInfo& info_of(EditorCommand command) {
    return editor_commands.at(static_cast<std::size_t>(command));
}

}  // namespace

std::optional<EditorCommand> command_for(const UiEvent& event) {
    const std::optional<Key> key = event.shortcut;
    // Only these two repeat, and they work with or without Ctrl.
    if (key == Key::Z) return event.shift ? EditorCommand::Redo : EditorCommand::Undo;
    if (key == Key::Y) return EditorCommand::Redo;
    if (event.repeated) return std::nullopt;
    if (event.control) return key == Key::C ? std::optional(EditorCommand::Copy) : std::nullopt;
    for (std::size_t i = 0; i < editor_commands.size(); ++i) {
        if ((key && key == editor_commands[i].key) || event.button == editor_commands[i].button)
            return static_cast<EditorCommand>(i);
    }
    return std::nullopt;
}

std::string shortcut_for(const App& app, EditorCommand command) {
    const CommandInfo& info = info_of(command);
    if (app.device() == Device::Gamepad)
        return info.button == no_button ? "" : pad_button_name(info.button);
    if (!info.key || app.device() == Device::Touch) return "";
    return app.label_of(app.key_layout().key_for(*info.key));
}

Item command_item(const App& app, EditorCommand command) {
    const CommandInfo& info = info_of(command);
    const std::string shortcut = shortcut_for(app, command);
    return {.id = info.name,
            .help = shortcut.empty() ? info.help : fmt::format("{}  ({})", info.help, shortcut)};
}

}  // namespace pacman::client
