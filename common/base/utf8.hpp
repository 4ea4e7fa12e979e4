#pragma once

// The text of files. Every text file is UTF-8, with or without a byte order mark.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace pacman {

/// Whether the bytes are valid UTF-8 with no NUL.
[[nodiscard]] bool is_utf8_text(std::string_view bytes);

/// Whether a byte of UTF-8 is the first of a code point.
[[nodiscard]] constexpr bool begins_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

/// Counts code points.
[[nodiscard]] std::size_t characters_in(std::string_view utf8);

/// Returns the bytes without their byte order mark. Throws a UserError that begins with `file` and
/// says "save it as UTF-8" unless they are UTF-8 text.
[[nodiscard]] std::string_view utf8_text(std::string_view bytes, std::string_view file);

/// Splits at LF, CRLF and CR, which the lines are then without.
[[nodiscard]] std::vector<std::string_view> split_lines(std::string_view text);

void replace_all(std::string& text, std::string_view from, std::string_view to);

/// With a plain space for each no-break or wide one, such as word processors put in.
[[nodiscard]] std::string with_plain_spaces(std::string_view text);

/// Splits at tabs and any of those spaces. A '#' begins a comment.
[[nodiscard]] std::vector<std::string> split_words(std::string_view line);

}  // namespace pacman
