#pragma once

#include <optional>

#include "common/game/game.hpp"
#include "common/game/world.hpp"
#include "common/modes/custom_rules.hpp"
#include "protocol/messages/notice.hpp"

namespace pacman::client {

/// Follows what the player scores in one seat of one match, for the local high scores. Points
/// that the computer or an earlier holder scored in that seat do not count.
class ScoreTracker {
public:
    ScoreTracker(Game game, SeatId seat)
        : game_(std::move(game)), seat_(seat), assists_{.maze_table = game_.maze_table} {}

    /// Call with each world that the server confirms while the player holds the seat.
    void update(const World& world);

    [[nodiscard]] SeatId seat() const { return seat_; }
    /// The score so far, with no name or date.
    [[nodiscard]] HighScore score() const;

private:
    Game game_;
    SeatId seat_;
    Assists assists_;
    bool is_driving_ = false;
    int inherited_ = 0;  ///< The part of the seat's score that others made.
    int points_ = 0;
    int level_ = 1;
};

}  // namespace pacman::client
