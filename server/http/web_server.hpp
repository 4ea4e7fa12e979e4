#pragma once

#include <chrono>
#include <cstddef>
#include <memory>

#include "server/log/log.hpp"
#include "server/web/connection_table.hpp"
#include "server/web/counters.hpp"
#include "server/web/mailbox.hpp"
#include "server/web/site.hpp"

namespace pacman::server {

struct WebServerOptions {
    Address address;
    WebOptions web;
    ConnectionLimits limits;
    int requests_per_second = 0;   ///< From one address. Zero is no limit.
    int datagrams_per_second = 0;  ///< Taken from one WebSocket. Zero is no limit.
    /// As in GameOptions. A WebSocket that may be a stranger's is then marked as proxied, for the
    /// rooms to ask for an invitation.
    bool is_home_computer = false;
    Log log;
};

/// The game's TCP port, on a thread of its own: the browser client's files, and WebSockets whose
/// datagrams pass through two mailboxes. No peer can make the game's thread wait.
class WebServer {
public:
    static constexpr std::chrono::seconds request_timeout{10};
    static constexpr std::chrono::seconds response_timeout{60};
    /// From opening a WebSocket to the end of the game's handshake.
    static constexpr std::chrono::seconds handshake_timeout{10};
    /// Since the game last sent to a player, which it does at least once a second.
    static constexpr std::chrono::seconds idle_timeout{15};
    /// For one WebSocket: twice the reliable channel's window.
    static constexpr std::size_t max_queued_datagrams = 64;
    /// What the system is asked to hold for a WebSocket, where it cannot be dropped when stale.
    static constexpr int websocket_buffer_bytes = 16 * 1024;
    /// Read from one WebSocket, before the game's handshake has ended and after it.
    static constexpr std::size_t visitor_bytes_per_second = std::size_t{2} * 1024;
    static constexpr std::size_t player_bytes_per_second = std::size_t{64} * 1024;

    /// Throws std::system_error if it cannot listen.
    WebServer(const WebServerOptions& options, ClientFiles files);
    /// Gives what has been sent a quarter of a second to leave.
    ~WebServer();

    /// What has arrived. Each path has the peer's real address, and its WebSocket's number.
    [[nodiscard]] Mailbox& inbox();
    /// A datagram for a WebSocket that has closed is dropped.
    void send(const DatagramBatch& batch);
    [[nodiscard]] WebCounters counters() const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace pacman::server
