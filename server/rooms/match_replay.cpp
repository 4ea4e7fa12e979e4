#include "server/rooms/match_replay.hpp"

#include <utility>

#include "protocol/replay/v1/format.hpp"

namespace pacman::server {
namespace {

constexpr Ticks ending_lead_in = std::chrono::seconds{5};
/// The lead-in, and the longest that a match runs on after its deciding moment.
constexpr std::size_t ending_frames = 5;

}  // namespace

std::chrono::sys_seconds MatchReplay::utc_now() const {
    return sink_ != nullptr ? sink_->utc_now() : std::chrono::sys_seconds{};
}

void MatchReplay::write(ReplayPart part) {
    if (part.frame) {
        header_ = part.header;
        packer_.pack_in_place(*part.frame);
        frame_bytes_ += frames_.emplace_back(*part.frame).bytes.size();
    }
    while (frame_bytes_ > max_frame_bytes || (!keeps_whole_ && frames_.size() > ending_frames)) {
        frame_bytes_ -= frames_.front().bytes.size();
        frames_.pop_front();
    }
    if (sink_ != nullptr) sink_->write(std::move(part));
}

void MatchReplay::finish(Tick deciding_tick) {
    if (frames_.empty()) return;
    const bool has_ending =
        frames_.front().first <= deciding_tick && deciding_tick <= frames_.back().last;
    files_ = {has_ending ? file_from(deciding_tick - ending_lead_in) : Bytes{},
              keeps_whole_ ? file_from(Tick{}) : Bytes{}};
    frames_.clear();
    frame_bytes_ = 0;
}

Bytes MatchReplay::file_from(Tick first) const {
    Bytes file = replay_preamble();
    packer_.pack({ChunkKind::Header}, replay_v1::encode_header(*header_), file);
    for (const EncodedFrame& frame : frames_) {
        // A frame's last snapshot may be the tick before `first`.
        if (frame.last + Ticks{1} < first) continue;
        file.insert(file.end(), frame.bytes.begin(), frame.bytes.end());
    }
    packer_.pack({ChunkKind::End}, {}, file);
    return file;
}

}  // namespace pacman::server
