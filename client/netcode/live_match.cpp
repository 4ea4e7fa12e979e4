#include "client/netcode/live_match.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "client/netcode/corridor.hpp"
#include "common/modes/mode.hpp"
#include "protocol/messages/match_game.hpp"

namespace pacman::client {
namespace {

/// With an update overdue by this long the game stands still, rather than run on into guesswork.
constexpr std::chrono::milliseconds starved_after{500};
/// And by this long, it is taken to be lost.
constexpr std::chrono::milliseconds missed_after{100};
/// However long the round trip, prediction goes no further past the newest true world.
constexpr Ticks longest_prediction = std::chrono::seconds{3};
/// In tiles. Less is hard to see once it is smoothed.
constexpr float smallest_counted_correction = 0.25F;
/// Beyond this share of updates lost, the player is warned of a poor connection.
constexpr float poor_loss = 0.1F;

std::uint64_t next_serial() {
    static std::atomic<std::uint64_t> matches = 0;
    return ++matches;
}

bool is_noticeable_jump(const Maze& maze, const Actor& before, const Actor& after) {
    return before.teleports == after.teleports &&
           distance(maze, to_point(before.at), to_point(after.at)) > smallest_counted_correction;
}

}  // namespace

LiveMatch::LiveMatch(notice::MatchStart start, GhostView view)
    : start_(std::move(start)),
      serial_(next_serial()),
      game_(game_of(start_)),
      timeline_(game_),
      reader_(start_.epoch, game_, timeline_),
      sender_(game_.mode->info().steers_while_held),
      scene_builder_(game_, timeline_, view) {}

std::vector<Snapshot> LiveMatch::receive(ByteView bytes, Time now) {
    const std::optional<Update> update = reader_.read(bytes);
    if (!update) return {};
    const News& news = update->news;
    // An outage is over only when the present can be shown.
    if (is_starved(now) && !update->snapshot && !reader_.follows_on(news)) return {};
    const bool is_newest = reader_.is_newest(news) || is_starved(now);
    const bool was_interrupted = measure_link(news, is_newest, now);
    ++stats_.updates;
    if (update->snapshot) ++stats_.snapshots;

    const bool was_ahead = !timeline_.empty() && timeline_.latest().tick >= news.tick;
    const auto before = was_ahead ? local_actors() : PerLocal<std::optional<Actor>>{};
    std::vector<Snapshot> confirmed = reader_.apply(*update, is_newest);
    count_corrections(before);

    // Predicted first, since one update can both correct a tick's prediction and confirm it.
    events_.add_predicted(timeline_.take_events());
    for (const Snapshot& snapshot : confirmed) events_.add_confirmed(snapshot.events);
    events_.drop_stale(timeline_.confirmed().tick);
    // What was missed meanwhile would all sound at once.
    if (was_interrupted) events_.drop_pending();
    return confirmed;
}

bool LiveMatch::measure_link(const News& news, bool is_newest, Time now) {
    update_loss_.on_packet(news.number, now);
    if (!is_newest) return false;
    const bool was_starved = !timeline_.empty() && is_starved(now);
    const bool clock_jumped = update_clock_.on_update(news.tick, now, was_starved);
    if (clock_jumped) input_clock_.restart();
    inputs_lost_ = news.inputs_lost;
    if (news.report) {
        sender_.acknowledge(news.report->number);
        if (const auto sent = input_clock_.on_report(*news.report, now)) {
            last_answered_ = std::max(last_answered_, sent->at);
            if (sent->has_inputs) stats_.input_margin = sent->tick - news.report->arrival;
            if (sent->has_inputs && sent->tick < news.report->arrival) ++stats_.late_reports;
        }
    }
    return was_starved || (clock_jumped && !timeline_.empty());
}

/// Counts a correction for each local actor that an update has moved noticeably.
void LiveMatch::count_corrections(const PerLocal<std::optional<Actor>>& before) {
    const auto after = local_actors();
    const Maze& maze = game_.maze(timeline_.latest());
    bool is_correction = false;
    for (LocalIndex local = 0; local < max_local_players; ++local) {
        if (!before[local] || !after[local]) continue;
        if (!is_noticeable_jump(maze, *before[local], *after[local])) continue;
        ++stats_.corrections_of[local];
        is_correction = true;
    }
    if (is_correction) ++stats_.corrections;
}

std::optional<InputPacket> LiveMatch::play(Time now, Duration round_trip,
                                           const Controls& controls) {
    if (!timeline_.empty() && !is_starved(now)) {
        moments_ = advance_clocks(now, round_trip);
        predict_until(moments_->predicted, controls);
    }
    return next_packet(now, round_trip);
}

FrameMoments LiveMatch::advance_clocks(Time now, Duration round_trip) {
    const bool lossy = is_lossy(now);
    const Moment limit = confirmed()->tick + longest_prediction;
    const Moment interpolated = std::min(update_clock_.advance(now, lossy), limit);
    if (!timeline_.has_seat()) return {.predicted = interpolated, .interpolated = interpolated};

    // A packet sent now reaches the server a round trip after the newest update left it.
    const FractionalTicks estimate = update_clock_.min_delay_offset() + round_trip;
    return {.predicted = std::min(input_clock_.advance(now, estimate, lossy), limit),
            .interpolated = interpolated};
}

/// Predicts through the tick after `moment`, which interpolating at that moment needs.
void LiveMatch::predict_until(Moment moment, const Controls& controls) {
    const Tick goal = std::chrono::floor<Ticks>(moment) + Ticks{1};
    timeline_.rewind_to(goal);
    while (timeline_.latest().tick < goal) {
        const World& world = timeline_.latest();
        const Tick tick = world.tick + Ticks{1};
        LocalInputs inputs;
        for (LocalIndex local = 0; local < max_local_players; ++local) {
            if (!seat(local)) continue;
            inputs[local] = sender_.committed(local, tick);
            if (inputs[local]) continue;
            // A seat that is not in the match yet joins it on hearing from us.
            const std::optional<ActorIndex> self = actor_of(world, *seat(local));
            inputs[local] = self ? controls(world, *self, local) : Input{};
        }
        timeline_.predict(sender_.record(tick, inputs));
    }
    events_.add_predicted(timeline_.take_events());
}

InputSender::Pace LiveMatch::choose_pace(Time now, Duration round_trip) {
    using Pace = InputSender::Pace;
    if (timeline_.empty()) return Pace::Lossy;
    const bool is_missed = overdue_by(now) > missed_after;
    if (!is_at_rest(timeline_.confirmed())) {
        if (is_missed) update_loss_.suspect_loss(now);
        return is_lossy(now) ? Pace::Lossy : Pace::Normal;
    }
    // Each side waits for its next packet. Any longer, and the server may soon give up on us.
    const Duration longest_answer = 2 * to_duration(rest_interval) + round_trip + missed_after;
    return is_missed || now - last_answered_ > longest_answer ? Pace::Lossy : Pace::AtRest;
}

std::optional<InputPacket> LiveMatch::next_packet(Time now, Duration round_trip) {
    const InputSender::Pace pace = choose_pace(now, round_trip);
    std::optional<InputPacket> packet = sender_.packet(now, pace);
    if (!packet) return std::nullopt;
    packet->epoch = start_.epoch;
    packet->wants_repeats = pace == InputSender::Pace::Lossy;
    if (!timeline_.empty()) {
        packet->confirmed = shorten(confirmed()->tick);
        packet->baseline_age = confirmed()->tick - reader_.baseline();
    }
    const auto has_any = [](const auto& changes) { return !changes.empty(); };
    input_clock_.on_sent(packet->number,
                         {sender_.newest(), now, std::ranges::any_of(packet->changes, has_any)});
    return packet;
}

const Scene* LiveMatch::scene(Time now) {
    if (!moments_) return nullptr;
    scene_builder_.build(scene_, *moments_, now);
    events_.emit_cues(scene_);
    return &scene_;
}

void LiveMatch::set_seats(const LocalSeats& seats) {
    for (LocalIndex local = 0; local < max_local_players; ++local) {
        if (seats[local] != seat(local)) sender_.clear(local);
    }
    // The clock has not run while we watched. One player's coming or going must not disturb it.
    const bool was_watching = !timeline_.has_seat();
    timeline_.set_seats(seats);
    if (was_watching && timeline_.has_seat()) input_clock_.restart();
}

const World* LiveMatch::confirmed() const {
    return timeline_.empty() ? nullptr : &timeline_.confirmed();
}

PerLocal<std::optional<Actor>> LiveMatch::local_actors() const {
    const World& world = timeline_.latest();
    PerLocal<std::optional<Actor>> actors;
    for (LocalIndex local = 0; local < max_local_players; ++local) {
        const std::optional<SeatId> held = seat(local);
        if (!held || world.seats[*held].driver != Driver::Person) continue;
        if (const auto self = actor_of(world, *held)) actors[local] = world.actors[*self];
    }
    return actors;
}

Duration LiveMatch::overdue_by(Time now) const {
    const bool at_rest = !timeline_.empty() && is_at_rest(timeline_.confirmed());
    return now - update_clock_.last_arrival() -
           to_duration(at_rest ? rest_interval : snapshot_interval);
}

bool LiveMatch::is_starved(Time now) const {
    return overdue_by(now) > starved_after;
}

bool LiveMatch::is_lossy(Time now) const {
    return inputs_lost_ || update_loss_.is_lossy(now);
}

NetStats LiveMatch::stats(Time now) const {
    NetStats stats = stats_;
    stats.snapshots_lost = update_loss_.lost();
    if (!moments_) return stats;
    stats.interpolation_delay =
        as_moment(now) + update_clock_.min_delay_offset() - moments_->interpolated;
    stats.lossy = is_lossy(now);
    stats.loss = update_loss_.share();
    stats.poor = stats.loss > poor_loss || is_starved(now);
    return stats;
}

}  // namespace pacman::client
