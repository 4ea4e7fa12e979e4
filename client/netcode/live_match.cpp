#include "client/netcode/live_match.hpp"

#include <atomic>
#include <utility>

#include "client/netcode/corridor.hpp"
#include "common/error.hpp"
#include "common/modes/mode.hpp"

namespace pacman::client {
namespace {

/// With no snapshot for this long the game stands still, rather than run on into guesswork.
constexpr std::chrono::milliseconds starved_after{500};
/// However long the round trip, prediction goes no further past the newest snapshot.
constexpr Ticks longest_prediction = std::chrono::seconds{3};
constexpr Ticks longest_counted_outage = std::chrono::minutes{2};
constexpr float smallest_counted_correction = 0.25F;  // Tiles.
constexpr float poor_loss = 0.1F;

std::uint64_t next_serial() {
    static std::atomic<std::uint64_t> matches = 0;
    return ++matches;
}

Game game_of(const notice::MatchStart& start) {
    Game game{find_mode(start.rules.mode), start.rules};
    if (game.mode == nullptr) {
        throw UserError("it plays \"" + start.rules.mode + "\", which needs a newer client");
    }
    for (const Layout& layout : start.mazes) {
        game.mazes.push_back(std::make_shared<const Maze>(layout));
        if (const std::optional<std::string> objection = game.mode->objection(*game.mazes.back())) {
            throw UserError("its maze does not suit its mode: " + *objection);
        }
    }
    return game;
}

}  // namespace

LiveMatch::LiveMatch(notice::MatchStart start, GhostView view)
    : start_(std::move(start)),
      serial_(next_serial()),
      game_(game_of(start_)),
      timeline_(game_, start_.revision == game_.mode->info().revision),
      presenter_(game_, timeline_, view) {}

std::optional<Snapshot> LiveMatch::receive(ByteView bytes, Time now) {
    std::optional<Snapshot> snapshot =
        read_snapshot(bytes, start_.epoch, game_, timeline_.snapshots());
    if (!snapshot) return std::nullopt;
    const Tick tick = snapshot->world.tick;
    // Someone who joins late is not played the second before they came.
    const Tick last = timeline_.empty() ? tick - snapshot_interval : confirmed()->tick;
    if (tick <= last) return std::nullopt;

    const bool was_starved = is_starved(now);
    const bool shifted = snapshot_clock_.on_snapshot(tick, now);
    if (shifted) input_clock_.restart();
    const int lost = std::min(tick - last - Ticks{1}, longest_counted_outage) / snapshot_interval;
    stats_.snapshots_lost += lost;
    if (lost > 0) last_reported_.reset();
    if (snapshot->report) take_report(*snapshot->report, tick, now);
    reconcile(snapshot->world);
    ++stats_.snapshots;

    auto& events = snapshot->events;
    const auto is_old = [&](const Event& event) { return event.tick <= last; };
    events.resize(std::remove_if(events.begin(), events.end(), is_old) - events.begin());
    cues_.add_confirmed(events);
    cues_.add_predicted(timeline_.take_events());
    cues_.forget_before(tick);
    // What was missed in an outage would all sound at once.
    if (stats_.snapshots > 1 && (was_starved || shifted)) cues_.drop_waiting();
    return snapshot;
}

void LiveMatch::take_report(const InputReport& report, Tick snapshot, Time now) {
    const Tick tick = widen(report.tick, snapshot);
    input_clock_.on_report(tick, tick - report.early);
    sender_.acknowledge(tick);
    stats_.input_margin = report.early;
    if (report.early < Ticks::zero()) ++stats_.late_reports;
    // Between two snapshots the server hears of two packets at most, unless some were lost.
    if (tick - std::exchange(last_reported_, tick).value_or(tick) >
        2 * snapshot_interval + Ticks{1}) {
        snapshot_clock_.note_loss(now);
    }
}

void LiveMatch::reconcile(const World& world) {
    const bool was_ahead = !timeline_.empty() && timeline_.latest().tick >= world.tick;
    const std::optional<Actor> before = was_ahead ? own_actor() : std::nullopt;
    timeline_.confirm(world);
    const std::optional<Actor> after = own_actor();
    if (before && after && before->placings == after->placings &&
        distance(game_.maze(timeline_.latest()), to_point(before->at), to_point(after->at)) >
            smallest_counted_correction) {
        ++stats_.corrections;
    }
}

std::optional<InputPacket> LiveMatch::play(Time now, Duration round_trip,
                                           const Controls& controls) {
    if (!timeline_.empty() && !is_starved(now)) {
        const Moment limit = confirmed()->tick + longest_prediction;
        Moments moments{.interpolated = std::min(snapshot_clock_.advance(now), limit)};
        moments.predicted = moments.interpolated;
        if (seat()) {
            const FractionalTicks estimate = snapshot_clock_.quickest_offset() + round_trip;
            moments.predicted =
                std::min(input_clock_.advance(now, estimate, snapshot_clock_.is_lossy(now)), limit);
        }
        predict_until(moments.predicted, controls);
        moments_ = moments;
    }

    std::optional<InputPacket> packet = sender_.packet(now);
    if (!packet) return std::nullopt;
    packet->epoch = start_.epoch;
    if (!timeline_.empty()) packet->snapshot = shorten(confirmed()->tick);
    if (!packet->inputs.empty()) input_clock_.on_sent(sender_.newest(), now);
    return packet;
}

/// To draw a moment takes the tick after it.
void LiveMatch::predict_until(Moment moment, const Controls& controls) {
    const Tick goal = std::chrono::floor<Ticks>(moment) + Ticks{1};
    timeline_.rewind_to(goal);
    while (timeline_.latest().tick < goal) {
        const World& world = timeline_.latest();
        Input input;
        if (seat()) {
            // A seat that is not in the match yet joins it on hearing from us.
            if (const auto self = actor_of(world, *seat())) input = controls(world, *self);
            sender_.record(world.tick + Ticks{1}, input);
        }
        timeline_.predict(input);
    }
    cues_.add_predicted(timeline_.take_events());
}

const Scene* LiveMatch::scene(Time now) {
    if (!moments_) return nullptr;
    presenter_.present(scene_, *moments_, now);
    cues_.give_out(scene_);
    return &scene_;
}

void LiveMatch::set_seat(std::optional<SeatId> seat) {
    if (seat == timeline_.seat()) return;
    timeline_.set_seat(seat);
    sender_.clear();
    input_clock_.restart();
}

const World* LiveMatch::confirmed() const {
    return timeline_.empty() ? nullptr : &timeline_.snapshots().newest();
}

std::optional<Actor> LiveMatch::own_actor() const {
    const World& world = timeline_.latest();
    if (!seat() || world.seats[*seat()].driver != Driver::Person) return std::nullopt;
    const std::optional<ActorIndex> self = actor_of(world, *seat());
    return self ? std::optional{world.actors[*self]} : std::nullopt;
}

bool LiveMatch::is_starved(Time now) const {
    return now - snapshot_clock_.last_arrival() > starved_after;
}

NetStats LiveMatch::stats(Time now) const {
    NetStats stats = stats_;
    if (!moments_) return stats;
    stats.interpolation_delay =
        as_moment(now) + snapshot_clock_.quickest_offset() - moments_->interpolated;
    stats.loss = snapshot_clock_.loss();
    stats.poor = stats.loss > poor_loss || is_starved(now);
    return stats;
}

}  // namespace pacman::client
