#pragma once

// What both ends of a connection, and their callers, agree on.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "common/game/time.hpp"

namespace pacman {

inline constexpr std::uint16_t default_port = 7256;

/// The client speaks the newest version; the server speaks every one.
inline constexpr std::uint16_t oldest_protocol_version = 1;
inline constexpr std::uint16_t protocol_version = 1;

inline constexpr std::size_t max_unreliable_bytes = 1176;
inline constexpr std::size_t max_reliable_bytes_down = std::size_t{128} * 1024;
inline constexpr std::size_t max_reliable_bytes_up = std::size_t{2} * 1024;
inline constexpr std::size_t max_status_bytes = 384;

/// A connection ends after this long without an authentic packet.
inline constexpr Duration silence_timeout = std::chrono::seconds{10};

/// Random and never zero. It travels in the clear, but is no business of other players.
enum class ConnectionId : std::uint32_t {};

enum class Channel : std::uint8_t {
    Unreliable,  ///< May be lost or overtaken, but never comes twice.
    Reliable,    ///< Comes once, in order.
};

/// These numbers travel on the wire: add at the end only.
enum class CloseReason : std::uint8_t {
    Closed,  ///< One side chose to end it. Also stands for any reason from a later version.
    ClientTooOld,
    ServerTooOld,
    ServerFull,
    TooManyFromAddress,
    ShuttingDown,
    Refused,   ///< The server turned the player away, and a reliable message has said why.
    Replaced,  ///< The same player has connected afresh.
    TimedOut,
    NoAnswer,  ///< The handshake timed out.
    Overflow,  ///< The reliable queue filled up.
    ProtocolError,
};

/// A sentence for the player, with the remedy where there is one.
[[nodiscard]] std::string_view describe(CloseReason reason);
/// A word or two for logs and metrics, such as "timed_out".
[[nodiscard]] std::string_view name_of(CloseReason reason);

}  // namespace pacman
