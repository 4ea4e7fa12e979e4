#pragma once

#include <vector>

#include "server/rooms/store.hpp"

namespace pacman::server {

/// A finished match's result on its way to the store. Nobody is shown it until it is on the disk,
/// or has been given up on.
class SavedResult {
public:
    /// `store` may be null.
    SavedResult(Store* store, MatchRecord record, Time now);

    [[nodiscard]] bool is_pending(Time now) const;
    /// With the record, whether it is stored, and the place that each new best took in its table.
    void fill_in(notice::MatchResult& result) const;

private:
    const Store* store_;
    MatchRecord record_;
    std::vector<HighScore> earlier_scores_;
    SaveReceipt receipt_;  ///< Null with no store.
    Time deadline_;
};

}  // namespace pacman::server
