#pragma once

// How messages identify players, matches and kept seats.

#include <array>
#include <cstddef>
#include <cstdint>

namespace pacman {

/// Identifies a player for as long as they are on the server. Never zero.
enum class PlayerId : std::uint32_t {};
/// A match's number, so that late snapshots and inputs of the match before are dropped. It wraps.
enum class Epoch : std::uint8_t {};
/// With the player's key, reclaims a seat after a lost connection.
using Token = std::array<std::uint8_t, 16>;

/// Which of one client's players. Player 0 said Hello, and lasts as long as the client. The client
/// numbers the others as it likes, and they last until it leaves the room.
using LocalIndex = std::size_t;
inline constexpr std::size_t max_local_players = 4;
template <typename T>
using PerLocal = std::array<T, max_local_players>;

}  // namespace pacman
