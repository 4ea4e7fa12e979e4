#include "server/rooms/news_feed.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {
namespace {

/// For each seat. Together they fill half an update, which leaves room for the ticks played.
constexpr std::ptrdiff_t max_announced_ahead = max_news_changes / max_seats / 2;

}  // namespace

NewsFeed::NewsFeed(const Match& match, Audience audience) : match_(match), audience_(audience) {
    announcements_.values.fill(
        TokenBucket::per_second(announcements_per_second, announcement_burst));
}

bool NewsFeed::announce(const InputChange& change, Time now) {
    const World& world = match_.world();
    const Game& game = match_.game();
    if (audience_ == Audience::Ghosts &&
        !game.mode->stays_in_sight(game, world, change.seat, change.tick - world.tick)) {
        return false;
    }
    const auto ahead = std::ranges::count_if(changes_, [&](const InputChange& other) {
        return other.seat == change.seat && other.tick > world.tick;
    });
    if (ahead >= max_announced_ahead || !announcements_[change.seat].take(now)) return false;
    insert(change);
    forget_old_news();
    return true;
}

void NewsFeed::insert(const InputChange& change) {
    const auto order = [](const InputChange& c) { return std::pair{c.tick, c.seat}; };
    const auto place = std::ranges::lower_bound(changes_, order(change), {}, order);
    if (place != changes_.end() && order(*place) == order(change)) {
        *place = change;
    } else {
        changes_.insert(place, change);
    }
}

void NewsFeed::add_tick() {
    const AudienceView& seen = view();
    const Tick tick = seen.world.tick;
    const bool has_new_input = add_played_inputs();
    const bool at_rest = is_at_rest(seen.world);
    // Packets are about to become few, so each client must be known to have the world at rest.
    const bool comes_to_rest = !std::exchange(was_at_rest_, at_rest) && at_rest;
    if (seen.is_break || comes_to_rest) {
        breaks_.push_back(tick);
        last_break_ = tick;
    }
    forget_old_news();
    if (at_rest) return;

    if (has_new_input || seen.world.stage.began == tick) last_eventful_ = tick;
    for (auto event = seen.events.rbegin(); event != seen.events.rend() && event->tick == tick;
         ++event) {
        if (event->kind != EventKind::Dot) last_eventful_ = tick;
    }
}

bool NewsFeed::add_played_inputs() {
    const AudienceView& seen = view();
    const Tick tick = seen.world.tick;
    Inputs told = seen.repeated_inputs;
    for (auto change = changes_.rbegin(); change != changes_.rend() && change->tick >= tick;
         ++change) {
        if (change->tick == tick) told[change->seat] = change->input;
    }
    if (told == seen.inputs) return false;
    for (const SeatId seat : all_seats) {
        if (told[seat] != seen.inputs[seat]) insert({tick, seat, seen.inputs[seat]});
    }
    return true;
}

void NewsFeed::forget_old_news() {
    oldest_ = std::max(oldest_, view().world.tick - max_news_span);
    if (changes_.size() > max_news_changes) {
        oldest_ = std::max(oldest_, changes_[changes_.size() - max_news_changes - 1].tick);
    }
    if (breaks_.size() > max_news_breaks) oldest_ = std::max(oldest_, breaks_.front());
    while (!changes_.empty() && changes_.front().tick <= oldest_) changes_.erase(changes_.begin());
    while (!breaks_.empty() && breaks_.front() <= oldest_) breaks_.erase(breaks_.begin());
}

void NewsFeed::keep_baseline() {
    const World& world = view().world;
    if (baselines_.empty() || baselines_.newest().tick < world.tick) baselines_.add(world);
}

News NewsFeed::news_after(Tick since) const {
    const Tick tick = view().world.tick;
    since = std::clamp(since, oldest_, tick);
    News news{.tick = tick, .span = tick - since};
    for (const InputChange& change : changes_) {
        if (change.tick > since) news.changes.push_back(change);
    }
    for (const Tick at : breaks_) {
        if (at > since) news.breaks.push_back(at);
    }
    return news;
}

}  // namespace pacman::server
