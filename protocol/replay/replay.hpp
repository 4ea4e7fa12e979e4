#pragma once

// What a replay holds. docs/replays.md has the format.

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/messages/notice.hpp"

namespace pacman {

/// The most that one frame spans, and so the most that a crash loses.
inline constexpr Ticks replay_frame_span = std::chrono::seconds{5};
/// Six hours. A longer match is recorded up to there.
inline constexpr std::size_t max_replay_frames = 4320;
inline constexpr std::size_t max_frame_seatings = 16;
/// Of the people who left before the end, the best this many are listed.
inline constexpr std::size_t max_replay_leavers = 32;

struct ReplayHeader {
    std::chrono::sys_seconds began;
    std::string room;
    std::string viewer;  ///< Whose view it is; empty for a server's record of the whole world.
    notice::MatchStart start;
    bool operator==(const ReplayHeader&) const = default;
};

/// Who holds each seat, from a tick on.
struct Seating {
    Tick from;
    PerSeat<std::string> names;  ///< Empty for the computer.
    std::optional<SeatId> viewer_seat;
};

struct ReplayScore {
    std::string name;
    int score = 0;
    bool person = true;
    bool operator==(const ReplayScore&) const = default;
};

/// The scores and progress of a match at some point.
struct ReplayStanding {
    std::vector<ReplayScore> players;  ///< Best first, with those who have left.
    int level = 1;
    Outcome outcome = Outcome::Undecided;
};

struct ReplaySummary {
    ReplayHeader header;
    ReplayStanding standing;  ///< At the end, or at the cut.
    Ticks length{};
    bool complete = false;  ///< False when the file was cut short, or is still being written.
};

struct EncodedFrame {
    Tick first;
    Tick last;
    Bytes bytes;
    bool is_packed = false;  ///< `bytes` is then a whole chunk, compressed.
};

/// The next part of a replay that is being recorded.
struct ReplayPart {
    /// Every part of one replay has the same pointer, which is how a sink tells replays apart.
    std::shared_ptr<const ReplayHeader> header;
    std::optional<EncodedFrame> frame;  ///< Nothing for the end mark.
};

}  // namespace pacman
