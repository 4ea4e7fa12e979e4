#pragma once

// Making sense of the words that a host typed, and quoting them back.

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace pacman::server {

[[nodiscard]] std::string_view without_blanks(std::string_view text);
/// Somebody's text in quotes, made safe and short enough for a message.
[[nodiscard]] std::string in_quotes(std::string_view text);
/// Trimmed, in lower case and with '-' for '_'.
[[nodiscard]] std::string plain_name(std::string_view text);
/// The one of `names`, which must not be empty, that was most likely meant.
[[nodiscard]] std::string nearest_name(std::string_view text,
                                       std::span<const std::string_view> names);
/// The same, but only if no more than a slip of the fingers lies between them.
[[nodiscard]] std::optional<std::string> misspelt_name(std::string_view text,
                                                       std::span<const std::string_view> names);

}  // namespace pacman::server
