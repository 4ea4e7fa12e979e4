#include "server/http/http.hpp"

#include <deque>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <fmt/core.h>

#include "server/http/beast.hpp"

namespace pacman::server {
namespace {

using Response = http::response<http::string_body>;

constexpr std::size_t max_response_bytes = std::size_t{16} * 1024 * 1024;

/// A failure of the connection throws, which ends the coroutine and closes it.
net::awaitable<void> serve_connection(std::shared_ptr<beast::tcp_stream> stream,
                                      const HttpServer::Handler* handler) {
    stream->expires_after(HttpServer::time_limit);
    const Address peer = to_address(stream->socket().remote_endpoint());
    const Incoming incoming = co_await read_request(*stream);
    const Request& request = incoming.request;
    HttpResponse response{static_cast<unsigned>(incoming.status), status_text(incoming.status)};
    if (incoming.status == http::status::ok) {
        response = (*handler)({std::string(path_of(request.target())),
                               std::string(request[http::field::authorization]), peer,
                               std::string(request[http::field::host]), page_host_of(request)});
    }
    response.headers["Content-Type"] = response.content_type;
    co_await write_last_response(*stream, request.method(), response.status, response.headers,
                                 response.body);
}

net::awaitable<Response> exchange(tcp::endpoint server, http::request<http::string_body> request,
                                  std::chrono::milliseconds timeout, std::size_t max_bytes) {
    const auto executor = co_await net::this_coro::executor;
    beast::tcp_stream stream{executor};
    stream.expires_after(timeout);
    co_await stream.async_connect(server, use_awaitable);
    co_await http::async_write(stream, request, use_awaitable);
    beast::flat_buffer buffer{max_bytes};
    http::response_parser<http::string_body> parser;
    parser.body_limit(max_bytes);
    co_await http::async_read(stream, buffer, parser, use_awaitable);
    co_return parser.release();
}

}  // namespace

class HttpServer::Impl {
public:
    Impl(const Address& requested, Handler handler)
        : handler_(std::move(handler)),
          acceptor_(listen_at(context_, requested)),
          address_(to_address(acceptor_.local_endpoint())) {
        net::co_spawn(context_, accept_connections(), net::detached);
        thread_ = std::thread([this] { context_.run(); });
    }

    ~Impl() {
        context_.stop();
        thread_.join();
    }

    [[nodiscard]] const Address& address() const { return address_; }

private:
    net::awaitable<void> accept_connections() {
        std::deque<std::weak_ptr<beast::tcp_stream>> open;
        while (true) {
            tcp::socket socket = co_await accept_next(acceptor_);
            const auto stream = std::make_shared<beast::tcp_stream>(std::move(socket));
            std::erase_if(open, [](const auto& other) { return other.expired(); });
            if (open.size() == max_connections) {
                open.front().lock()->close();
                open.pop_front();
            }
            open.emplace_back(stream);
            net::co_spawn(context_, serve_connection(stream, &handler_), net::detached);
        }
    }

    Handler handler_;
    net::io_context context_{1};
    tcp::acceptor acceptor_;
    Address address_;
    std::thread thread_;
};

HttpServer::HttpServer(const Address& address, Handler handler) {
    try {
        impl_ = std::make_unique<Impl>(address, std::move(handler));
    } catch (const beast::system_error& error) {
        throw std::system_error{error.code().value(), std::system_category()};
    }
}

HttpServer::~HttpServer() = default;

const Address& HttpServer::address() const {
    return impl_->address();
}

HttpResponse http_exchange(const Address& server, const HttpCall& call) {
    http::request<http::string_body> request{http::string_to_verb(call.method), call.path, http_1_1,
                                             call.body};
    request.keep_alive(false);
    request.set(http::field::host, to_string(server));
    for (const auto& [name, value] : call.headers) request.set(name, value);
    request.prepare_payload();

    net::io_context context{1};
    Response response;
    net::co_spawn(
        context,
        exchange(to_endpoint(server), std::move(request), call.timeout, call.max_body_bytes),
        [&](const std::exception_ptr& failure, Response received) {
            if (failure) std::rethrow_exception(failure);
            response = std::move(received);
        });
    try {
        context.run();
    } catch (const beast::system_error& error) {
        // Its what() names the line of Boost that failed.
        throw std::runtime_error{error.code().message()};
    }
    return {response.result_int(), std::move(response.body())};
}

std::string http_call(const Address& server, std::string_view method, std::string_view path,
                      std::string_view json, std::chrono::milliseconds timeout) {
    HttpResponse response = http_exchange(
        server,
        {method, path, {{"Content-Type", "application/json"}}, json, timeout, max_response_bytes});
    if (http::to_status_class(response.status) != http::status_class::successful) {
        throw std::runtime_error{fmt::format("HTTP status {}", response.status)};
    }
    return std::move(response.body);
}

}  // namespace pacman::server
