#pragma once

// Private to this folder, since it brings in toml++.

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include <toml++/toml.h>

namespace pacman::client {

/// Empty if there is no such file. Throws UserError if it is broken or from a later version.
[[nodiscard]] toml::table read_toml(const std::filesystem::path& file);

/// Reads, changes and replaces the file while no other window can. Throws UserError.
void update_toml(const std::filesystem::path& file,
                 const std::function<void(toml::table&)>& change);

/// "FILE, line 3: " and then the text.
[[nodiscard]] std::string remark_on(const std::filesystem::path& file, const toml::node& node,
                                    std::string_view text);

}  // namespace pacman::client
