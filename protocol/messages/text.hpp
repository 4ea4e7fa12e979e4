#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pacman {

/// Anyone's bytes as one safe line: valid UTF-8 in composed form, with no control, invisible or
/// direction-changing characters, single spaces, and at most `max_characters` code points.
[[nodiscard]] std::string tidy_text(std::string_view text, std::size_t max_characters);

/// Equal for two tidy names that differ only in case, width or invisible joiners.
[[nodiscard]] std::string name_key(std::string_view name);

}  // namespace pacman
