#pragma once

// One request and one answer over a TCP or Unix connection, each bounded in size and time. HTTP,
// the admin socket and the Agones sidecar need no more than that.

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "protocol/transport/address.hpp"

namespace pacman::server {

using StreamAddress = std::variant<Address, std::filesystem::path>;

/// Answers on a thread of its own, where a slow peer holds up nobody else.
class StreamServer {
public:
    static constexpr std::size_t max_request_bytes = 8192;
    /// The oldest gives way to a new one.
    static constexpr std::size_t max_connections = 64;
    /// From a connection's start to its end.
    static constexpr std::chrono::seconds time_limit{5};

    /// A request that was too long is passed cut short, without its terminator.
    using Handler = std::function<std::string(std::string_view request)>;

    /// A Unix socket is made for its owner alone, and removed at the end. Throws std::system_error.
    StreamServer(const StreamAddress& address, std::string terminator, Handler handler);
    ~StreamServer();

    /// Of a TCP server.
    [[nodiscard]] std::uint16_t port() const;

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

/// Sends the request and reads until the peer closes. Throws std::system_error.
[[nodiscard]] std::string exchange(const StreamAddress& address, std::string_view request,
                                   std::chrono::milliseconds timeout);

}  // namespace pacman::server
