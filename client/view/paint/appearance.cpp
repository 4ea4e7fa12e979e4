#include "client/view/paint/appearance.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace pacman::client {
namespace {

using Palette = std::array<std::uint32_t, max_seats>;

// The four Pac-Men, then the four ghosts. None is near the blue of a frightened ghost.
constexpr Palette arcade_palette{0xffe214, 0x5cf05a, 0xb48cff, 0xf4f4f4,
                                 0xff2a22, 0xffa8ee, 0x22eeff, 0xffa63c};
// After Okabe and Ito's set, spread further apart in lightness.
constexpr Palette colour_blind_palette{0xf7ec4a, 0x1fbf92, 0x9a8cff, 0xffffff,
                                       0xe0560a, 0xe08fc0, 0x7fd0ff, 0xf5b21e};

sf::Uint8 between(sf::Uint8 from, sf::Uint8 to, float share) {
    const float value =
        std::lerp(static_cast<float>(from), static_cast<float>(to), std::clamp(share, 0.0F, 1.0F));
    return static_cast<sf::Uint8>(std::lround(value));
}

}  // namespace

sf::Color seat_colour(SeatId seat, const Appearance& appearance) {
    const Palette& palette = appearance.colour_blind ? colour_blind_palette : arcade_palette;
    return from_rgb(palette[index_of(seat)]);
}

sf::Color actor_colour(const Actor& actor, const Appearance& appearance) {
    const SeatId usual =
        actor.kind == Kind::PacMan ? pacman_seat(0) : ghost_seat(static_cast<int>(actor.persona));
    return seat_colour(actor.seat.value_or(usual), appearance);
}

sf::Color from_rgb(std::uint32_t rgb) {
    return sf::Color(rgb << 8U | 0xffU);
}

sf::Color faded(sf::Color colour, float opacity) {
    colour.a = between(0, colour.a, opacity);
    return colour;
}

sf::Color mixed(sf::Color from, sf::Color to, float share) {
    return {between(from.r, to.r, share), between(from.g, to.g, share),
            between(from.b, to.b, share), between(from.a, to.a, share)};
}

}  // namespace pacman::client
