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

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    std::string result;
    std::size_t done = 0;
    for (std::size_t found = 0; (found = text.find(from, done)) != std::string::npos;) {
        result.append(text, done, found - done).append(to);
        done = found + from.size();
    }
    if (done > 0) text = result.append(text, done);
}

std::string with_plain_spaces(std::string_view text) {
    std::string plain{text};
    for (const char* space : {"\u00a0", "\u2007", "\u202f", "\u3000"})
        replace_all(plain, space, " ");
    return plain;
}

std::vector<std::string> split_words(std::string_view line) {
    constexpr std::string_view blanks = " \t";
    const std::string plain = with_plain_spaces(line.substr(0, line.find('#')));
    line = plain;
    std::vector<std::string> words;
    while (true) {
        line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
        if (line.empty()) return words;
        words.emplace_back(line.substr(0, line.find_first_of(blanks)));
        line.remove_prefix(words.back().size());
    }
}

}  // namespace pacman
