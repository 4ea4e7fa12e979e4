#pragma once

// How to play, worded for the device that the player is using.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/screens/app/app.hpp"
#include "common/modes/mode.hpp"

namespace pacman::client {

/// The action that makes a player ready. A gamepad's action button presses the focused item
/// instead.
[[nodiscard]] inline Action ready_action(Device device) {
    return device == Device::Gamepad ? Action::Pause : Action::Button;
}

inline constexpr TextStyle rules_style{Face::Plain, 13};
/// How to play from that seat, or the mode's rules for a spectator, and then the controls.
[[nodiscard]] std::string rules_text(const Rules& rules, std::optional<SeatId> seat,
                                     const App& app);
/// The mode's own words, and the player's keys or gamepad if they are not the usual ones.
[[nodiscard]] std::vector<std::string> control_lines(const ModeInfo& info, const App& app);
/// "Press Space when ready", and the keys for chat and the menu; or `for_touch`.
[[nodiscard]] std::string room_hint(const App& app, bool has_chat, std::string_view purpose,
                                    std::string_view for_touch);
/// "Press P", or "Tap" on a touch screen, and then the purpose. Empty if nothing is bound.
[[nodiscard]] std::string press_text(const App& app, Action action, std::string_view purpose);

}  // namespace pacman::client
