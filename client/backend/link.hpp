#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/time.hpp"
#include "protocol/messages/ids.hpp"
#include "protocol/transport/datagram.hpp"

namespace pacman::client {

enum class Transport : std::uint8_t {
    Auto,  ///< UDP, then also the WebSocket, until one of them answers.
    Udp,
    WebSocket,
};

[[nodiscard]] constexpr std::string_view name_of(Transport transport) {
    constexpr std::array<std::string_view, 3> names{"auto", "udp", "websocket"};
    return names.at(static_cast<std::size_t>(transport));
}

/// A WebSocket drops a datagram rather than have more than this waiting to be sent.
inline constexpr std::size_t max_stream_backlog_bytes = std::size_t{8} * 1024;

/// Carries datagrams to and from one server: over UDP, a WebSocket, or in memory. No call blocks.
/// A WebSocket starts to open at the first send(), and queues what is sent until it is open.
class Link : public DatagramSink {
public:
    /// Polls the lookup of the server's name: nothing while it runs, then at least one address or
    /// a UserError. The next call after either starts a new lookup.
    [[nodiscard]] virtual std::optional<std::vector<Address>> resolve() = 0;
    /// Nothing when none has arrived. The bytes are valid until the next call.
    [[nodiscard]] virtual std::optional<Datagram> receive(Time now) = 0;
    /// Moves to a new local port, or drops the WebSocket so that the next send() opens another.
    virtual void reopen() = 0;
    /// How long the machine has slept since the last call, which the steady clock leaves out.
    [[nodiscard]] virtual Duration take_time_asleep() = 0;

    [[nodiscard]] virtual Transport transport() const { return Transport::Udp; }
    /// Why the WebSocket closed or did not open, as a phrase such as "connection refused". From
    /// then until reopen(), what is sent is dropped.
    [[nodiscard]] virtual std::optional<std::string> stream_error() const { return std::nullopt; }
    /// Gives up UDP for the WebSocket from the next reopen(). False if there is no such choice.
    virtual bool fall_back() { return false; }

    // A browser does not tell a page whether it is being reloaded or closed. Either way the
    // connection says that it may be back, and leaves its token for the tab's next page.

    /// True from `pagehide` until `pageshow`.
    [[nodiscard]] virtual bool is_unloading() const { return false; }
    virtual void keep_token(const Token& /*token*/) {}
    /// Removes the token that it returns, so that a duplicate of the tab is another player.
    [[nodiscard]] virtual std::optional<Token> take_token() { return std::nullopt; }
};

}  // namespace pacman::client
