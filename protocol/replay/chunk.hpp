#pragma once

// The envelope of a replay file. Numbers are little-endian.
//
//   file    magic:8  version:4  chunk...
//   chunk   kind:4  size:4  first_tick:4  last_tick:4  check:4  one zstd frame of `size` bytes

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "protocol/replay/replay.hpp"

namespace pacman {

/// As in PNG, a high bit and a line ending reveal a file that was mangled as text.
inline constexpr std::array<std::uint8_t, 8> replay_magic{0x89, 'P', 'A',  'C',
                                                          'R',  'P', '\r', '\n'};
inline constexpr std::uint32_t replay_version = 1;
inline constexpr std::size_t replay_preamble_bytes = replay_magic.size() + sizeof replay_version;
inline constexpr std::size_t chunk_head_bytes = 20;
/// Compressed or not. Sixteen of the largest mazes fit, as do five seconds of the largest
/// snapshots.
inline constexpr std::size_t max_chunk_bytes = std::size_t{512} * 1024;

/// These numbers are stored: add at the end only. A reader skips a kind that it does not know.
enum class ChunkKind : std::uint32_t { Header = 1, Frame, End };

struct ChunkHead {
    ChunkKind kind = ChunkKind::End;
    std::uint32_t size = 0;
    Tick first;  ///< Of a frame's snapshots; otherwise zero.
    Tick last;
};

[[nodiscard]] Bytes replay_preamble();

/// Nothing if its checksum fails, which tells a damaged size from a file that was cut short.
[[nodiscard]] std::optional<ChunkHead> read_chunk_head(ByteView bytes);

/// Nothing if the checksum fails, or the contents would be over the limit.
[[nodiscard]] std::optional<Bytes> unpack_chunk(ByteView packed);

/// One compressor, for any number of replays.
class ChunkPacker {
public:
    ChunkPacker();
    ~ChunkPacker();

    /// The bytes to add to a replay's file. A new file also gets the preamble and the header.
    [[nodiscard]] Bytes pack(const ReplayPart& part, bool is_new_file);
    /// For a frame that goes to several places, so that it is compressed only once.
    void pack_in_place(EncodedFrame& frame);
    /// Adds a whole chunk to `file`. It fills in the head's size.
    void pack(ChunkHead head, ByteView contents, Bytes& file);

private:
    struct Compressor;
    std::unique_ptr<Compressor> compressor_;
};

}  // namespace pacman
