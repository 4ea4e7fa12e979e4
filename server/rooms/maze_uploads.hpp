#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "common/game/time.hpp"
#include "common/maze/maze.hpp"
#include "protocol/transport/bytes.hpp"
#include "server/rooms/options.hpp"

namespace pacman::server {

/// A maze that has arrived whole. Once it has been checked it has either a maze or a refusal.
struct MazeUpload {
    Bytes bytes;
    Host sender;
    bool keeps_name = true;
    MazePtr maze;
    std::string refusal;  ///< A sentence for the sender.

    [[nodiscard]] bool is_waiting() const { return !maze && refusal.empty(); }
};

/// Checks the uploads of all rooms, in the order they came and at a fixed pace. A maze's memory and
/// the work of a tick in it both grow with its tiles, so it limits the tiles of all that are held.
class MazeUploads {
public:
    static constexpr std::chrono::milliseconds interval{50};
    static constexpr std::size_t max_waiting = 64;
    static constexpr std::size_t max_waiting_per_address = 4;
    /// One address can have this fraction of the tiles, or two of the largest mazes if that is
    /// more.
    static constexpr int address_shares = 10;

    explicit MazeUploads(const GameOptions& options) : options_(options) {}

    /// Queues the upload for as long as the caller holds it, or refuses it at once.
    void submit(const std::shared_ptr<MazeUpload>& upload);

    /// Checks one upload, if it is time to.
    void update(Time now);
    /// Time::max() with nothing to do.
    [[nodiscard]] Time next_update() const { return queue_.empty() ? Time::max() : next_update_; }

private:
    /// It counts until the last room or match lets go of the maze.
    struct Reservation {
        std::weak_ptr<const Maze> maze;
        Host sender;
        int tiles = 0;
    };

    [[nodiscard]] bool limits_addresses() const {
        return options_.limits.connections_per_address > 0;
    }
    // Both throw UserError.
    [[nodiscard]] MazePtr check(const MazeUpload& upload);
    void reserve(const MazePtr& maze, const Host& sender);

    const GameOptions& options_;
    std::deque<std::weak_ptr<MazeUpload>> queue_;
    std::vector<Reservation> reservations_;
    Time next_update_;
};

}  // namespace pacman::server
