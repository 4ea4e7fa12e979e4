#include <algorithm>
#include <optional>

#include "common/base/utf8.hpp"
#include "common/maze/text/grid.hpp"
#include "common/maze/text/header.hpp"

namespace pacman::maze_text {
namespace {

void undo_typography(std::string& line) {
    line = with_plain_spaces(line);
    for (const char* quote : {"\u2018", "\u2019"}) replace_all(line, quote, "'");
    for (const char* quote : {"\u201c", "\u201d"}) replace_all(line, quote, "\"");
    replace_all(line, "\u2014", "--");
    replace_all(line, "\u2026", "...");
    replace_all(line, "\ufe0f", "");  // It follows some emoji.
}

/// What follows a comment keeps its column.
void remove_c_comments(std::string& line, bool& in_comment) {
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line.compare(i, 2, in_comment ? "*/" : "/*") == 0) {
            in_comment = !in_comment;
            line[i] = line[i + 1] = ' ';
        } else if (in_comment) {
            line[i] = ' ';
        } else if (line.compare(i, 2, "//") == 0) {
            line.erase(i);
        }
    }
}

/// `#` is also a wall, so it begins a comment only where it stands apart and a word follows.
void remove_hash_comment(std::string& line) {
    const std::size_t hash = line.rfind('#');
    const std::size_t start = line.find_last_not_of('#', hash) + 1;
    if (hash == std::string::npos || (start > 0 && !is_one_of(line[start - 1], " \t"))) return;
    if (line[hash + 1] != ' ' && !is_one_of(line[hash + 1], letters)) return;
    const auto is_quote = [](char c) { return is_one_of(c, "\"'"); };
    if (std::ranges::count_if(line.substr(0, start), is_quote) % 2 != 0) return;
    for (std::size_t i = hash + 1; i + 1 < line.size(); ++i) {
        const std::string pair = line.substr(i, 2);
        if (consists_of(pair, letters) && pair.find_first_of(foreign_letters) < 2)
            line.erase(start);
    }
}

/// Removes a fence or a multi-line string's quote, and all before it, which it returns.
std::optional<Text> take_fence(Text& line) {
    for (const std::string_view fence : {"```", "~~~", R"(""")", "'''", "`"}) {
        Text after = line;
        const Text before = after.take(line.bytes.find(fence));
        if (after.take(fence.size()).bytes.empty() || after.bytes.find(fence) < after.bytes.size())
            continue;
        if (fence == "```" || fence == "~~~" || after.bytes == "\\") after.bytes = {};
        const bool opens = before.is_blank() || is_one_of('=', before.bytes);
        if (!opens && !after.is_blank() && !is_one_of(after.bytes.front(), ".,;)")) continue;
        line = after;
        return before;
    }
    return std::nullopt;
}

}  // namespace

std::vector<std::vector<Text>> find_passages(std::vector<std::string>& lines) {
    std::vector<std::vector<Text>> passages(1);
    bool in_comment = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (is_header_line({lines[i]})) continue;
        undo_typography(lines[i]);
        const bool was_blank = Text{lines[i]}.is_blank();
        remove_c_comments(lines[i], in_comment);
        remove_hash_comment(lines[i]);
        Text line{lines[i], static_cast<int>(i) + 1};
        if (const std::optional<Text> before = take_fence(line)) {
            passages.back().push_back(*before);
            passages.emplace_back();
        }
        if (was_blank || !line.is_blank()) passages.back().push_back(line);
    }
    return passages;
}

}  // namespace pacman::maze_text
