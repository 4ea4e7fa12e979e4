#include "client/backend/sfml/keyboard.hpp"

#include <string_view>

namespace pacman::client {
namespace {

constexpr unsigned last_character_scan_code = 0x56;

}  // namespace

std::optional<Key> character_key_at(unsigned scan_code) {
    // Each run of keys, by its first scan code and what it types on a US keyboard.
    constexpr std::array<std::pair<unsigned, std::u32string_view>, 5> runs{
        {{0x02, U"1234567890-="},
         {0x10, U"qwertyuiop[]"},
         {0x1e, U"asdfghjkl;'`"},
         {0x2b, U"\\zxcvbnm,./"},
         {last_character_scan_code, U"<"}}};
    for (const auto& [first, characters] : runs) {
        if (scan_code >= first && scan_code - first < characters.size())
            return us_characters.key_of(characters[scan_code - first]);
    }
    return std::nullopt;
}

KeyCharacters read_characters(const std::function<char32_t(unsigned)>& character_at) {
    KeyCharacters characters;
    for (unsigned scan_code = 0; scan_code <= last_character_scan_code; ++scan_code) {
        if (const auto key = character_key_at(scan_code))
            characters[*key] = character_at(scan_code);
    }
    return characters;
}

}  // namespace pacman::client
