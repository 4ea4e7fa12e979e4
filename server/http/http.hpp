#pragma once

// An HTTP/1.1 server and client on Boost.Beast. A connection carries one request.

#include <chrono>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "protocol/transport/address.hpp"

namespace pacman::server {

/// Of a request's line and fields together.
inline constexpr std::size_t max_header_bytes = 8192;

/// A GET or a HEAD. The server refuses other methods itself.
struct HttpRequest {
    std::string path;           ///< Without the query, and not percent-decoded.
    std::string authorization;  ///< That header's value, if any.
    Address peer;
    std::string host;       ///< That header's value, if any.
    std::string page_host;  ///< As RebindingRules takes it.
};

struct HttpResponse {
    unsigned status = 200;
    std::string body;
    std::string content_type = "text/plain; charset=utf-8";
    std::map<std::string, std::string> headers;
};

/// Serves on a thread of its own, where a slow peer delays nobody else.
class HttpServer {
public:
    /// Beyond this, a new connection closes the oldest.
    static constexpr std::size_t max_connections = 64;
    /// From accepting a connection to closing it.
    static constexpr std::chrono::seconds time_limit{5};

    /// Called on the server's thread.
    using Handler = std::function<HttpResponse(const HttpRequest&)>;

    /// Port 0 picks a free one. Throws std::system_error.
    HttpServer(const Address& address, Handler handler);
    ~HttpServer();

    [[nodiscard]] const Address& address() const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

struct HttpCall {
    std::string_view method;
    std::string_view path;
    std::map<std::string, std::string> headers;
    std::string_view body;
    std::chrono::milliseconds timeout{};  ///< For the whole exchange.
    std::size_t max_body_bytes = 0;       ///< Of the response.
};

/// Blocks for the response's status and body. Throws std::runtime_error on a failure, a timeout or
/// a response that is too large.
[[nodiscard]] HttpResponse http_exchange(const Address& server, const HttpCall& call);

/// Sends a request with a JSON body, and blocks for the body of the response. Throws
/// std::runtime_error on a failure, a timeout or a status other than 2xx.
[[nodiscard]] std::string http_call(const Address& server, std::string_view method,
                                    std::string_view path, std::string_view json,
                                    std::chrono::milliseconds timeout);

}  // namespace pacman::server
