#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace pacman {

/// Untrusted bytes as one safe line: valid UTF-8 in composed form, with no control, invisible or
/// direction-changing characters, single spaces, and at most `max_characters` code points.
[[nodiscard]] std::string tidy_text(std::string_view text, std::size_t max_characters);

/// Unicode's NFC, in which an accented letter has one spelling. Anything but UTF-8 is unchanged.
[[nodiscard]] std::string composed(std::string_view text);

/// Equal for two tidy names that differ only in case, width or invisible joiners.
[[nodiscard]] std::string name_key(std::string_view name);

/// `name` tidied, and numbered "name 2", "name 3" and so on for as long as it `is_taken`.
[[nodiscard]] std::string distinct_name(std::string_view name, std::size_t max_characters,
                                        const std::function<bool(std::string_view)>& is_taken);

}  // namespace pacman
