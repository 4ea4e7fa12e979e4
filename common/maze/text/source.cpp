#include "common/maze/text/source.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "common/base/utf8.hpp"

namespace pacman::maze_text {

Text Text::take(std::size_t count) {
    const Text front{bytes.substr(0, count), line, column};
    bytes.remove_prefix(front.bytes.size());
    column += static_cast<int>(characters_in(front.bytes));
    return front;
}

Text Text::trimmed() const {
    Text rest = *this;
    rest.take(bytes.find_first_not_of(" \t"));
    rest.bytes = rest.bytes.substr(0, rest.bytes.find_last_not_of(" \t") + 1);
    return rest;
}

Text Text::unquoted(std::string_view quotes) const {
    Text text = trimmed();
    const std::string_view all = text.bytes;
    if (all.size() < 2 || all.front() != all.back() || !is_one_of(all.front(), quotes)) return text;
    text.take(1);
    return text.take(all.size() - 2);
}

std::vector<std::string> decode_lines(std::string_view bytes) {
    std::string text(utf8_text(bytes, "the maze"));
    text.erase(text.find_last_not_of('\x1a') + 1);  // DOS's end of file.
    for (const char* invisible : {"\ufeff", "\u200b"}) replace_all(text, invisible, "");
    const std::vector<std::string_view> lines = split_lines(text);
    return {lines.begin(), lines.end()};
}

Row characters_of(Text text) {
    Row row;
    while (!text.bytes.empty()) {
        const auto next = std::find_if(text.bytes.begin() + 1, text.bytes.end(), begins_character);
        row.push_back(text.take(next - text.bytes.begin()));
    }
    return row;
}

bool is_one_of(char c, std::string_view characters) {
    return characters.find(c) != std::string_view::npos;
}

bool consists_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_prose(std::string_view text) {
    const bool assigns = std::ranges::count(text, '=') == 1 && is_one_of(text.front(), letters);
    if (!assigns && text.find_first_of(foreign_letters) == std::string_view::npos) return false;
    std::array<std::ptrdiff_t, 'z' + 1> counts{};
    for (const char c : text) {
        if (is_one_of(c, "#%.")) ++counts['#'];
        if (is_one_of(c, letters) || is_one_of(c, digits)) ++counts[static_cast<unsigned char>(c)];
    }
    const auto is_used = [&](unsigned char c) { return counts[c] > 0; };
    const auto commonest = std::ranges::max(counts);
    return (assigns || std::ranges::count_if(foreign_letters, is_used) >= 2) &&
           (commonest < 3 || 2 * commonest < std::ssize(text) - std::ranges::count(text, ' '));
}

bool is_tiles_with_a_word(const Row& cells) {
    const auto is_word = [](const Text& cell) { return characters_in(cell.bytes) > 1; };
    const auto is_tile = [&](const Text& cell) {
        return !cell.is_blank() && !is_word(cell) && !consists_of(cell.bytes, foreign_letters);
    };
    const auto words = std::ranges::count_if(cells, is_word);
    return words > 0 && std::ranges::count_if(cells, is_tile) > words + 1;
}

std::string at(const Text& place, std::string_view message) {
    return fmt::format("line {}, column {}: {}", place.line, place.column, message);
}

}  // namespace pacman::maze_text
