#include "server/rooms/saved_result.hpp"

#include <utility>

namespace pacman::server {
namespace {

constexpr std::chrono::seconds save_timeout{1};

/// The place of a person's score among the listed games with the same rules, from 1; or 0.
int rank_in(const std::vector<HighScore>& scores, const MatchRecord& record,
            const Placing& placing) {
    int rank = 0;
    for (const HighScore& row : scores) {
        if (row.mode != record.mode || row.rules != record.rules) continue;
        ++rank;
        if (placing.person && row.name == placing.name && row.score == placing.score) return rank;
    }
    return 0;
}

}  // namespace

SavedResult::SavedResult(Store* store, MatchRecord record, Time now)
    : store_(store), record_(std::move(record)), deadline_(now + save_timeout) {
    if (store == nullptr) return;
    earlier_scores_ = store->high_scores();
    receipt_ = store->save(record_);
}

bool SavedResult::is_pending(Time now) const {
    return receipt_ && *receipt_ == SaveState::Pending && now < deadline_;
}

void SavedResult::fill_in(notice::MatchResult& result) const {
    result.outcome = record_.outcome;
    result.level = record_.level;
    result.maze = record_.maze;
    result.mode = record_.mode;
    result.stored = receipt_ && *receipt_ == SaveState::Stored;
    const auto scores = result.stored ? store_->high_scores() : std::vector<HighScore>{};
    for (std::size_t i = 0; i < record_.seated; ++i) {
        Placing& placing = result.placings.emplace_back(record_.entries[i].placing);
        // Equalling one's own best is no new record.
        if (rank_in(earlier_scores_, record_, placing) > 0) continue;
        placing.rank = rank_in(scores, record_, placing);
    }
}

}  // namespace pacman::server
