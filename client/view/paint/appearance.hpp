#pragma once

#include <cstdint>

#include <SFML/Graphics/Color.hpp>

#include "common/game/actor.hpp"
#include "common/game/seat.hpp"

namespace pacman::client {

/// The player's choices about how things look.
struct Appearance {
    /// Colours that stay apart without red or green vision, and a mark on each ghost.
    bool colour_blind = false;
    /// Whatever would blink stays steady or fades slowly.
    bool reduced_flashing = false;
    bool operator==(const Appearance&) const = default;
};

/// The colours that belong to no seat.
namespace ink {
inline const sf::Color night{0, 0, 0};
inline const sf::Color panel{12, 12, 34};
inline const sf::Color edge{52, 56, 130};
inline const sf::Color text{236, 236, 255};
inline const sf::Color faint{142, 148, 190};
inline const sf::Color yellow{255, 226, 20};
inline const sf::Color red{255, 64, 56};
inline const sf::Color green{84, 230, 110};
inline const sf::Color cyan{48, 232, 255};
inline const sf::Color pink{255, 176, 240};
inline const sf::Color dot{255, 200, 168};
}  // namespace ink

[[nodiscard]] sf::Color seat_colour(SeatId seat, const Appearance& appearance);

/// Its seat's colour, or its persona's if it has no seat.
[[nodiscard]] sf::Color actor_colour(const Actor& actor, const Appearance& appearance);

[[nodiscard]] sf::Color from_rgb(std::uint32_t rgb);

/// `opacity` and `share` run from 0 to 1.
[[nodiscard]] sf::Color faded(sf::Color colour, float opacity);
[[nodiscard]] sf::Color mixed(sf::Color from, sf::Color to, float share);

}  // namespace pacman::client
