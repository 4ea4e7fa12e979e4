#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "client/settings/bindings.hpp"

namespace pacman::client {

inline constexpr int max_volume = 100;

struct Settings {
    std::string name;  ///< Empty until the player chooses one.
    int volume = 70;
    bool full_screen = false;
    bool remember_turns = true;
    bool colour_blind = false;
    bool reduced_flashing = false;
    Bindings bindings;
    bool operator==(const Settings&) const = default;
};

struct LoadedSettings {
    Settings settings;
    /// Each is one line that names the file. A file that cannot be used gives the defaults.
    std::vector<std::string> problems;
};

[[nodiscard]] LoadedSettings load_settings(const std::filesystem::path& file);

/// Writes what differs between `before` and `after` into the file as it is now, so keys from a
/// later version and another window's changes survive. Throws UserError, and leaves the file
/// alone, if it cannot be read.
void save_settings(const std::filesystem::path& file, const Settings& before,
                   const Settings& after);

}  // namespace pacman::client
