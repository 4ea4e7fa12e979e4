#include "client/settings/toml_text.hpp"

#include <algorithm>
#include <sstream>

namespace pacman::client {
namespace {

std::string formatted(const toml::node& node) {
    std::ostringstream text;
    text << toml::toml_formatter{node};
    return text.str();
}

/// Lines and columns count from 1, and a column is a letter, not a byte.
std::size_t offset_of(const std::string& text, toml::source_position place) {
    toml::source_position at{1, 1};
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const bool continues_letter = (static_cast<unsigned char>(text[offset]) & 0xc0U) == 0x80U;
        if (continues_letter) continue;
        if (!(at < place)) return offset;
        at = text[offset] == '\n' ? toml::source_position{at.line + 1, 1}
                                  : toml::source_position{at.line, at.column + 1};
    }
    return text.size();
}

/// An empty `section` is the top of the file.
void put_value(std::string& text, std::string_view section, std::string_view key,
               const toml::node& value) {
    const toml::table file = toml::parse(text);
    const toml::table* table = section.empty() ? &file : file[section].as_table();
    const std::string line = std::string(key) + " = " + formatted(value) + '\n';
    if (table == nullptr) {
        text += "\n[" + std::string(section) + "]\n" + line;
    } else if (const toml::node* old = table->get(key)) {
        if (formatted(*old) == formatted(value)) return;
        const std::size_t begin = offset_of(text, old->source().begin);
        text.replace(begin, offset_of(text, old->source().end) - begin, formatted(value));
    } else {
        toml::source_index last = section.empty() ? 0 : table->source().begin.line;
        for (const auto& [name, other] : *table) {
            const bool is_section = other.is_table() || other.is_array_of_tables();
            if (!is_section) last = std::max(last, other.source().end.line);
        }
        text.insert(offset_of(text, {last + 1, 1}), line);
    }
}

std::string edited_in_place(std::string text, const toml::table& wanted) {
    for (const auto& [key, node] : wanted) {
        if (const toml::table* section = node.as_table()) {
            for (const auto& [name, value] : *section) put_value(text, key, name, value);
        } else {
            put_value(text, "", key, node);
        }
    }
    return text;
}

}  // namespace

std::string rewritten(const std::string& text, const toml::table& wanted) {
    std::string afresh = formatted(wanted) + '\n';
    if (text.find('#') == std::string::npos) return afresh;
    try {
        std::string edited = edited_in_place(text, wanted);
        return toml::parse(edited) == wanted ? edited : afresh;
    } catch (const toml::parse_error&) {
        return afresh;  // Such as a key added to a table that was written on one line.
    }
}

}  // namespace pacman::client
