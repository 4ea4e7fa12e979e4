#include "protocol/replay/recorder.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "protocol/replay/v1/format.hpp"

namespace pacman {
namespace {

/// Five seconds of five actors. A busier match grows its buffer during its first frames.
constexpr std::size_t usual_frame_bytes = std::size_t{13} * 1024;

/// Someone who has held several seats is listed once, with their best score.
void note_score(std::vector<ReplayScore>& players, const std::string& name, int score) {
    const auto known = std::ranges::find(players, name, &ReplayScore::name);
    if (known == players.end()) return players.push_back({name, score});
    known->score = std::max(known->score, score);
}

void sort_best_first(std::vector<ReplayScore>& players) {
    std::ranges::stable_sort(players, std::greater{}, &ReplayScore::score);
}

}  // namespace

ReplayRecorder::ReplayRecorder(ReplaySink& sink, ReplayHeader header) : sink_(sink) {
    header.began = sink.utc_now();
    header_ = std::make_shared<const ReplayHeader>(std::move(header));
    snapshots_.reserve(usual_frame_bytes);
}

ReplayRecorder::~ReplayRecorder() {
    finish();
}

void ReplayRecorder::keep() {
    is_kept_ = true;
    send_held_parts();
}

void ReplayRecorder::set_seats(const PerSeat<std::string>& names,
                               std::optional<SeatId> viewer_seat) {
    next_seating_ = {.names = names, .viewer_seat = viewer_seat};
}

void ReplayRecorder::add(const World& world, std::span<const Event> events) {
    const bool is_over = world.stage.phase == Phase::Over;
    // Someone who arrives for the results has seen nothing of the match.
    if (previous_ ? world.tick <= previous_->tick : is_over) return;
    if (world.tick - frame_start_ >= replay_frame_span) end_frame();
    if (is_finished_) return;

    while (previous_ && !events.empty() && events.front().tick <= previous_->tick) {
        events = events.subspan(1);
    }
    if (next_seating_) apply_seating(world.tick);
    const bool begins_frame = snapshots_.empty();
    if (begins_frame) frame_start_ = world.tick;
    replay_v1::append_snapshot(snapshots_, header_->start.epoch,
                               begins_frame ? nullptr : &*previous_, world, events);
    previous_ = world;
    if (is_over) finish();
}

void ReplayRecorder::end_frame() {
    if (snapshots_.empty()) return;
    if (held_.size() == max_held_frames) held_.erase(held_.begin());
    held_.push_back(
        {header_, EncodedFrame{frame_start_, previous_->tick,
                               replay_v1::encode_frame(snapshots_, seatings_, standing())}});
    snapshots_.clear();
    seatings_.erase(seatings_.begin(), seatings_.end() - 1);
    // With no end mark, the replay of a longer match reads as cut short.
    is_finished_ = ++frame_count_ == max_replay_frames;
    send_held_parts();
}

void ReplayRecorder::send_held_parts() {
    if (!is_kept_) return;
    for (ReplayPart& part : held_) sink_.write(std::move(part));
    held_.clear();
}

void ReplayRecorder::finish() {
    end_frame();
    if (std::exchange(is_finished_, true) || !previous_) return;
    held_.push_back({header_, std::nullopt});
    send_held_parts();
}

void ReplayRecorder::apply_seating(Tick from) {
    Seating next = std::exchange(next_seating_, std::nullopt).value();
    const Seating& old = seatings_.back();
    if (old.names == next.names && old.viewer_seat == next.viewer_seat) return;
    for (const SeatId seat : all_seats) {
        if (old.names[seat].empty() || old.names[seat] == next.names[seat]) continue;
        note_score(leavers_, old.names[seat], previous_->seats[seat].score);
    }
    sort_best_first(leavers_);
    leavers_.resize(std::min(leavers_.size(), max_replay_leavers));

    if (snapshots_.empty() || seatings_.size() == max_frame_seatings) seatings_.pop_back();
    next.from = from;
    seatings_.push_back(std::move(next));
}

ReplayStanding ReplayRecorder::standing() const {
    const World& world = *previous_;
    const PerSeat<std::string>& names = seatings_.back().names;
    std::vector<ReplayScore> players = leavers_;
    for (const SeatId seat : all_seats) {
        if (!names[seat].empty()) note_score(players, names[seat], world.seats[seat].score);
    }
    for (const SeatId seat : all_seats) {
        if (!names[seat].empty() || world.seats[seat].driver != Driver::Bot) continue;
        players.push_back({std::string(computer_name(seat)), world.seats[seat].score, false});
    }
    sort_best_first(players);
    return {players, world.stage.level, world.stage.outcome};
}

}  // namespace pacman
