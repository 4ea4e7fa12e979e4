#pragma once

#include <cstdint>
#include <string_view>

#include "protocol/messages/snapshot.hpp"
#include "protocol/transport/server_transport.hpp"
#include "server/rooms/archive.hpp"
#include "server/rooms/maze_shelf.hpp"
#include "server/rooms/options.hpp"
#include "server/rooms/player.hpp"

namespace pacman::server {

struct TickCounters {
    std::uint64_t ticks = 0;  ///< Of all matches together.
    std::uint64_t late = 0;   ///< Run more than one tick after they were due.
    std::uint64_t matches = 0;
};

/// What all the rooms of one server share.
struct Services {
    const GameOptions& options;
    ServerTransport& transport;
    Entropy& entropy;
    Storage storage;
    MazeShelf shelf;
    SnapshotWriter writer;
    TickCounters counters;
    bool draining = false;  ///< Matches finish, and no other begins.

    void send(const Player& player, ByteView notice) const {
        if (player.connection) transport.send_reliable(*player.connection, notice);
    }

    /// Whether more than this many bytes of notices have yet to reach them.
    [[nodiscard]] bool is_behind(const Player& player, std::size_t bytes) const {
        return player.connection && transport.backlog(*player.connection) > bytes;
    }

    void tell(const Player& player, const Notice& notice) const {
        send(player, write_notice(notice));
    }

    void refuse(const Player& player, std::string text) const {
        tell(player, notice::Refusal{RefusalCode::Other, std::move(text)});
    }
};

}  // namespace pacman::server
