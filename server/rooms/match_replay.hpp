#pragma once

#include <array>
#include <deque>
#include <optional>

#include "protocol/replay/chunk.hpp"
#include "protocol/replay/recorder.hpp"

namespace pacman::server {

/// Holds the latest part of a match's replay, compressed, for the room to fetch once it is over.
/// It passes every part on to the server's own sink, if there is one.
class MatchReplay final : public ReplaySink {
public:
    /// Of a longer match, the whole replay is only the end.
    static constexpr std::size_t max_frame_bytes = std::size_t{768} * 1024;

    /// Without `keeps_whole`, only enough for the ending is held. The packer and the sink must
    /// outlive this.
    MatchReplay(ChunkPacker& packer, ReplaySink* sink, bool keeps_whole)
        : packer_(packer), sink_(sink), keeps_whole_(keeps_whole) {}

    [[nodiscard]] std::chrono::sys_seconds utc_now() const override;
    void write(ReplayPart part) override;
    /// Nothing more goes to the server's sink.
    void stop_storing() { sink_ = nullptr; }

    /// Makes the files, once the recorder has finished.
    void finish(Tick deciding_tick);
    /// Empty if it is not on offer.
    [[nodiscard]] ByteView file(ReplayExtent extent) const {
        return files_[static_cast<std::size_t>(extent)];
    }

private:
    [[nodiscard]] Bytes file_from(Tick first) const;

    ChunkPacker& packer_;
    ReplaySink* sink_;
    bool keeps_whole_;
    std::shared_ptr<const ReplayHeader> header_;
    std::deque<EncodedFrame> frames_;  ///< Packed.
    std::size_t frame_bytes_ = 0;
    std::array<Bytes, 2> files_;  ///< By ReplayExtent.
};

}  // namespace pacman::server
