#pragma once

// What the status page's server and the game's share. Only this folder includes this.

#include <map>
#include <string>
#include <string_view>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include "protocol/transport/address.hpp"

namespace pacman::server {

namespace net = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using net::use_awaitable;
using net::ip::tcp;
using Request = http::request<http::empty_body>;

inline constexpr unsigned http_1_1 = 11;

[[nodiscard]] tcp::endpoint to_endpoint(const Address& address);
[[nodiscard]] Address to_address(const tcp::endpoint& endpoint);

/// The path of a target in origin form or absolute form (RFC 9112, 3.2); empty for any other.
[[nodiscard]] std::string_view path_of(std::string_view target);
/// The HOST[:PORT] of the page on plain HTTP that made the request, told by headers that a page
/// cannot forge or remove. Empty for a page on HTTPS, and for a program that is no browser.
[[nodiscard]] std::string page_host_of(const Request& request);
/// "404 Not Found", as a body.
[[nodiscard]] std::string status_text(http::status status);

/// An IPv6 address takes IPv4 too. A failure to bind throws std::system_error, and any other
/// Beast's own.
[[nodiscard]] tcp::acceptor listen_at(net::io_context& context, const Address& address);

/// Waits out failures, such as running out of descriptors. Throws once the acceptor is closed.
net::awaitable<tcp::socket> accept_next(tcp::acceptor& acceptor);

struct Incoming {
    Request request;
    /// `ok` for a valid GET or HEAD; otherwise the error to answer with.
    http::status status = http::status::ok;
};

// These two throw if the connection ends or times out.

net::awaitable<Incoming> read_request(beast::tcp_stream& stream);
/// Then waits for the peer to close.
net::awaitable<void> write_last_response(beast::tcp_stream& stream, http::verb method,
                                         unsigned status,
                                         const std::map<std::string, std::string>& headers,
                                         std::string_view body);

}  // namespace pacman::server
