#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "protocol/net/native_socket.hpp"
#include "protocol/transport/connection.hpp"
#include "protocol/transport/datagram.hpp"

namespace pacman {

inline constexpr std::size_t datagrams_per_batch = 64;

struct ServerSocketOptions {
    /// An address or a name. Empty for every address: IPv6 and IPv4, or IPv4 where IPv6 is off.
    std::string bind;
    std::uint16_t port = default_port;  ///< Zero picks a free one.
    /// Use the system's batched calls where it has them. The portable path makes a call for each
    /// datagram and, unless bound to one address, lets the system choose which it answers from.
    bool batched = true;
};

/// The server's non-blocking UDP socket. Network errors, ICMP ones included, count as lost
/// datagrams. One turn of a loop is:
///
///     for (const Datagram& d : socket.receive()) transport.receive(d.bytes, d.path, now);
///     ...again while there are more and time allows, then run the tick...
///     socket.flush();
class ServerSocket final : public DatagramSink {
public:
    /// Throws UserError.
    explicit ServerSocket(const ServerSocketOptions& options);
    ~ServerSocket() override;

    /// Up to datagrams_per_batch, valid until the next call; fewer when no more are waiting.
    [[nodiscard]] std::span<const Datagram> receive();
    /// May be held until flush(), or until a batch is full.
    void send(ByteView datagram, const Path& path) override;
    void flush();

    /// For a SocketWaiter.
    [[nodiscard]] NativeSocket native_handle() const;

    /// What it is bound to, with the real port.
    [[nodiscard]] Address local_address() const;
    /// Datagrams that the system dropped because the buffer was full; zero where it does not say.
    [[nodiscard]] std::uint64_t kernel_drops() const;
    /// Datagrams that the system would not take.
    [[nodiscard]] std::uint64_t send_failures() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace pacman
