#pragma once

// The parsers of settings' values. Each throws UserError.

#include <chrono>
#include <cstdint>
#include <string_view>

#include "server/settings/settings.hpp"

namespace pacman::server {

[[nodiscard]] std::int64_t parse_number(std::string_view text, std::int64_t low, std::int64_t high);
[[nodiscard]] bool parse_switch(std::string_view text);
inline constexpr std::chrono::seconds longest_drain = std::chrono::days{1};
/// How long a drain may last, in seconds.
[[nodiscard]] std::chrono::seconds parse_drain(std::string_view text);

void apply_mazes(Settings& settings, const GivenSetting& given);
void apply_name(Settings& settings, const GivenSetting& given);
void apply_welcome(Settings& settings, const GivenSetting& given);
void apply_bans_file(Settings& settings, const GivenSetting& given);
void apply_password(Settings& settings, const GivenSetting& given);
void apply_password_file(Settings& settings, const GivenSetting& given);
void apply_data_dir(Settings& settings, const GivenSetting& given);
void apply_web_dir(Settings& settings, const GivenSetting& given);
void apply_public_url(Settings& settings, const GivenSetting& given);
void apply_allowed_hosts(Settings& settings, const GivenSetting& given);
void apply_trusted_proxies(Settings& settings, const GivenSetting& given);
void apply_http(Settings& settings, const GivenSetting& given);

}  // namespace pacman::server
