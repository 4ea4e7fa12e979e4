#include "server/stream/stream.hpp"

#include <deque>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

#include <asio/basic_socket_acceptor.hpp>
#include <asio/generic/stream_protocol.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/read.hpp>
#include <asio/read_until.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>

#include "server/stream/short_path.hpp"

namespace pacman::server {
namespace {

using Protocol = asio::generic::stream_protocol;

constexpr std::size_t max_answer_bytes = std::size_t{16} * 1024 * 1024;
constexpr std::size_t max_ignored_bytes = std::size_t{64} * 1024;
/// After a failure, such as running out of descriptors, that would otherwise repeat at once.
constexpr std::chrono::milliseconds accept_pause{100};

/// Asio's codes do not compare equal to std::errc's.
[[noreturn]] void throw_as_errno(asio::error_code error) {
    throw std::system_error{error.value(), std::generic_category()};
}

Protocol::endpoint endpoint_of(const StreamAddress& address, std::optional<ShortPath>& alias) {
    if (const auto* ip = std::get_if<Address>(&address)) {
        return asio::ip::tcp::endpoint{asio::ip::make_address(ip_to_string(*ip)), ip->port};
    }
    alias.emplace(std::get<std::filesystem::path>(address));
    return asio::local::stream_protocol::endpoint{alias->name()};
}

}  // namespace

class StreamServer::Listener {
    struct Visit {
        explicit Visit(asio::io_context& context) : socket(context), deadline(context) {}

        void close() {
            asio::error_code already_closed;
            socket.close(already_closed);
        }

        Protocol::socket socket;
        asio::steady_timer deadline;
        std::string text;
    };

public:
    Listener(StreamAddress address, std::string terminator, Handler handler)
        : address_(std::move(address)),
          terminator_(std::move(terminator)),
          handler_(std::move(handler)) {
        std::optional<ShortPath> alias;
        const Protocol::endpoint endpoint = endpoint_of(address_, alias);
        acceptor_.open(endpoint.protocol());
        acceptor_.set_option(asio::socket_base::reuse_address{true});
        if (asio::error_code error; acceptor_.bind(endpoint, error), error) throw_as_errno(error);
        if (const auto* file = std::get_if<std::filesystem::path>(&address_)) {
            // Nobody can connect before listen(), so the mode that it was made with does no harm.
            using std::filesystem::perms;
            std::filesystem::permissions(*file, perms::owner_read | perms::owner_write);
        } else {
            // IPv4 and IPv6 keep the port in the same place.
            port =
                ntohs(reinterpret_cast<sockaddr_in*>(acceptor_.local_endpoint().data())->sin_port);
        }
        acceptor_.listen();
        accept();
        thread_ = std::thread([this] { context_.run(); });
    }

    ~Listener() {
        context_.stop();
        thread_.join();
        std::error_code gone;
        if (const auto* file = std::get_if<std::filesystem::path>(&address_)) remove(*file, gone);
    }

    std::uint16_t port = 0;

private:
    void accept() {
        const auto visit = std::make_shared<Visit>(context_);
        acceptor_.async_accept(visit->socket, [this, visit](asio::error_code error) {
            if (error) {
                pause_.expires_after(accept_pause);
                pause_.async_wait([this](asio::error_code) { accept(); });
                return;
            }
            admit(visit);
            accept();
        });
    }

    void admit(const std::shared_ptr<Visit>& visit) {
        std::erase_if(visits_, [](const std::weak_ptr<Visit>& other) { return other.expired(); });
        if (visits_.size() == max_connections) {
            visits_.front().lock()->close();
            visits_.pop_front();
        }
        visits_.emplace_back(visit);
        visit->deadline.expires_after(time_limit);
        visit->deadline.async_wait([weak = std::weak_ptr{visit}](asio::error_code) {
            if (const auto late = weak.lock()) late->close();
        });
        asio::async_read_until(visit->socket, asio::dynamic_buffer(visit->text, max_request_bytes),
                               terminator_,
                               [this, visit](asio::error_code error, std::size_t size) {
                                   if (!error) visit->text.resize(size);
                                   if (!error || error == asio::error::not_found) answer(visit);
                               });
    }

    void answer(const std::shared_ptr<Visit>& visit) {
        visit->text = handler_(visit->text);
        asio::async_write(visit->socket, asio::buffer(visit->text),
                          [visit](asio::error_code error, std::size_t) {
                              // Closing with anything unread would reset the connection and lose
                              // the answer.
                              visit->socket.shutdown(asio::socket_base::shutdown_send, error);
                              visit->text.clear();
                              asio::async_read(visit->socket,
                                               asio::dynamic_buffer(visit->text, max_ignored_bytes),
                                               [visit](asio::error_code, std::size_t) {});
                          });
    }

    StreamAddress address_;
    std::string terminator_;
    Handler handler_;
    asio::io_context context_{1};
    asio::basic_socket_acceptor<Protocol> acceptor_{context_};
    asio::steady_timer pause_{context_};
    std::deque<std::weak_ptr<Visit>> visits_;
    std::thread thread_;
};

StreamServer::StreamServer(const StreamAddress& address, std::string terminator, Handler handler)
    : listener_(std::make_unique<Listener>(address, std::move(terminator), std::move(handler))) {}

StreamServer::~StreamServer() = default;

std::uint16_t StreamServer::port() const {
    return listener_->port;
}

std::string exchange(const StreamAddress& address, std::string_view request,
                     std::chrono::milliseconds timeout) {
    std::optional<ShortPath> alias;
    std::string answer;
    asio::error_code result = asio::error::timed_out;
    asio::io_context context{1};
    Protocol::socket socket{context};
    const auto on_read = [&](asio::error_code error, std::size_t) {
        result = error ? error : asio::error::message_size;
    };
    const auto on_written = [&](asio::error_code, std::size_t) {
        asio::async_read(socket, asio::dynamic_buffer(answer, max_answer_bytes), on_read);
    };
    socket.async_connect(endpoint_of(address, alias), [&](asio::error_code error) {
        if (error) throw_as_errno(error);
        asio::async_write(socket, asio::buffer(request.data(), request.size()), on_written);
    });
    context.run_for(timeout);
    if (result != asio::error::eof) throw_as_errno(result);
    return answer;
}

}  // namespace pacman::server
