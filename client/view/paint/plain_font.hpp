#pragma once

#include <optional>

#include <SFML/Graphics/Font.hpp>

namespace pacman::client {

/// DejaVu Sans from wherever this system keeps it, or else another font with Latin, Greek and
/// Cyrillic that the system is known to have.
[[nodiscard]] std::optional<sf::Font> load_plain_font();

}  // namespace pacman::client
