#include "client/screens/room/control_text.hpp"

#include <fmt/core.h>

#include "client/screens/room/game_text.hpp"
#include "client/screens/room/touch_controls.hpp"
#include "client/view/mode_look.hpp"
#include "common/base/words.hpp"

namespace pacman::client {

std::vector<std::string> control_lines(const ModeInfo& info, const App& app) {
    if (app.device() == Device::Touch)
        return {touch_instructions(*find_mode(info.name), app.settings.touch_pad)};
    const Bindings& bindings = app.settings.bindings;
    if (app.device() == Device::Gamepad) {
        const std::string_view verb = look_for(*find_mode(info.name)).button_label();
        const std::string button = app.label_of(Action::Button);
        if (verb.empty() || button.empty()) return {"Steer with the stick"};
        return {fmt::format("Move with the stick, and press {} to {}", button, verb)};
    }
    std::vector<std::string> lines{std::string(info.controls)};
    constexpr std::string_view wasd = "WASD";
    if (const std::size_t at = lines.front().find(wasd); at != std::string::npos)
        lines.front().replace(at, wasd.size(),
                              keys_label({Key::W, Key::A, Key::S, Key::D}, app.key_layout()));
    std::vector<std::string> own_keys;
    for (const Action action :
         {Action::Up, Action::Down, Action::Left, Action::Right, Action::Button}) {
        const std::vector<Key>& keys = bindings.of(action).keys;
        if (keys.empty() || keys == Bindings().of(action).keys) continue;
        own_keys.push_back(fmt::format("{} is {}", name_of(action), app.label_of(action)));
    }
    if (!own_keys.empty()) lines.push_back(fmt::format("Your keys: {}", joined(own_keys, ", ")));
    return lines;
}

std::string rules_text(const Rules& rules, std::optional<SeatId> seat, const App& app) {
    const Mode& mode = mode_of(rules);
    if (!seat) return joined(mode.info().rules, " ");
    const ActorKind kind = is_ghost_seat(*seat) ? ActorKind::Ghost : ActorKind::PacMan;
    return fmt::format("{}\n{}.", joined(look_for(mode).hints(rules, kind), " "),
                       joined(control_lines(mode.info(), app), ".\n"));
}

std::string room_hint(const App& app, bool has_chat, std::string_view purpose,
                      std::string_view for_touch) {
    if (app.device() == Device::Touch) return std::string(for_touch);
    const std::string chat = has_chat ? app.label_of(Action::Chat) : "";
    return joined({press_text(app, ready_action(app.device()), purpose),
                   chat.empty() ? "" : fmt::format("{} to chat", chat),
                   fmt::format("{} for the menu", app.back_label())},
                  "  ·  ");
}

std::string press_text(const App& app, Action action, std::string_view purpose) {
    if (app.device() == Device::Touch) return fmt::format("Tap {}", purpose);
    const std::string label = app.label_of(action);
    return label.empty() ? "" : fmt::format("Press {} {}", label, purpose);
}

}  // namespace pacman::client
