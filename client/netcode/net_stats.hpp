#pragma once

#include <chrono>

#include "protocol/messages/ids.hpp"

namespace pacman::client {

using Milliseconds = std::chrono::duration<float, std::milli>;

/// How the link and the prediction are doing right now.
struct NetStats {
    Milliseconds round_trip{};
    Milliseconds input_margin{};  ///< How early the last input reached the server.
    Milliseconds interpolation_delay{};
    float loss = 0;       ///< The recent share of updates lost, from 0 to 1.
    int updates = 0;      ///< Received so far.
    int snapshots = 0;    ///< Those of them that held one.
    int corrections = 0;  ///< Updates that moved a local actor by over a quarter of a tile.
    PerLocal<int> corrections_of{};  ///< The same for each local player.
    int snapshots_lost = 0;          ///< Updates of either kind, since a lost one's is not known.
    int late_reports = 0;            ///< Input packets that were reported to come after their tick.
    bool lossy = false;              ///< Packets have been lost lately, either way.
    bool poor = false;               ///< Bad enough to warn the player.
    bool uses_websocket = false;

    /// Adds the running totals of earlier matches.
    void add_counts(const NetStats& earlier) {
        updates += earlier.updates;
        snapshots += earlier.snapshots;
        corrections += earlier.corrections;
        for (LocalIndex local = 0; local < max_local_players; ++local) {
            corrections_of[local] += earlier.corrections_of[local];
        }
        snapshots_lost += earlier.snapshots_lost;
        late_reports += earlier.late_reports;
    }
};

}  // namespace pacman::client
