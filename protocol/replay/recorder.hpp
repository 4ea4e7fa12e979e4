#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/game/event.hpp"
#include "protocol/replay/replay.hpp"

namespace pacman {

/// Where recordings go. No call may wait for a disk.
class ReplaySink {
public:
    virtual ~ReplaySink() = default;

    /// The date and time to put on a replay that begins now.
    [[nodiscard]] virtual std::chrono::sys_seconds utc_now() const = 0;
    /// Frames are independent, so a sink that is behind may drop a part: that leaves a gap.
    virtual void write(ReplayPart part) = 0;
};

/// Records one match, for a server or a client. The replay ends when the match is over or this is
/// destroyed. It allocates only when a frame ends or a seat changes hands.
class ReplayRecorder {
public:
    /// Until keep() is called, only the latest minute is held.
    static constexpr std::size_t max_held_frames = 12;

    /// Fills in `header.began`. `sink` must outlive the recorder.
    ReplayRecorder(ReplaySink& sink, ReplayHeader header);
    ~ReplayRecorder();
    ReplayRecorder(const ReplayRecorder&) = delete;
    ReplayRecorder& operator=(const ReplayRecorder&) = delete;

    /// Marks the match as worth keeping. The sink gets nothing before the first call.
    void keep();
    /// Who holds each seat from the next world on; an empty name is the computer.
    void set_seats(const PerSeat<std::string>& names, std::optional<SeatId> viewer_seat = {});
    /// `events` are oldest first, and may repeat earlier ones. A world that is no newer than the
    /// last is ignored.
    void add(const World& world, std::span<const Event> events);

private:
    void apply_seating(Tick from);
    void end_frame();
    void send_held_parts();
    void finish();
    [[nodiscard]] ReplayStanding standing() const;

    ReplaySink& sink_;
    std::shared_ptr<const ReplayHeader> header_;
    std::vector<ReplayPart> held_;
    bool is_kept_ = false;
    bool is_finished_ = false;
    std::size_t frame_count_ = 0;

    Bytes snapshots_;  ///< Of the frame in progress.
    Tick frame_start_;
    std::optional<World> previous_;
    std::optional<Seating> next_seating_;
    std::vector<Seating> seatings_{1};  ///< Of the frame in progress; the last is `previous_`'s.
    std::vector<ReplayScore> leavers_;
};

}  // namespace pacman
