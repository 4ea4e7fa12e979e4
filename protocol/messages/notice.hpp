#pragma once

// What the server tells a client on the reliable channel, and its status, as checked values.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/game/world.hpp"
#include "common/maze/layout.hpp"
#include "common/modes/awards.hpp"
#include "protocol/messages/request.hpp"

namespace pacman {

inline constexpr std::size_t max_room_members = 32;
inline constexpr std::size_t max_listed_rooms = 100;
inline constexpr std::size_t max_listed_mazes = 64;
inline constexpr std::size_t max_listed_scores = 100;        ///< Of standard games.
inline constexpr std::size_t max_listed_custom_scores = 25;  ///< Of each other ScoreKind.
inline constexpr std::size_t max_score_rows = max_listed_scores + 5 * max_listed_custom_scores;
inline constexpr std::size_t max_rules_phrase_bytes = 120;
inline constexpr std::size_t max_replay_piece_bytes = 1024;
inline constexpr std::size_t max_fetched_replay_bytes = std::size_t{1024} * 1024;

enum class RefusalCode : std::uint8_t {
    Other,  ///< The request changed nothing.
    Password,
    Banned,
    Kicked,
    CannotJoin,     ///< The room is full or locked, or the server takes no more.
    Removed,        ///< From the room, by its owner.
    RoomClosed,     ///< No room has that secret or code.
    PlayerRemoved,  ///< One of players 1 to 3 was refused or removed. The client stays in the room.
};

enum class RoomPhase : std::uint8_t { Lobby, Playing, Results };

struct RoomSummary {
    std::string name;
    std::string mode;
    RoomPhase phase = RoomPhase::Lobby;
    int people = 0;
    int free_seats = 0;
    bool locked = false;
    bool operator==(const RoomSummary&) const = default;
};

/// What admits to a room. Every member is told it.
struct RoomInvitation {
    std::string secret;
    std::string code;  ///< Empty for a public room on a dedicated server.
    bool is_private = false;
    bool operator==(const RoomInvitation&) const = default;
};

struct Member {
    PlayerId id{};
    std::string name;
    std::optional<SeatId> seat;
    bool ready = false;
    bool connected = true;  ///< False while the seat is kept for their return.
    bool wants_pause = false;
    int handicap = 0;
    int wins = 0;  ///< Matches won in this room.
    std::chrono::milliseconds ping{};
    bool sits_out = false;  ///< Wants to play but has no seat, and so has one of the next.
    bool is_host = false;   ///< Runs the server, and so always owns the room.
    PlayerId client{};      ///< The id of player 0 at the same screen.
    LocalIndex local = 0;
    bool unplugged = false;
    /// Under fog: has a seat at the same screen as another, so one may be Pac-Man in the other's
    /// sight.
    bool shares_view = false;
    bool operator==(const Member&) const = default;
};

struct HighScore {
    std::string name;
    int score = 0;
    std::string mode;
    /// Empty for the standard game; otherwise how it differed, as "99 lives, random ghosts".
    std::string rules;
    // Each of these is zero or empty if it is not known.
    int level = 0;
    std::string maze;
    std::chrono::sys_seconds date;
    bool operator==(const HighScore&) const = default;
};

/// One seat's result in a finished match.
struct Placing {
    SeatId seat{};
    std::string name;
    bool person = false;
    int score = 0;
    int standing = 0;  ///< What the mode ranks by.
    bool won = false;
    PlayerId player{};  ///< Zero for the computer.
    int catches = 0;
    int dots = 0;
    Ticks pacman_time{};
    Award award = Award::GoodSport;
    int rank = 0;  ///< The place that the score took in the server's table, from 1; or 0.
    bool operator==(const Placing&) const = default;
};

namespace notice {

struct Welcome {
    PlayerId you{};
    std::string name;  ///< The player's name, as the server will show it.
    Token token{};
    std::string server_name;
    std::string server_version;
    bool resumed = false;    ///< The token was accepted, and the player is back in their room.
    std::string public_url;  ///< What invitations start with, if the server's host has said.
    std::string lan_url;  ///< Where its own network reaches it; only for a client on its machine.
    bool lacks_page = false;  ///< Its links open no browser client.
    /// If the server has a password: stands in for it, for this client's key, until it changes.
    std::optional<Token> password_ticket;
    bool operator==(const Welcome&) const = default;
};

struct Refusal {
    RefusalCode code = RefusalCode::Other;
    std::string text;      ///< A sentence for the player.
    LocalIndex local = 0;  ///< For PlayerRemoved.
    bool operator==(const Refusal&) const = default;
};

/// The fullest rooms first.
struct RoomList {
    std::vector<RoomSummary> rooms;
    bool operator==(const RoomList&) const = default;
};

/// The standard games' scores, and then the custom games'.
struct ScoreList {
    std::vector<HighScore> scores;
    bool operator==(const ScoreList&) const = default;
};

/// Sent whole whenever any of it but a ping changes.
struct RoomState {
    std::string name;
    RoomPhase phase = RoomPhase::Lobby;
    PlayerId owner{};  ///< A player 0 or, with no guest connected, the party screen.
    RoomSettings settings;
    std::vector<Member> members;
    std::optional<std::chrono::milliseconds> starts_in;
    int high_score = 0;
    RoomInvitation invitation;
    bool needs_owner = false;  ///< No countdown starts until the owner is ready.
    bool owner_waits = false;
    bool owner_paused = false;
    bool is_rematch = false;        ///< In Results: the next match has the same rules and mazes.
    bool has_party_screen = false;  ///< It is not among the members.
    bool operator==(const RoomState&) const = default;
};

/// In the order of the last RoomState's members.
struct Pings {
    std::vector<std::chrono::milliseconds> pings;
    bool operator==(const Pings&) const = default;
};

/// Sent on joining and when the room's mode or maze changes.
struct MazeMenu {
    std::vector<std::string> names;  ///< The server's mazes that suit the mode.
    Layout preview;                  ///< The first of the room's rotation.
    bool operator==(const MazeMenu&) const = default;
};

/// What a maze picker needs besides the MazeMenu.
struct MazeList {
    /// The menus' names that are not those of built-in mazes, and a maze for each.
    std::vector<std::string> names;
    std::vector<Layout> mazes;
    std::chrono::sys_days today;  ///< By the server's clock, in UTC.
    bool takes_uploads = false;
    bool operator==(const MazeList&) const = default;
};

/// Snapshots follow once an input has carried this epoch.
struct MatchStart {
    Epoch epoch{};
    Rules rules;
    int revision = 0;  ///< Of the mode's rules.
    std::vector<Layout> mazes;
    std::string maze_table;  ///< As in Game. Replays do not keep it.
    bool operator==(const MatchStart&) const = default;
};

/// The final result, sent only after the server has tried to store it.
struct MatchResult {
    Outcome outcome = Outcome::Undecided;
    int level = 1;
    std::vector<Placing> placings;  ///< Best first.
    bool stored = false;
    std::optional<Tick> deciding_tick;  ///< Nothing if ReplayExtent::Ending is not on offer.
    bool has_whole_replay = false;
    std::string maze;  ///< The first of the rotation.
    std::string mode;
    bool operator==(const MatchResult&) const = default;
};

struct Chat {
    std::string from;  ///< Empty for a message from the server.
    std::string text;
    PlayerId sender{};  ///< Zero for the server.
    bool operator==(const Chat&) const = default;
};

/// A PlaceMark from a teammate, or our own.
struct TeamMark {
    PlayerId sender{};
    SeatId seat{};
    request::PlaceMark mark;
    bool operator==(const TeamMark&) const = default;
};

/// Part of a replay file of the match whose result is on show. Pieces come in order.
struct ReplayPiece {
    ReplayExtent extent = ReplayExtent::Ending;
    std::size_t offset = 0;
    std::size_t total = 0;
    Bytes bytes;
    bool operator==(const ReplayPiece&) const = default;
};

}  // namespace notice

using Notice = std::variant<notice::Welcome, notice::Refusal, notice::RoomList, notice::ScoreList,
                            notice::RoomState, notice::Pings, notice::MazeMenu, notice::MatchStart,
                            notice::MatchResult, notice::Chat, notice::TeamMark,
                            notice::ReplayPiece, notice::MazeList>;

/// The answer to a status query, which needs no connection.
struct ServerStatus {
    std::string name;
    std::string version;
    int players = 0;
    int rooms = 0;
    bool needs_password = false;
    bool operator==(const ServerStatus&) const = default;
};

[[nodiscard]] Bytes write_notice(const Notice& notice);
[[nodiscard]] Bytes write_status(const ServerStatus& status);

// Each returns nothing for a message that is malformed or has a value out of range. Text comes out
// tidied (see text.hpp). A Layout is checked when it is made a Maze.
[[nodiscard]] std::optional<Notice> read_notice(ByteView bytes);
[[nodiscard]] std::optional<ServerStatus> read_status(ByteView bytes);

}  // namespace pacman
