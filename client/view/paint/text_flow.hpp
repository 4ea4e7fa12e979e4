#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pacman::client {

/// A letter's width in pixels, in some font.
using LetterWidth = std::function<float(char32_t)>;

/// Takes the first letter off text that is not empty. A byte that is not UTF-8 is U+FFFD, and a
/// control character is a space.
[[nodiscard]] char32_t take_letter(std::string_view& utf8);

[[nodiscard]] float measure(std::string_view utf8, const LetterWidth& width_of);
[[nodiscard]] std::string elide(std::string_view utf8, float width, const LetterWidth& width_of);
[[nodiscard]] std::vector<std::string> wrap(std::string_view utf8, float width,
                                            const LetterWidth& width_of);

}  // namespace pacman::client
