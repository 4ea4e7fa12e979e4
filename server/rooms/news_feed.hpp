#pragma once

#include <vector>

#include "protocol/messages/history.hpp"
#include "protocol/messages/news.hpp"
#include "protocol/transport/token_bucket.hpp"
#include "server/rooms/match.hpp"

namespace pacman::server {

/// What one audience may be told of a match: its recent and coming changes of input, its breaks,
/// and the worlds that were sent as snapshots. Apart from what `announce` admits, it reads only
/// that audience's view.
class NewsFeed {
public:
    /// For each seat, the changes that are told before their ticks. The rest are told when played,
    /// so a client that floods changes causes no more packets than this.
    static constexpr int announcements_per_second = 15;
    static constexpr int announcement_burst = 10;

    NewsFeed(const Match& match, Audience audience);

    /// Adds a change for a tick to come. False if the audience is not to hear of it yet.
    bool announce(const InputChange& change, Time now);
    /// Call after each tick.
    void add_tick();
    /// Keeps the current world as a baseline.
    void keep_baseline();

    /// All that has changed after `since`, or as much of the latest as fits.
    [[nodiscard]] News news_after(Tick since) const;
    /// The oldest world from which the news lets a client step to the present.
    [[nodiscard]] Tick steppable_from() const { return std::max(oldest_, last_break_); }
    [[nodiscard]] Tick last_break() const { return last_break_; }
    /// The last tick with something that clients could not foresee, or wait to have confirmed.
    [[nodiscard]] Tick last_eventful() const { return last_eventful_; }
    /// Null if it is not kept.
    [[nodiscard]] const World* baseline(Tick tick) const { return baselines_.find(tick); }
    [[nodiscard]] const AudienceView& view() const { return match_.view(audience_); }
    [[nodiscard]] Audience audience() const { return audience_; }

private:
    /// Over a second's worth, however often they are sent.
    static constexpr std::size_t baselines_kept = 32;

    /// Replaces any other change of that seat in that tick.
    void insert(const InputChange& change);
    /// Makes the changes agree with the tick just played. True if they did not.
    bool add_played_inputs();
    void forget_old_news();

    const Match& match_;
    Audience audience_;
    std::vector<InputChange> changes_;  ///< In the order of their ticks, all after `oldest_`.
    std::vector<Tick> breaks_;          ///< The same.
    Tick oldest_;
    Tick last_break_;
    Tick last_eventful_;
    bool was_at_rest_ = false;
    PerSeat<TokenBucket> announcements_;
    History baselines_{baselines_kept};
};

}  // namespace pacman::server
