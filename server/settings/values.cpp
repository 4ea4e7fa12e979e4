#include "server/settings/values.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "common/base/error.hpp"
#include "common/base/spelling.hpp"
#include "common/base/utf8.hpp"
#include "common/base/whole_number.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/generator/generator.hpp"
#include "common/system/files.hpp"
#include "common/system/folders.hpp"
#include "common/system/maze_file.hpp"
#include "protocol/messages/request.hpp"
#include "protocol/messages/text.hpp"

namespace pacman::server {
namespace {

/// Expands "~/", as no shell has for a path in the settings file.
std::filesystem::path path_of(const GivenSetting& given, const std::string& text) {
    if (text.empty()) throw UserError{"this needs a path; give one, or leave the setting out"};
    const auto home = home_folder();
    if (home && text.starts_with("~/")) return home->string() + text.substr(1);
    return given.folder / text;
}

/// In UTF-8, the second range of control characters is C2 80 to C2 9F.
bool has_control_character(std::string_view text) {
    unsigned char before = 0;
    for (const unsigned char byte : text) {
        if (byte < ' ' || (before == 0xc2 && byte < 0xa0)) return true;
        before = byte;
    }
    return false;
}

void set_password(Settings& settings, const GivenSetting& given, std::string_view password) {
    // This is far more often a failed mount or template than a wish for an open server.
    if (password.empty()) {
        throw UserError{"the password is empty; for an open server, leave the setting out"};
    }
    if (password.size() > max_password_bytes) {
        throw UserError{
            fmt::format("the password is over {} bytes; choose a shorter one", max_password_bytes)};
    }
    if (!is_utf8_text(password) || has_control_character(password)) {
        throw UserError{
            "the password has a character that nobody can type; give one line of UTF-8"};
    }
    if (trim_whitespace(password) != password) {
        settings.warnings.push_back(
            fmt::format("{}: the password begins or ends with a space, which players must type too",
                        given.origin));
    }
    settings.host.game.password = password;
}

/// Sets a text that players see, with a warning if it has to be changed.
void set_shown_text(Settings& settings, const GivenSetting& given, std::size_t max_characters,
                    std::string& text) {
    const std::string tidy = tidy_text(given.values.back(), max_characters);
    if (!tidy.empty()) text = tidy;
    if (text == given.values.back()) return;
    settings.warnings.push_back(fmt::format(
        R"({}: players will see "{}", since this is one line of 1 to {} plain characters)",
        given.origin, text, max_characters));
}

}  // namespace

std::int64_t parse_number(std::string_view text, std::int64_t low, std::int64_t high) {
    const auto number = whole_number<std::int64_t>(trim_whitespace(text));
    if (number && *number >= low && *number <= high) return *number;
    throw UserError{fmt::format("{} is not valid; give a whole number from {} to {}",
                                in_quotes(text), low, high)};
}

bool parse_switch(std::string_view text) {
    const std::string word = canonical_name(text);
    if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
    if (word == "false" || word == "no" || word == "off" || word == "0") return false;
    throw UserError{fmt::format("{} is not valid; give true or false", in_quotes(text))};
}

std::chrono::seconds parse_drain(std::string_view text) {
    return std::chrono::seconds{parse_number(text, 0, longest_drain.count())};
}

void apply_mazes(Settings& settings, const GivenSetting& given) {
    if (given.values.size() > max_rotation) {
        throw UserError{fmt::format("a rotation holds at most {} mazes", max_rotation)};
    }
    for (const std::string& value : given.values) {
        if (value == daily_maze_name) {
            if (given.values.size() > 1) throw UserError{"daily cannot be part of a rotation"};
            settings.host.game.first_choice.names = {value};
            return;
        }
        if (value == random_maze_name) {
            settings.host.game.mazes.push_back(nullptr);
            continue;
        }
        const std::string source = builtin_maze(value) ? value : path_of(given, value).string();
        const LoadedMaze loaded = load_maze(source);
        settings.host.game.mazes.push_back(loaded.maze);
        for (const std::string& text : loaded.warnings) {
            settings.warnings.push_back(fmt::format("{}: {}", source, text));
        }
    }
}

void apply_name(Settings& settings, const GivenSetting& given) {
    set_shown_text(settings, given, max_title_characters, settings.host.game.name);
}

void apply_welcome(Settings& settings, const GivenSetting& given) {
    set_shown_text(settings, given, max_chat_characters, settings.host.game.welcome);
}

void apply_bans_file(Settings& settings, const GivenSetting& given) {
    settings.host.bans_file = path_of(given, given.values.back());
}

void apply_password(Settings& settings, const GivenSetting& given) {
    set_password(settings, given, given.values.back());
}

void apply_password_file(Settings& settings, const GivenSetting& given) {
    const std::filesystem::path path = path_of(given, given.values.back());
    const std::string text = read_text_file(path);
    std::vector<std::string_view> lines = split_lines(text);
    std::erase_if(lines, [](std::string_view line) { return trim_whitespace(line).empty(); });
    if (lines.size() != 1) {
        throw UserError{fmt::format("{} must hold the password alone, on one line", path.string())};
    }
    set_password(settings, given, lines[0]);
}

void apply_data_dir(Settings& settings, const GivenSetting& given) {
    const std::filesystem::path path = path_of(given, given.values.back());
    if (std::error_code unreadable; std::filesystem::is_regular_file(path, unreadable)) {
        throw UserError{fmt::format("{} is a file; name a folder", path.string())};
    }
    settings.host.data_dir = path;
}

void apply_web_dir(Settings& settings, const GivenSetting& given) {
    settings.host.web.folder = path_of(given, given.values.back());
}

void apply_public_url(Settings& settings, const GivenSetting& given) {
    settings.host.web.public_url = parse_public_url(given.values.back());
}

void apply_trusted_proxies(Settings& settings, const GivenSetting& given) {
    for (const std::string& value : given.values) {
        settings.host.web.trusted_proxies.push_back(parse_address_range(value));
    }
}

void apply_allowed_hosts(Settings& settings, const GivenSetting& given) {
    for (const std::string& value : given.values) {
        settings.host.web.allowed_hosts.push_back(parse_host_port(value).host);
    }
}

void apply_http(Settings& settings, const GivenSetting& given) {
    const std::string_view text = trim_whitespace(given.values.back());
    if (text.empty() || text == "off") return;
    const std::size_t colon = text.rfind(':');
    if (colon == std::string_view::npos || colon == 0 || text.ends_with(']') ||
        text.find('/') != std::string_view::npos) {
        throw UserError{fmt::format("{} is not valid; give ADDR:PORT, such as 127.0.0.1:9256",
                                    in_quotes(text))};
    }
    settings.http = {parse_host_port(text.substr(0, colon)).host,
                     static_cast<std::uint16_t>(parse_number(text.substr(colon + 1), 0, 65535))};
}

}  // namespace pacman::server
