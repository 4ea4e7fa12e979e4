#pragma once

// Private to this folder, since it brings in toml++.

#include <string>

#include <toml++/toml.h>

namespace pacman::client {

/// TOML that says `wanted`. If `text` has comments, it is `text` with only the values that differ
/// changed or added, so that the comments stay. That works for keys at the top or in a [section].
[[nodiscard]] std::string rewritten(const std::string& text, const toml::table& wanted);

}  // namespace pacman::client
