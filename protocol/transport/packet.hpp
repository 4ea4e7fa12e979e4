#pragma once

// The packets, with sizes in bytes. docs/protocol.md is the full description.
//
//   clear         | kind 1 | "PMAN" 4 | nonce 8 | version 2 | body
//   sealed, up    | kind 1 | connection id 4 | counter 2 | encrypted body | tag 16
//   sealed, down  | kind 1 |                   counter 2 | encrypted body | tag 16

#include <cstddef>
#include <cstdint>
#include <optional>

#include "protocol/transport/connection.hpp"
#include "protocol/transport/wire.hpp"

namespace pacman::transport {

/// A peer ignores kinds that it does not know, which leaves room for later versions.
enum class Kind : std::uint8_t {
    StatusQuery = 0x01,   ///< padding
    StatusAnswer = 0x02,  ///< oldest version 2, payload
    Knock = 0x03,         ///< padding
    Cookie = 0x04,        ///< cookie 8
    Refusal = 0x05,       ///< oldest version 2, reason 1
    Initiation = 0x06,    ///< cookie 8, Noise message 1 with padding as its payload
    Response = 0x07,      ///< Noise message 2 with the connection id as its payload
    Finish = 0x08,        ///< connection id 4, Noise message 3

    Unreliable = 0x80,     ///< payload
    Segment = 0x81,        ///< number 2, a piece of the reliable stream
    Ack = 0x82,            ///< first segment missing 2, a bit for each later one held 4
    Ping = 0x83,           ///< stamp 4, echo 4, held 4
    Pong = 0x84,           ///< the same
    PathChallenge = 0x85,  ///< token 8
    PathResponse = 0x86,   ///< token 8
    Close = 0x87,          ///< reason 1
};

inline constexpr std::size_t tag_bytes = 16;
inline constexpr std::size_t sealed_overhead_down = 3 + tag_bytes;
inline constexpr std::size_t sealed_overhead_up = 7 + tag_bytes;

// The least that a stranger must send. Each is more than any answer to it.
inline constexpr std::size_t status_query_bytes = 512;
inline constexpr std::size_t knock_bytes = 32;
inline constexpr std::size_t initiation_bytes = 128;
inline constexpr std::size_t finish_bytes = 83;

[[nodiscard]] constexpr bool is_sealed(ByteView datagram) {
    return !datagram.empty() && datagram[0] >= static_cast<std::uint8_t>(Kind::Unreliable);
}

struct ClearPacket {
    Kind kind = Kind::StatusQuery;
    /// Chosen by the client and echoed by the server, so only someone on the path can answer.
    std::uint64_t nonce = 0;
    std::uint16_t version = 0;
    ByteView body;
};

[[nodiscard]] std::optional<ClearPacket> read_clear(ByteView datagram);
/// The header, for the caller to add a body to.
[[nodiscard]] Writer start_clear(Kind kind, std::uint64_t nonce, std::uint16_t version);

/// Binds the version into the handshake, so that nobody on the path can change it.
[[nodiscard]] Bytes prologue_for(std::uint16_t version);
[[nodiscard]] CloseReason read_reason(std::uint8_t code);

}  // namespace pacman::transport
