#include "client/view/paint/plain_font.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>

namespace pacman::client {
namespace {

struct FontPlace {
    const char* under_variable;  ///< Null when the path is whole.
    const char* path;
};

constexpr std::array<FontPlace, 14> font_places{{
    {nullptr, "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"},    // Debian, Ubuntu
    {nullptr, "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf"},  // Fedora
    {nullptr, "/usr/share/fonts/TTF/DejaVuSans.ttf"},                // Arch
    {nullptr, "/usr/share/fonts/dejavu/DejaVuSans.ttf"},             // Alpine, Gentoo
    {nullptr, "/usr/share/fonts/truetype/DejaVuSans.ttf"},           // openSUSE
    {nullptr, "/usr/local/share/fonts/dejavu/DejaVuSans.ttf"},       // FreeBSD
    {"HOME", "/.local/share/fonts/DejaVuSans.ttf"},
    {"HOME", "/.fonts/DejaVuSans.ttf"},
    {"HOME", "/Library/Fonts/DejaVuSans.ttf"},
    {nullptr, "/Library/Fonts/DejaVuSans.ttf"},
    {"LOCALAPPDATA", "/Microsoft/Windows/Fonts/DejaVuSans.ttf"},
    {"WINDIR", "/Fonts/DejaVuSans.ttf"},
    {nullptr, "/System/Library/Fonts/Supplemental/Verdana.ttf"},
    {"WINDIR", "/Fonts/verdana.ttf"},
}};

}  // namespace

std::optional<sf::Font> load_plain_font() {
    for (const FontPlace& place : font_places) {
        const char* folder = place.under_variable ? std::getenv(place.under_variable) : "";
        if (folder == nullptr) continue;
        const std::string path = std::string(folder) + place.path;
        // SFML complains on standard error of each file that is not there.
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(path, ignored)) continue;
        if (sf::Font font; font.loadFromFile(path)) return font;
    }
    return std::nullopt;
}

}  // namespace pacman::client
