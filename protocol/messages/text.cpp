#include "protocol/messages/text.hpp"

#include <array>
#include <cstdlib>
#include <memory>

#include <fmt/format.h>
#include <utf8proc.h>

namespace pacman {
namespace {

/// More accents than any script piles on one letter only scribble over the lines around it.
constexpr int most_stacked_marks = 3;
constexpr std::size_t most_bytes_per_character = 4;
constexpr utf8proc_int32_t blank_braille_pattern = 0x2800;

const utf8proc_uint8_t* as_utf8(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string normalised(std::string_view text, int options) {
    utf8proc_uint8_t* result = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(as_utf8(text), std::ssize(text), &result,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<void, decltype(&std::free)> owner(result, &std::free);
    if (size <= 0) return {};
    return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

bool is_blank(utf8proc_int32_t c) {
    const utf8proc_category_t category = utf8proc_category(c);
    return c == '\t' || c == '\n' || c == '\r' || c == blank_braille_pattern ||
           category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

/// Persian, the Indic scripts and emoji need the two joiners.
bool is_joiner(utf8proc_int32_t c) {
    return c == 0x200c || c == 0x200d;
}

/// Whether it takes no room of its own, but changes the character before it.
bool is_attached(utf8proc_int32_t c) {
    const utf8proc_category_t category = utf8proc_category(c);
    return is_joiner(c) || category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME;
}

bool is_unwanted(utf8proc_int32_t c) {
    if (is_joiner(c)) return false;
    const utf8proc_property_t* property = utf8proc_get_property(c);
    return property->category == UTF8PROC_CATEGORY_CC ||
           property->category == UTF8PROC_CATEGORY_CF ||
           property->category == UTF8PROC_CATEGORY_CS ||
           (property->ignorable != 0 && property->category != UTF8PROC_CATEGORY_MN);
}

/// Keeps the first `max_characters` acceptable code points.
std::string filtered(std::string_view text, std::size_t max_characters) {
    std::string kept;
    int marks = 0;
    for (std::size_t count = 0; !text.empty() && count < max_characters;) {
        utf8proc_int32_t c = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(as_utf8(text), std::ssize(text), &c);
        text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
        if (length <= 0) continue;
        if (is_blank(c)) c = ' ';
        const bool begins_word = kept.empty() || kept.back() == ' ';
        if (is_unwanted(c) || (begins_word && (c == ' ' || is_attached(c)))) continue;
        marks = is_attached(c) ? marks + 1 : 0;
        if (marks > most_stacked_marks) continue;

        std::array<utf8proc_uint8_t, most_bytes_per_character> bytes{};
        kept.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(c, bytes.data()));
        ++count;
    }
    if (kept.ends_with(' ')) kept.pop_back();
    return kept;
}

}  // namespace

std::string tidy_text(std::string_view text, std::size_t max_characters) {
    // Composing can shorten the text, so the real cut comes after it.
    const std::string valid = filtered(text, max_characters * (1 + most_stacked_marks));
    return filtered(normalised(valid, 0), max_characters);
}

std::string composed(std::string_view text) {
    std::string result = normalised(text, 0);
    return result.empty() ? std::string(text) : result;
}

std::string name_key(std::string_view name) {
    return normalised(name, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string distinct_name(std::string_view name, std::size_t max_characters,
                          const std::function<bool(std::string_view)>& is_taken) {
    std::string candidate = tidy_text(name, max_characters);
    for (int number = 2; is_taken(candidate); ++number) {
        const std::string suffix = fmt::format(" {}", number);
        candidate = tidy_text(name, max_characters - suffix.size()) + suffix;
    }
    return candidate;
}

}  // namespace pacman
