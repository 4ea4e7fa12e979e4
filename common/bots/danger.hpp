#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/bots/flood.hpp"
#include "common/game/game.hpp"
#include "common/game/world.hpp"

namespace pacman {

/// Bots reckon time in beats, fine enough that the time to cross a tile loses little to rounding.
inline constexpr int beats_per_tick = 8;

/// A snapshot's timers can be months away, so a span is cut to an hour, which no bot looks beyond.
constexpr int beats(Ticks span) {
    constexpr Ticks longest = std::chrono::hours{1};
    return std::clamp(span, -longest, longest).count() * beats_per_tick;
}

/// At `speed` units a tick.
constexpr int beats_to_cover(int units, int speed) {
    return units * beats_per_tick / speed;
}

/// How far it is from `at` to the edge of its tile.
[[nodiscard]] int units_to_edge(Pixel at, Direction d);

/// For each tile, how soon something that can catch one Pac-Man could be there, whichever way
/// it turns.
class Danger {
public:
    /// Looks no further ahead than `horizon` beats.
    Danger(const Game& game, const World& world, const Actor& pacman, int horizon);

    /// In beats; `never` for a tile that nothing reaches within the horizon.
    [[nodiscard]] int arrival(Tile tile) const { return arrival_[index_of(tile)]; }

    static constexpr int never = 0xffff;

private:
    struct Threat {
        Pixel from;
        int speed;
        int tunnel_speed;
        int sets_off = 0;
        int harmless_until = 0;
    };

    void add_ghost(const Game& game, const World& world, const Actor& ghost);
    void spread(const Threat& threat, Ways ways);

    const Maze& maze_;
    int horizon_;
    std::array<std::uint16_t, max_tiles> arrival_;
};

}  // namespace pacman
