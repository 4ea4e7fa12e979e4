#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/messages/notice.hpp"
#include "protocol/transport/counters.hpp"
#include "protocol/transport/invitation.hpp"
#include "server/app/load.hpp"
#include "server/rooms/context.hpp"
#include "server/rooms/roster.hpp"
#include "server/web/counters.hpp"

namespace pacman::server {

class Server;

struct PersonReport {
    std::string name;
    std::optional<SeatId> seat;
    int score = 0;
    bool connected = true;
};

struct RoomReport {
    RoomSummary summary;
    int level = 0;  ///< Zero in the lobby.
    std::vector<PersonReport> people;
};

/// A copy of the server's state for other threads to read. It has no secret, and no player's
/// address or key.
struct Report {
    Time taken;
    ServerStatus status;
    /// These two include private rooms, for metrics and Agones.
    int all_players = 0;
    int all_rooms = 0;
    std::string fingerprint;
    Invitation invitation;  ///< To the server, and no room of it.
    /// The server listens on every address, and picked one of them for `invitation`.
    bool is_address_guessed = false;
    bool serves_browsers = false;
    bool draining = false;
    std::vector<RoomReport> rooms;  ///< The fullest, up to max_listed_rooms.
    std::vector<HighScore> high_scores;
    /// Scores from games with custom rules, best first. Each mode and rules make one table.
    std::vector<HighScore> custom_scores;
    Load load;
    TickCounters ticks;
    TransportCounters traffic;
    WebCounters web;
    std::uint64_t kernel_drops = 0;
    std::uint64_t send_failures = 0;
    std::uint64_t failed_writes = 0;
    /// False while results or bans wait in memory because the database cannot be written.
    bool is_storing = true;
};

/// For the loop's thread.
[[nodiscard]] Report take_report(Server& server, Time now);

/// The loop has reported lately, and kept no room waiting.
[[nodiscard]] bool is_responsive(const Report& report, Time now);

[[nodiscard]] std::string_view word_for(RoomPhase phase);

}  // namespace pacman::server
