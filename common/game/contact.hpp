#pragma once

#include <array>

#include "common/game/world.hpp"

namespace pacman {

/// Made before the actors move, and asked afterwards who touched whom.
class Contacts {
public:
    explicit Contacts(const World& world);

    /// On one tile, or past each other within the tick.
    [[nodiscard]] bool touch(const Actor& a, const Actor& b) const;

    /// The nearest ghost that touches Pac-Man and is not blue. Null if there is none, or he is
    /// shielded.
    [[nodiscard]] const Actor* catcher_of(const Actor& pacman) const;

    [[nodiscard]] bool can_eat(const Actor& pacman, const Actor& ghost) const;

private:
    const World& world_;
    std::array<Tile, max_actors> before_{};
};

}  // namespace pacman
