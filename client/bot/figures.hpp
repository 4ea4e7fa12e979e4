#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "client/bot/view_log.hpp"
#include "client/netcode/live_match.hpp"
#include "common/maze/tile_set.hpp"

namespace pacman::client {

/// How one player's whole run went, by the server's word.
struct Figures {
    std::set<Role> roles_played;
    int score = 0;  ///< The best in one match.
    int deaths = 0;
    int catches = 0;
    /// Deaths at whose tick the view showed the catcher more than one tile away, or nothing.
    int unfair_deaths = 0;
    TileSet tiles_visited;
};

/// Adds up the Figures from each snapshot and each frame.
class FigureKeeper {
public:
    void on_snapshot(const LiveMatch& match, const Snapshot& snapshot);
    void on_scene(const LiveMatch& match, const Scene& scene);

    [[nodiscard]] const Figures& figures() const { return figures_; }

private:
    void follow(const LiveMatch& match);

    Figures figures_;
    std::uint64_t match_ = 0;
    ViewLog view_;
    std::optional<Event> unjudged_;  ///< A death.
};

}  // namespace pacman::client
