#pragma once

#include <cstdint>
#include <vector>

#include "client/view/paint/painter.hpp"
#include "common/maze/geometry.hpp"
#include "common/maze/maze.hpp"

namespace pacman {
enum class Fruit : std::uint8_t;
}

// Each of these fills a square `size` pixels wide.
namespace pacman::client {

struct PacManPose {
    sf::Color colour = ink::yellow;
    Direction facing = Direction::Right;
    float mouth = 0.7F;  ///< From 0, shut, to 1, wide open.
};

enum class GhostMood { Hunting, Frightened, Flashing, Eyes };

struct GhostPose {
    sf::Color colour = ink::red;
    Persona persona = Persona::Blinky;  ///< Chooses its mark in the colour-blind palette.
    Direction looking = Direction::Right;
    GhostMood mood = GhostMood::Hunting;
    float stride = 0;  ///< The skirt ripples once for each whole number.
};

void draw_pacman(Painter& painter, sf::Vector2f centre, float size, const PacManPose& pose);
/// `progress` runs from 0 to 1.
void draw_death(Painter& painter, sf::Vector2f centre, float size, sf::Color colour,
                float progress);
void draw_ghost(Painter& painter, sf::Vector2f centre, float size, const GhostPose& pose);
void draw_fruit(Painter& painter, sf::Vector2f centre, float size, Fruit fruit);

void draw_disc(Painter& painter, sf::Vector2f centre, float size, sf::Color colour);
void draw_ring(Painter& painter, sf::Vector2f centre, float size, sf::Color colour);
/// A disc that fades to nothing at its rim.
void draw_glow(Painter& painter, sf::Vector2f centre, float size, sf::Color colour);
void draw_arrow(Painter& painter, sf::Vector2f centre, float size, Direction pointing,
                sf::Color colour);

/// The window's icon: `size` rows of `size` RGBA pixels.
[[nodiscard]] std::vector<std::uint8_t> icon_pixels(int size);

}  // namespace pacman::client
