#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/game/input.hpp"
#include "common/game/seat.hpp"
#include "common/game/time.hpp"
#include "common/maze/geometry.hpp"
#include "common/maze/maze.hpp"

namespace pacman {

enum class Kind : std::uint8_t { PacMan, Ghost, Slicer, Skeleton };

enum class State : std::uint8_t {
    Active,
    Shielded,  ///< Just arrived, and cannot be touched before `until`.
    Powered,   ///< Can eat rivals before `until`.
    Dying,     ///< Caught while others play on; the animation ends at `until`.
    Out,       ///< Not on the board.
    Waiting,   ///< In the house.
    Leaving,   ///< On the way out of the house.
    Eyes,      ///< Eaten, and on the way home.
    Entering,  ///< Eyes on the way into the house.
    Hidden,    ///< Not seen by this audience; its position means nothing.
};

inline constexpr std::size_t max_actors = 16;

/// An actor's place in the world's list, which it keeps for the whole match.
using ActorIndex = std::uint8_t;

struct Actor {
    Kind kind = Kind::PacMan;
    std::optional<SeatId> seat;
    Persona persona = Persona::Blinky;
    /// The Pac-Man that a ghost hunts.
    ActorIndex prey = 0;
    /// Counts the times it was put somewhere, so that nobody draws it sliding there.
    std::uint8_t placings = 0;
    /// A ghost in the house will turn right instead of left outside the door.
    bool leaves_right = false;
    PlayTime until;

    // The rest changes all the time, and is in every snapshot.
    Pixel at;
    Direction facing = Direction::Left;
    State state = State::Active;
    bool frightened = false;
    /// Its seat's last input. An arcade ghost keeps the turn it has planned here.
    Input stick;
    /// Pac-Man: ticks of rest after a bite. A player's ghost: ticks before it turns round. An
    /// arcade ghost: not zero while it owes a reversal.
    std::uint8_t delay = 0;

    bool operator==(const Actor&) const = default;
};

/// Whether it is out in the corridors with a body.
constexpr bool is_roaming(const Actor& actor) {
    return actor.state == State::Active || actor.state == State::Shielded ||
           actor.state == State::Powered;
}

constexpr bool is_live_pacman(const Actor& actor) {
    return actor.kind == Kind::PacMan && is_roaming(actor);
}

constexpr bool is_eyes(const Actor& actor) {
    return actor.state == State::Eyes || actor.state == State::Entering;
}

constexpr bool is_at_home(const Actor& actor) {
    return actor.state == State::Waiting || actor.state == State::Leaving;
}

constexpr bool is_on_board(const Actor& actor) {
    return actor.state != State::Out && actor.state != State::Hidden;
}

/// Moves an actor in no time at all, and clears what it was in the middle of.
constexpr void place(Actor& actor, Pixel at, Direction facing, State state) {
    actor.at = at;
    actor.facing = facing;
    actor.state = state;
    actor.frightened = false;
    actor.leaves_right = false;
    actor.delay = 0;
    ++actor.placings;
}

}  // namespace pacman
