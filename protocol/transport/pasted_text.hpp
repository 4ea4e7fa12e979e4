#pragma once

// Undoing what chat programs and people add to an address or a link.

#include <string>
#include <string_view>

namespace pacman {

/// Drops invisible characters such as direction marks, and turns every kind of space, quote,
/// bracket, dash and full stop into an ASCII one.
[[nodiscard]] std::string plain_text(std::string_view pasted);
/// Plain text without the spaces, quotes, brackets and punctuation around it. The brackets of an
/// IPv6 address stay, unless they are its first and last characters.
[[nodiscard]] std::string unwrapped(std::string_view plain);
/// Whether the character is an ASCII letter, a digit or one of `others`.
[[nodiscard]] bool is_alphanumeric_or(std::string_view others, char c);

}  // namespace pacman
