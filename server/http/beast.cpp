#include "server/http/beast.hpp"

#include <array>
#include <ctime>
#include <system_error>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>
#include <fmt/chrono.h>

#include "protocol/net/native_socket.hpp"
#include "server/http/http.hpp"

namespace pacman::server {
namespace {

constexpr std::size_t max_discarded_bytes = std::size_t{64} * 1024;
/// After a failure that would otherwise repeat at once.
constexpr std::chrono::milliseconds accept_pause{100};

http::status validate(const Request& request) {
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
        return http::status::method_not_allowed;
    }
    const std::size_t hosts = request.count(http::field::host);
    const bool host_is_valid = hosts == 1 || (hosts == 0 && request.version() < http_1_1);
    const bool is_valid = host_is_valid && !path_of(request.target()).empty();
    return is_valid ? http::status::ok : http::status::bad_request;
}

}  // namespace

tcp::endpoint to_endpoint(const Address& address) {
    return {net::ip::make_address(ip_to_string(address)), address.port};
}

Address to_address(const tcp::endpoint& endpoint) {
    const net::ip::address ip = endpoint.address();
    if (ip.is_v4()) return ipv4_address(ip.to_v4().to_bytes(), endpoint.port());
    return {ip.to_v6().to_bytes(), endpoint.port(),
            static_cast<std::uint32_t>(ip.to_v6().scope_id())};
}

std::string_view path_of(std::string_view target) {
    target = target.substr(0, target.find('?'));
    if (target.starts_with('/')) return target;
    for (const std::string_view scheme : {"http://", "https://"}) {
        if (!beast::iequals(target.substr(0, scheme.size()), scheme)) continue;
        const std::size_t slash = target.find('/', scheme.size());
        return slash == std::string_view::npos ? "/" : target.substr(slash);
    }
    return {};
}

std::string page_host_of(const Request& request) {
    constexpr std::string_view plain = "http://";
    const std::string_view origin = request[http::field::origin];
    if (origin.starts_with(plain)) return std::string{origin.substr(plain.size())};
    // Browsers send Sec-Fetch-Mode only over HTTPS and to localhost.
    if (origin.starts_with("https://") || request.count("Sec-Fetch-Mode") > 0) return {};
    const bool is_browser = request.count(http::field::accept_language) > 0 ||
                            request[http::field::user_agent].contains("Gecko");
    return is_browser ? std::string{request[http::field::host]} : "";
}

std::string status_text(http::status status) {
    const std::string_view reason = http::obsolete_reason(status);
    return fmt::format("{} {}\n", static_cast<unsigned>(status), reason);
}

tcp::acceptor listen_at(net::io_context& context, const Address& address) {
    tcp::acceptor acceptor{context, is_ipv4(address) ? tcp::v4() : tcp::v6()};
    if (!is_ipv4(address)) acceptor.set_option(net::ip::v6_only{false});
    if (const auto error = bind_socket(native_socket(acceptor), address, IpProtocol::Tcp)) {
        throw std::system_error{error};
    }
    acceptor.listen();
    return acceptor;
}

net::awaitable<tcp::socket> accept_next(tcp::acceptor& acceptor) {
    while (true) {
        beast::error_code error;
        tcp::socket socket{acceptor.get_executor()};
        co_await acceptor.async_accept(socket, net::redirect_error(use_awaitable, error));
        if (!acceptor.is_open()) throw beast::system_error{net::error::operation_aborted};
        if (!error) co_return socket;
        net::steady_timer pause{acceptor.get_executor(), accept_pause};
        co_await pause.async_wait(use_awaitable);
    }
}

net::awaitable<Incoming> read_request(beast::tcp_stream& stream) {
    beast::flat_buffer buffer{max_header_bytes};
    http::request_parser<http::empty_body> parser;
    beast::error_code error;
    const std::size_t size = co_await http::async_read_header(
        stream, buffer, parser, net::redirect_error(use_awaitable, error));
    if (error == http::error::end_of_stream || !stream.socket().is_open()) {
        throw beast::system_error{error};
    }
    Incoming incoming{parser.release()};
    incoming.status = error ? http::status::bad_request : validate(incoming.request);
    // Beast limits the request line and the fields separately.
    if (error == http::error::header_limit || error == http::error::buffer_overflow ||
        size > max_header_bytes) {
        incoming.status = http::status::request_header_fields_too_large;
    }
    co_return incoming;
}

net::awaitable<void> write_last_response(beast::tcp_stream& stream, http::verb method,
                                         unsigned status,
                                         const std::map<std::string, std::string>& headers,
                                         std::string_view body) {
    http::response<http::span_body<const char>> message;
    message.result(status);
    message.keep_alive(false);
    message.set(http::field::allow, "GET, HEAD");
    message.set(http::field::date,
                fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))));
    message.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : headers) message.set(name, value);
    if (message.result() != http::status::not_modified) message.content_length(body.size());
    if (method != http::verb::head) message.body() = {body.data(), body.size()};
    co_await http::async_write(stream, message, use_awaitable);

    // Closing with anything unread would reset the connection and could lose the response.
    stream.socket().shutdown(tcp::socket::shutdown_send);
    std::array<char, 1024> discarded{};
    for (std::size_t total = 0; total < max_discarded_bytes;) {
        total += co_await stream.async_read_some(net::buffer(discarded), use_awaitable);
    }
}

}  // namespace pacman::server
