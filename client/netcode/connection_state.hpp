#pragma once

// The state machine of a client's connection to one server.
//
//   Resolving -> Connecting -> FindingRoom -> ChoosingRoom <-> Joining <-> InRoom
//
// Connecting may stop at KeyChanged or NeedsPassword until the player answers. A lost
// connection leads from the last four states to Reconnecting and back, and any state to Ended.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/messages/notice.hpp"
#include "protocol/transport/keys.hpp"

namespace pacman::client {

/// What a client does while it is in no room.
enum class OutsideRoom : std::uint8_t {
    Wait,        ///< Nothing, until it is told to join one.
    Browse,      ///< Keeps the room list fresh. At first, it joins a room if there is no choice.
    Disconnect,  ///< Being refused a room, or removed from one, ends the connection.
};

struct RoomPolicy {
    /// Sent as soon as the server admits us. A refusal of it ends the connection.
    std::optional<request::Join> join;
    OutsideRoom outside = OutsideRoom::Wait;
};

namespace connection {

struct Resolving {};

/// The handshake, then the Hello, until the Welcome.
struct Connecting {};

/// The server's key is not the one remembered. The name and password have not been sent.
struct KeyChanged {
    PublicKey known;
    PublicKey shown;
};

struct NeedsPassword {
    std::string reason;  ///< The server's own sentence.
};

/// Waiting for the first room list, which may leave nothing to choose.
struct FindingRoom {};

struct ChoosingRoom {};

struct Joining {
    request::Join request;
    bool is_required = false;  ///< It is the policy's Join.
};

struct InRoom {
    request::Join rejoin;  ///< Sent again if the server forgets us.
};

using Admitted = std::variant<FindingRoom, ChoosingRoom, Joining, InRoom>;

/// The connection was lost. The Lobby and the match stay as last seen.
struct Reconnecting {
    Time since;
    Admitted interrupted;
};

struct Ended {
    std::string reason;                  ///< One line with the cause and the remedy.
    std::optional<RefusalCode> refusal;  ///< If the server turned us away.
    bool is_impostor = false;            ///< Its key is not the invitation's.
};

using State = std::variant<Resolving, Connecting, KeyChanged, NeedsPassword, FindingRoom,
                           ChoosingRoom, Joining, InRoom, Reconnecting, Ended>;

// Events from the network.

struct Resolved {};
struct KeyMismatch {
    PublicKey known;
    PublicKey shown;
};
struct Dropped {
    Time at;
};
struct Failed {
    std::string reason;
    bool is_impostor = false;
};
struct RoomEntered {
    std::string name;
    std::string secret;  ///< Of a private room, which cannot be found again by its name.
    bool as_party_screen = false;
};

// Events from the player.

struct KeyTrusted {};
struct Retry {};

using Event = std::variant<Resolved, KeyMismatch, Dropped, Failed, RoomEntered, notice::Welcome,
                           notice::RoomList, notice::Refusal, KeyTrusted, Retry, request::Join,
                           request::Leave>;

/// The state to enter, or nothing if the event changes nothing in this state.
[[nodiscard]] std::optional<State> next_state(const State& state, const Event& event,
                                              const RoomPolicy& policy);

/// The server has welcomed us and the connection is up, so requests are sent.
[[nodiscard]] bool is_admitted(const State& state);
/// KeyChanged, NeedsPassword or Ended: nothing more happens unless the player acts.
[[nodiscard]] bool is_stopped(const State& state);

}  // namespace connection
}  // namespace pacman::client
