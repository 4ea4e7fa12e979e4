#pragma once

// What a client asks of the server on the reliable channel, as checked values.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/game/rules.hpp"
#include "common/game/seat.hpp"
#include "common/maze/geometry.hpp"
#include "protocol/messages/ids.hpp"
#include "protocol/transport/bytes.hpp"

namespace pacman {

inline constexpr std::size_t max_name_characters = 16;
inline constexpr std::size_t max_title_characters = 32;  ///< Of a room or a server.
inline constexpr std::size_t max_chat_characters = 200;
inline constexpr std::size_t max_password_bytes = 128;
inline constexpr std::size_t max_maze_piece_bytes = 1536;
/// More than any valid maze takes.
inline constexpr std::size_t max_uploaded_maze_bytes = std::size_t{21} * 1024;
/// A request to pause lapses unless everyone has agreed by then.
inline constexpr std::chrono::seconds pause_request_lifetime{10};

/// How much of a finished match's replay.
enum class ReplayExtent : std::uint8_t { Ending, Whole };

enum class TeamMarkKind : std::uint8_t { HeIsHere, GoThisWay };

struct RoomSettings {
    Rules rules;
    std::vector<std::string> mazes;  ///< The rotation, by name; empty for the mode's own.
    bool locked = false;
    bool operator==(const RoomSettings&) const = default;
};

namespace request {

/// The first message on a connection.
struct Hello {
    std::string name;
    std::string password;
    std::optional<Token> token;
    /// As in Join. A home computer needs one of them from anyone outside its own networks.
    std::string secret;
    std::string code;
    std::optional<Token> host_token;       ///< Known only to the program that runs the server.
    std::optional<Token> password_ticket;  ///< From an earlier Welcome.
    bool is_bot = false;                   ///< Its players enter no high scores.
    bool operator==(const Hello&) const = default;
};

struct ListRooms {
    bool operator==(const ListRooms&) const = default;
};

struct ListScores {
    bool operator==(const ListScores&) const = default;
};

/// Brings another player at this client into its room. Does nothing if `local` is in use.
struct AddPlayer {
    LocalIndex local = 1;  ///< Never 0.
    std::string name;
    std::optional<Role> role;  ///< With no such seat free, any; and failing that they sit out.
    bool ready = false;
    bool operator==(const AddPlayer&) const = default;
};

struct RemovePlayer {
    LocalIndex local = 1;  ///< Never 0.
    bool operator==(const RemovePlayer&) const = default;
};

/// The computer drives the seat of a player whose controller is unplugged.
struct SetUnplugged {
    bool unplugged = false;
    LocalIndex local = 0;
    bool operator==(const SetUnplugged&) const = default;
};

/// Joins the room, making it if need be. With no name, the first room with a seat free.
struct Join {
    std::string room;
    std::optional<Role> role;  ///< Nothing: any seat, and failing that watch.
    bool ready = false;
    std::string secret;         ///< From an invitation. It names the room, and `room` is ignored.
    std::string code;           ///< Instead of that, as parse_room_code() gives it.
    bool make_private = false;  ///< With neither, makes a new private room called `room`.
    /// Shows the room to guests, with no player of its own. Only for the server's host or a private
    /// room's maker. `role`, `ready` and `others` are ignored.
    bool party_screen = false;
    std::vector<AddPlayer> others;  ///< The players who enter with player 0.
    bool operator==(const Join&) const = default;
};

struct Leave {
    bool operator==(const Leave&) const = default;
};

struct TakeSeat {
    std::optional<SeatId> seat;  ///< Nothing: watch.
    LocalIndex local = 0;
    bool operator==(const TakeSeat&) const = default;
};

struct SetReady {
    bool ready = false;
    LocalIndex local = 0;
    bool operator==(const SetReady&) const = default;
};

/// One vote for all of the client's players.
struct SetPause {
    bool wanted = false;
    bool operator==(const SetPause&) const = default;
};

struct Say {
    std::string text;
    LocalIndex local = 0;
    bool operator==(const Say&) const = default;
};

/// Owner only. In a match, it applies from the next one.
struct Configure {
    RoomSettings settings;
    bool operator==(const Configure&) const = default;
};

/// Owner only.
struct SetHandicap {
    PlayerId player{};
    int handicap = 0;
    bool operator==(const SetHandicap&) const = default;
};

/// Owner only. The player cannot rejoin that room. A player 0 takes the client's others along.
struct Remove {
    PlayerId player{};
    bool operator==(const Remove&) const = default;
};

/// Owner only. Ends the match with no result, and goes back to the lobby.
struct Abandon {
    bool operator==(const Abandon&) const = default;
};

/// Owner only. Replaces the room's secret and code, so that the old ones admit nobody.
struct NewInvitation {
    bool operator==(const NewInvitation&) const = default;
};

/// Not during a match.
struct Rename {
    std::string name;
    LocalIndex local = 0;
    bool operator==(const Rename&) const = default;
};

/// Owner only. Starts the countdown, whoever is ready.
struct StartNow {
    bool operator==(const StartNow&) const = default;
};

/// Owner only. Stops the countdown and holds it.
struct Wait {
    bool wanted = false;
    bool operator==(const Wait&) const = default;
};

/// Owner only. Ends the match with no result, and begins the next at once.
struct Restart {
    bool operator==(const Restart&) const = default;
};

/// Owner only.
struct PauseAll {
    bool wanted = false;
    bool operator==(const PauseAll&) const = default;
};

/// Owner only.
struct MakeOwner {
    PlayerId player{};
    bool operator==(const MakeOwner&) const = default;
};

/// Shows a tile to the sender's team.
struct PlaceMark {
    TeamMarkKind kind = TeamMarkKind::HeIsHere;
    Tile tile;
    Direction way = Direction::Left;
    LocalIndex local = 0;  ///< A TeamMark does not carry it.
    bool operator==(const PlaceMark&) const = default;
};

/// During results. ReplayPieces answer it, once a connection for each extent.
struct FetchReplay {
    ReplayExtent extent = ReplayExtent::Ending;
    bool operator==(const FetchReplay&) const = default;
};

/// Owner only. A piece of a maze, as maze_upload_pieces() makes them. Once the server has checked
/// the whole, it is the room's maze.
struct UploadMaze {
    std::size_t offset = 0;
    std::size_t total = 0;
    Bytes bytes;
    bool operator==(const UploadMaze&) const = default;
};

/// From a client in a room.
struct ListMazes {
    bool operator==(const ListMazes&) const = default;
};

}  // namespace request

using Request = std::variant<
    request::Hello, request::ListRooms, request::ListScores, request::Join, request::Leave,
    request::TakeSeat, request::SetReady, request::SetPause, request::Say, request::Configure,
    request::SetHandicap, request::Remove, request::Abandon, request::NewInvitation,
    request::Rename, request::StartNow, request::Wait, request::Restart, request::PauseAll,
    request::MakeOwner, request::PlaceMark, request::FetchReplay, request::AddPlayer,
    request::RemovePlayer, request::SetUnplugged, request::UploadMaze, request::ListMazes>;

[[nodiscard]] Bytes write_request(const Request& request);
/// Nothing if it is malformed or has a value out of range. All text but the password comes out
/// tidied (see text.hpp).
[[nodiscard]] std::optional<Request> read_request(ByteView bytes);

}  // namespace pacman
