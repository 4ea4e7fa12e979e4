#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// The stages of reading a maze: bytes, lines, a header and a grid, a legend, a layout.
namespace pacman::maze_text {

/// A view of part of a line, with the line and column that messages give.
struct Text {
    std::string_view bytes = " ";
    int line = 0;
    int column = 1;

    /// Removes up to `count` bytes from the front, and returns them.
    Text take(std::size_t count);
    [[nodiscard]] Text trimmed() const;
    /// Trimmed, and without one pair of any of these quotes.
    [[nodiscard]] Text unquoted(std::string_view quotes) const;
    [[nodiscard]] bool is_blank() const { return trimmed().bytes.empty(); }
};

using Row = std::vector<Text>;

inline constexpr std::string_view digits = "0123456789";
inline constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Those that are a symbol in none of the notations.
inline constexpr std::string_view foreign_letters = "AJMNQRSTUWYZacdefghijklmnqstuvwxyz";

/// Splits at any kind of line ending. Throws UserError unless the bytes are UTF-8 text.
[[nodiscard]] std::vector<std::string> decode_lines(std::string_view bytes);
[[nodiscard]] Row characters_of(Text text);

[[nodiscard]] bool is_one_of(char c, std::string_view characters);
[[nodiscard]] bool consists_of(std::string_view text, std::string_view characters);
/// Whether text is words, as a title or `x = 1` is. A maze's outer rows are mostly one symbol.
[[nodiscard]] bool is_prose(std::string_view text);
/// Whether cells are a maze's row with a stray word among them, such as a note or `Infinity`.
[[nodiscard]] bool is_tiles_with_a_word(const Row& cells);

/// "line 3, column 7: " and then the message.
[[nodiscard]] std::string at(const Text& place, std::string_view message);

}  // namespace pacman::maze_text
