#pragma once

// Reading one setting's value. Each throws UserError.

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "server/settings/settings.hpp"

namespace pacman::server {

[[nodiscard]] std::int64_t parse_number(std::string_view text, std::int64_t low, std::int64_t high);
[[nodiscard]] bool parse_switch(std::string_view text);
/// Its place among the names, whatever its case.
[[nodiscard]] std::size_t parse_choice(std::string_view text,
                                       std::span<const std::string_view> names);

void apply_mazes(Settings& settings, const GivenSetting& given);
void apply_password(Settings& settings, const GivenSetting& given);
void apply_password_file(Settings& settings, const GivenSetting& given);
void apply_data_dir(Settings& settings, const GivenSetting& given);
void apply_http(Settings& settings, const GivenSetting& given);

/// A small file as UTF-8 with line feeds, however an editor saved it.
[[nodiscard]] std::string read_text_file(const std::filesystem::path& path);

[[nodiscard]] std::string joined(std::span<const std::string_view> words, std::string_view between);
[[nodiscard]] std::string_view without_blanks(std::string_view text);
/// Somebody's text in quotes, made safe and short enough for a message.
[[nodiscard]] std::string in_quotes(std::string_view text);
/// Trimmed, in lower case and with '-' for '_'.
[[nodiscard]] std::string plain_name(std::string_view text);
/// How many letters must be added, dropped or changed to turn one into the other.
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);
/// The one of `names`, which must not be empty, that was most likely meant.
[[nodiscard]] std::string nearest_name(std::string_view text,
                                       std::span<const std::string_view> names);

}  // namespace pacman::server
