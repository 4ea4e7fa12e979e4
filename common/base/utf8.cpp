#include "common/base/utf8.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <utf8proc.h>

#include "common/base/error.hpp"

namespace pacman {

bool is_utf8_text(std::string_view bytes) {
    // With no buffer, this only validates and counts.
    const auto* data = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
    return utf8proc_decompose(data, std::ssize(bytes), nullptr, 0, UTF8PROC_STABLE) >= 0 &&
           bytes.find('\0') == std::string_view::npos;
}

std::size_t characters_in(std::string_view utf8) {
    return static_cast<std::size_t>(std::ranges::count_if(utf8, begins_character));
}

std::string_view utf8_text(std::string_view bytes, std::string_view file) {
    if (!is_utf8_text(bytes)) {
        throw UserError{fmt::format("{} is not UTF-8 text; save it as UTF-8", file)};
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    while (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
    return bytes;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        if (text.starts_with('\r')) text.remove_prefix(1);
        if (text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

std::vector<std::string_view> split_words(std::string_view line) {
    constexpr std::string_view blanks = " \t";
    line = line.substr(0, line.find('#'));
    std::vector<std::string_view> words;
    while (true) {
        line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
        if (line.empty()) return words;
        words.push_back(line.substr(0, line.find_first_of(blanks)));
        line.remove_prefix(words.back().size());
    }
}

}  // namespace pacman
