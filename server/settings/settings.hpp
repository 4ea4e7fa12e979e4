#pragma once

// The settings pipeline. The file, the variables and the flags each become a list of GivenSetting.
// The last source to give a setting wins, and the setting's row in table.hpp then parses its value.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/system/flags.hpp"
#include "common/system/process.hpp"
#include "protocol/net/resolve.hpp"
#include "server/app/host_options.hpp"

namespace pacman::server {

/// Everything that a host can choose, with its defaults.
struct Settings {
    HostOptions host;
    std::optional<HostPort> http;
    bool agones = false;
    /// How long matches may go on after a signal to stop.
    std::chrono::seconds drain{0};
    LogLevel log_level = LogLevel::Info;
    LogFormat log_format = LogFormat::Plain;
    /// Problems that do not stop the server from starting.
    std::vector<std::string> warnings;
};

/// A setting as it was written, not yet parsed.
struct GivenSetting {
    std::string name;  ///< As in the table.
    std::vector<std::string> values;
    std::string origin;            ///< "--port", "PACMAN_PORT" or "pacman.toml, line 3: port".
    std::filesystem::path folder;  ///< The base of a relative path; empty for the current folder.
};

using GivenSettings = std::vector<GivenSetting>;

struct SettingSources {
    GivenSettings flags;
    std::optional<std::string> config_file;  ///< Overrides PACMAN_CONFIG.
    Environment environment;
};

enum class FlagsFor : std::uint8_t { Server, HostingClient };

/// Adds a flag for each setting. Parsing the command line then fills `flags`.
void add_setting_flags(CLI::App& app, FlagsFor program, GivenSettings& flags);

/// Parses the values, and reads the files that they name. Throws UserError.
[[nodiscard]] Settings resolve_settings(const SettingSources& sources);

/// Resolves only the named settings, and so reads no mazes or password.
[[nodiscard]] HostOptions resolve_only(const SettingSources& sources,
                                       std::initializer_list<std::string_view> names);

}  // namespace pacman::server
