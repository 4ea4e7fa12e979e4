#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "server/settings/settings.hpp"

namespace pacman::server {

enum class SettingKind : std::uint8_t { Text, Number, Switch, List };

/// One row of the table behind the flags, the variables, the file and the manual.
struct Setting {
    /// What may be written, and what becomes of it.
    struct Value {
        SettingKind kind = SettingKind::Text;
        std::string form;      ///< For help, such as "FILE", "1..99" or "plain|json".
        std::string fallback;  ///< The default; empty where there is none to show.
        /// Throws UserError, to which the caller adds the origin.
        std::function<void(Settings&, const GivenSetting&)> apply;
    };

    std::string_view name;
    Value value;
    std::string_view help;
    /// Another setting for the same thing, which this one overrides and is overridden by.
    std::string_view stands_for;
};

struct SettingGroup {
    std::string_view title;
    bool for_client = false;  ///< Whether `pacman-client --host` takes these too.
    std::vector<Setting> settings;
};

[[nodiscard]] std::span<const SettingGroup> setting_groups();
/// Null if there is none of that name.
[[nodiscard]] const Setting* find_setting(std::string_view name);
[[nodiscard]] std::vector<std::string_view> setting_names();
/// "PACMAN_MAX_ROOMS" for "max-rooms".
[[nodiscard]] std::string variable_of(std::string_view name);
/// The table as the manual prints it.
[[nodiscard]] std::string settings_markdown();

}  // namespace pacman::server
