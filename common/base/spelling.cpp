#include "common/base/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/base/words.hpp"

namespace pacman {
namespace {

constexpr std::size_t max_quoted_characters = 60;
constexpr std::size_t max_edits = 2;
constexpr std::size_t shortest_name = 4;  ///< A shorter one is within two edits of too many.

/// How many letters must be added, dropped or changed to turn one into the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t changed = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({changed, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trim_whitespace(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string in_quotes(std::string_view text) {
    std::string valid{text};
    // Escaping broken UTF-8 makes fmt 9 abort.
    if (!is_utf8_text(text))
        std::ranges::replace_if(
            valid, [](unsigned char c) { return c > '~'; }, '?');
    return fmt::format("{:?}", fmt::format("{:.{}}", valid, max_quoted_characters));
}

std::string canonical_name(std::string_view text) {
    std::string name = lower_case(trim_whitespace(text));
    std::ranges::replace(name, '_', '-');
    return name;
}

std::string nearest_name(std::string_view text, std::span<const std::string_view> names) {
    const std::string wanted = canonical_name(text);
    // A tie goes to a name with the same letters, since swapping two counts as two edits.
    const auto distance = [&](std::string_view name) {
        return std::pair{edit_distance(wanted, name), !std::ranges::is_permutation(wanted, name)};
    };
    return std::string(*std::ranges::min_element(names, {}, distance));
}

std::optional<std::string> misspelt_name(std::string_view text,
                                         std::span<const std::string_view> names) {
    const std::string wanted = canonical_name(text);
    std::string nearest = nearest_name(wanted, names);
    if (wanted.size() < shortest_name || edit_distance(wanted, nearest) > max_edits) {
        return std::nullopt;
    }
    return nearest;
}

std::size_t parse_choice(std::string_view text, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, canonical_name(text));
    if (found != names.end()) return found - names.begin();
    throw UserError{fmt::format("{} is not one of {}; did you mean {}?", in_quotes(text),
                                joined(names, ", "), nearest_name(text, names))};
}

}  // namespace pacman
