#pragma once

#include <string>

#include "server/rooms/maze_inbox.hpp"
#include "server/rooms/room_mazes.hpp"

namespace pacman::server {

/// What a room's next match is played with: its settings, mode and mazes, and the score to beat.
class RoomSetup {
public:
    explicit RoomSetup(ServerContext& context);

    [[nodiscard]] const RoomSettings& settings() const { return settings_; }
    [[nodiscard]] const ModeInfo& mode() const { return mode_->info(); }
    [[nodiscard]] notice::MazeMenu maze_menu() const { return mazes_.menu(); }
    [[nodiscard]] Game game() const;
    /// Whether the next match would repeat that game.
    [[nodiscard]] bool repeats(const Game& game) const;
    /// The best with this setup, in this room or in the store.
    [[nodiscard]] int high_score() const;
    /// Counts only if the game had this setup.
    void note_score(const Game& game, int score);
    void unlock() { settings_.locked = false; }

    [[nodiscard]] bool differs_only_in_mazes(const RoomSettings& settings) const;
    [[nodiscard]] MazeInbox& inbox() { return inbox_; }

    // Each of these returns whether the maze menu has changed.

    /// `mode` is that of the settings.
    [[nodiscard]] bool configure(const Mode& mode, RoomSettings settings);
    /// Makes a checked upload the room's maze, or tells its sender why not.
    [[nodiscard]] bool accept(const Client& sender, const MazeUpload& upload);
    // These two are as in RoomMazes.
    [[nodiscard]] bool deal_again() { return follow_mazes(mazes_.deal_again()); }
    [[nodiscard]] bool follow_date() { return follow_mazes(mazes_.follow_date()); }

private:
    /// Brings the settings and the high score up to date with the mazes. Returns `have_changed`.
    bool follow_mazes(bool have_changed);

    ServerContext& context_;
    RoomSettings settings_;
    const Mode* mode_;  ///< Of `settings_`.
    RoomMazes mazes_;
    MazeInbox inbox_;
    /// The best with this setup in this room, for a server with no store.
    int high_score_ = 0;
    std::string high_score_mazes_;  ///< The Game::maze_table that it is of.
};

}  // namespace pacman::server
