#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace pacman {

/// Nothing unless all of the text is a number that the type can hold.
template <typename Integer>
[[nodiscard]] std::optional<Integer> whole_number(std::string_view text, int base = 10) {
    Integer number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

}  // namespace pacman
