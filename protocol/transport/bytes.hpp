#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace pacman {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// Fits the smallest IPv6 path, with room for a tunnel's headers.
inline constexpr std::size_t max_datagram_bytes = 1200;

}  // namespace pacman
