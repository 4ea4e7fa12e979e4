#pragma once

#include <cstdint>
#include <optional>

#include "client/netcode/input_sampler.hpp"
#include "client/netcode/server_connection.hpp"
#include "client/screens/app/app.hpp"
#include "client/screens/room/score_tracker.hpp"

namespace pacman::client {

/// Passes on a press or a release of a direction or the action button.
void steer(const UiEvent& event, InputSampler& sampler);

/// Turn assist does not apply where a direction has to be held.
[[nodiscard]] bool remembers_turns(const Settings& settings, const Mode& mode);

/// A turn buffered before such an event would send the player off the wrong way after it.
[[nodiscard]] bool ends_a_life(const Cue& cue, std::optional<ActorIndex> actor);

/// The local players' side of each match on a connection: it feeds sampled inputs to the
/// prediction, takes each frame's scene, records the replay, and saves each player's scores.
class MatchController {
public:
    explicit MatchController(App& app) : app_(app) {}
    /// Saves the score of a match that is still going on.
    ~MatchController();
    MatchController(const MatchController&) = delete;
    MatchController& operator=(const MatchController&) = delete;

    void on_snapshot(const Lobby& lobby, const LiveMatch& match, const Snapshot& snapshot);
    /// Once a frame, after the connection has been polled.
    void update(ServerConnection& connection);

    /// This frame's. Null if there is none, or if its match has gone from the connection since.
    [[nodiscard]] const Scene* scene(const ServerConnection& connection) const;
    /// Whether this is the player's first match of its mode, in which every hint is shown.
    [[nodiscard]] bool is_first_game() const { return is_first_game_; }
    /// The best local score under the rules of this match. Only while there is a scene.
    [[nodiscard]] int local_high_score() const;
    /// The place among this device's scores of the one that the player ended this match with, or 0.
    [[nodiscard]] int rank(LocalIndex local) const { return scorers_.at(local).rank; }
    /// Treats every player's keys as released.
    void release_all();

    PerLocal<InputSampler> samplers;

private:
    struct Scorer {
        std::optional<ScoreTracker> tracker;
        std::string name;
        int rank = 0;
        bool has_driven = false;  ///< In any match on this connection.
    };

    /// Saves the score when the match or the seat has changed, and starts recording a new match.
    void track(const Lobby& lobby, const LiveMatch* match);
    void track_score(LocalIndex local, const World& world);
    /// Returns its rank, or 0.
    int save_score(Scorer& scorer);
    /// Best first, so that no rank is outdated by the next score.
    void save_scores();

    App& app_;
    std::optional<std::uint64_t> match_serial_;
    std::optional<Scene> scene_;
    std::optional<ReplayRecorder> recorder_;
    PerLocal<Scorer> scorers_;
    std::string table_;  ///< This match's HighScore::rules.
    bool is_first_game_ = false;
};

}  // namespace pacman::client
