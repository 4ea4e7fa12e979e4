#include "protocol/net/server_socket.hpp"

#include <array>
#include <string>
#include <vector>

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <fmt/format.h>

#include "common/base/error.hpp"
#include "protocol/net/resolve.hpp"
#include "protocol/net/socket_address.hpp"
#include "protocol/net/socket_io.hpp"

namespace pacman {
namespace {

/// Several ticks of input from thousands of players, or a good fraction of a second of a flood.
constexpr int wanted_buffer_bytes = 4 * 1024 * 1024;

class PortableIo final : public SocketIo {
public:
    PortableIo(asio::ip::udp::socket& socket, bool ipv6) : socket_(socket), ipv6_(ipv6) {}

    std::span<const Datagram> receive() override {
        std::size_t count = 0;
        for (int failures = 0; count < datagrams_per_batch && failures < max_failed_reads;) {
            asio::ip::udp::endpoint from;
            asio::error_code error;
            auto& slot = slots_[count];
            const std::size_t size = socket_.receive_from(asio::buffer(slot), from, 0, error);
            if (error == asio::error::would_block) break;
            if (error) {
                ++failures;
            } else {
                received_[count++] = {{slot.data(), size}, {from_sockaddr(from.data())}};
            }
        }
        return std::span{received_}.first(count);
    }

    void send(ByteView datagram, const Path& path) override {
        asio::ip::udp::endpoint to;
        asio::error_code error = asio::error::address_family_not_supported;
        if (to_sockaddr(path.remote, ipv6_, to.data()) != 0) {
            socket_.send_to(asio::buffer(datagram.data(), datagram.size()), to, 0, error);
        }
        if (error) ++failures_;
    }

    void flush() override {}
    [[nodiscard]] std::uint64_t send_failures() const override { return failures_; }

private:
    asio::ip::udp::socket& socket_;
    bool ipv6_;
    std::array<std::array<std::uint8_t, receive_slot_bytes>, datagrams_per_batch> slots_{};
    std::array<Datagram, datagrams_per_batch> received_{};
    std::uint64_t failures_ = 0;
};

std::error_code bind_server(asio::ip::udp::socket& socket, const Address& address) {
    asio::error_code error;
    socket.close(error);
    socket.open(is_ipv4(address) ? asio::ip::udp::v4() : asio::ip::udp::v6(), error);
    if (!error && !is_ipv4(address)) socket.set_option(asio::ip::v6_only{false}, error);
    if (!error) socket.non_blocking(true, error);
    return error ? error : bind_socket(native_socket(socket), address, IpProtocol::Udp);
}

std::vector<Address> bind_candidates(const ServerSocketOptions& options) {
    if (options.bind.empty())
        return {Address{.port = options.port}, ipv4_address({}, options.port)};
    const HostPort named = parse_host_port(options.bind);
    const bool has_port = !parse_ip(options.bind) && options.bind.find(':') != std::string::npos;
    if (has_port) {
        throw UserError{fmt::format(
            "cannot listen on {}: give --bind the address alone, and the port with --port",
            to_string(named))};
    }
    return resolve({named.host, options.port});
}

[[noreturn]] void throw_bind_error(const Address& address, const std::error_code& error) {
    if (error == std::errc::address_in_use) {
        throw UserError{fmt::format(
            "UDP port {} is already in use: stop what is using it, or choose another with --port",
            address.port)};
    }
    if (error == std::errc::permission_denied) {
        throw UserError{
            fmt::format("not allowed to listen on UDP port {}: choose one above 1023 with --port",
                        address.port)};
    }
    throw UserError{fmt::format(
        "cannot listen on {} ({}): give --bind one of this machine's addresses, or leave it out",
        to_string(address), error.message())};
}

}  // namespace

struct ServerSocket::State {
    asio::io_context context{1};
    asio::ip::udp::socket socket{context};
    std::unique_ptr<SocketIo> io;
};

ServerSocket::ServerSocket(const ServerSocketOptions& options) : state_(std::make_unique<State>()) {
    asio::ip::udp::socket& socket = state_->socket;
    const std::vector<Address> candidates = bind_candidates(options);
    for (const Address& address : candidates) {
        const std::error_code error = bind_server(socket, address);
        if (!error) break;
        // Falling back from a port that is taken would leave two servers sharing its number.
        if (error == std::errc::address_in_use || &address == &candidates.back()) {
            throw_bind_error(address, error);
        }
    }

    asio::error_code capped;  // A smaller buffer still works.
    socket.set_option(asio::socket_base::receive_buffer_size{wanted_buffer_bytes}, capped);
    socket.set_option(asio::socket_base::send_buffer_size{wanted_buffer_bytes}, capped);
    force_buffer_sizes(native_handle(), wanted_buffer_bytes);

    const bool ipv6 = socket.local_endpoint().address().is_v6();
    if (options.batched) state_->io = make_batched_io(native_handle(), ipv6);
    if (!state_->io) state_->io = std::make_unique<PortableIo>(socket, ipv6);
}

ServerSocket::~ServerSocket() {
    flush();
}

std::span<const Datagram> ServerSocket::receive() {
    return state_->io->receive();
}

void ServerSocket::send(ByteView datagram, const Path& path) {
    state_->io->send(datagram, path);
}

void ServerSocket::flush() {
    state_->io->flush();
}

NativeSocket ServerSocket::native_handle() const {
    return native_socket(state_->socket);
}

Address ServerSocket::local_address() const {
    return from_sockaddr(state_->socket.local_endpoint().data());
}

std::uint64_t ServerSocket::kernel_drops() const {
    return count_kernel_drops(native_handle());
}

std::uint64_t ServerSocket::send_failures() const {
    return state_->io->send_failures();
}

}  // namespace pacman
