#include "protocol/replay/chunk.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>
#include <utility>

#include <zstd.h>

#include "protocol/replay/v1/format.hpp"
#include "protocol/transport/byte_io.hpp"

namespace pacman {
namespace {

constexpr int compression_level = 3;

/// 32-bit FNV-1a.
std::uint32_t head_check(ByteView bytes) {
    std::uint32_t hash = 2'166'136'261U;
    for (const std::uint8_t byte : bytes) hash = (hash ^ byte) * 16'777'619U;
    return hash;
}

}  // namespace

Bytes replay_preamble() {
    return transport::ByteWriter{}.put(replay_magic).put(replay_version).copy();
}

std::optional<ChunkHead> read_chunk_head(ByteView bytes) {
    transport::ByteReader in{bytes};
    const auto tick = [&] { return Tick{Ticks{static_cast<int>(in.get<std::uint32_t>())}}; };
    const ChunkHead head{ChunkKind{in.get<std::uint32_t>()}, in.get<std::uint32_t>(), tick(),
                         tick()};
    const auto check = in.get<std::uint32_t>();
    if (!in.ok() || check != head_check(bytes.first(chunk_head_bytes - sizeof check))) {
        return std::nullopt;
    }
    if (head.size > max_chunk_bytes || head.first < Tick{} || head.last < head.first) {
        return std::nullopt;
    }
    return head;
}

std::optional<Bytes> unpack_chunk(ByteView packed) {
    // "Unknown" and "error" are the two largest numbers, so this refuses them too.
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > max_chunk_bytes) return std::nullopt;
    Bytes contents(static_cast<std::size_t>(size));
    if (ZSTD_decompress(contents.data(), contents.size(), packed.data(), packed.size()) != size) {
        return std::nullopt;
    }
    return contents;
}

struct ChunkPacker::Compressor {
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
};

ChunkPacker::ChunkPacker() : compressor_(std::make_unique<Compressor>()) {
    ZSTD_CCtx* const context = compressor_->context.get();
    if (context == nullptr) throw std::bad_alloc{};
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, compression_level);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
}

ChunkPacker::~ChunkPacker() = default;

Bytes ChunkPacker::pack(const ReplayPart& part, bool is_new_file) {
    Bytes bytes;
    if (is_new_file) {
        bytes = replay_preamble();
        pack({ChunkKind::Header}, replay_v1::encode_header(*part.header), bytes);
    }
    if (const auto& frame = part.frame; !frame) {
        pack({ChunkKind::End}, {}, bytes);
    } else if (frame->is_packed) {
        bytes.insert(bytes.end(), frame->bytes.begin(), frame->bytes.end());
    } else {
        pack({ChunkKind::Frame, 0, frame->first, frame->last}, frame->bytes, bytes);
    }
    return bytes;
}

void ChunkPacker::pack_in_place(EncodedFrame& frame) {
    if (std::exchange(frame.is_packed, true)) return;
    const Bytes contents = std::exchange(frame.bytes, {});
    pack({ChunkKind::Frame, 0, frame.first, frame.last}, contents, frame.bytes);
    frame.bytes.shrink_to_fit();
}

void ChunkPacker::pack(ChunkHead head, ByteView contents, Bytes& file) {
    const std::size_t start = file.size();
    const std::size_t body = start + chunk_head_bytes;
    file.resize(body + ZSTD_compressBound(contents.size()));
    const std::size_t size = ZSTD_compress2(compressor_->context.get(), &file[body],
                                            file.size() - body, contents.data(), contents.size());
    if (ZSTD_isError(size) != 0) throw std::runtime_error{ZSTD_getErrorName(size)};
    file.resize(body + size);

    transport::ByteWriter out;
    out.put(static_cast<std::uint32_t>(head.kind)).put(static_cast<std::uint32_t>(size));
    out.put(static_cast<std::uint32_t>(count_of(head.first)));
    out.put(static_cast<std::uint32_t>(count_of(head.last)));
    out.put(head_check(out.view()));
    std::ranges::copy(out.view(), &file[start]);
}

}  // namespace pacman
