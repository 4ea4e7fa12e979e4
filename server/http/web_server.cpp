#include "server/http/web_server.hpp"

#include <atomic>
#include <system_error>
#include <thread>
#include <unordered_map>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <fmt/core.h>

#include "common/base/spelling.hpp"
#include "protocol/transport/cookies.hpp"
#include "protocol/transport/packet.hpp"
#include "server/http/websocket.hpp"
#include "server/web/rebinding.hpp"

namespace pacman::server {
namespace {

constexpr std::chrono::milliseconds stop_timeout{250};
/// How late a time limit may be enforced.
constexpr std::chrono::milliseconds sweep_interval{500};
/// Caps the system's memory for a stalled download, and still fills 40 Mbit/s at 50 ms.
constexpr int download_buffer_bytes = 192 * 1024;
/// Between two warnings of one kind, which any visitor can cause.
constexpr std::chrono::minutes warning_interval{10};

std::string header_values(const Request& request, std::string_view name) {
    std::string values;
    for (auto [field, end] = request.equal_range(name); field != end; ++field) {
        if (!values.empty()) values += ',';
        values += field->value();
    }
    return values;
}

WebRequest to_web_request(const Request& request) {
    const std::string_view target = request.target();
    return {.path = std::string{path_of(target)},
            .query = std::string{target.substr(std::min(target.find('?'), target.size()))},
            .host = header_values(request, "Host"),
            .origin = header_values(request, "Origin"),
            .accept_encoding = header_values(request, "Accept-Encoding"),
            .if_none_match = header_values(request, "If-None-Match"),
            .forwarded_for = header_values(request, "X-Forwarded-For"),
            .forwarded_host = header_values(request, "X-Forwarded-Host"),
            .forwarded_proto = header_values(request, "X-Forwarded-Proto"),
            .has_other_proxy_header =
                request.count("Forwarded") + request.count("Via") + request.count("X-Real-IP") > 0};
}

}  // namespace

struct WebConnection {
    ConnectionTable::Id id = 0;
    Address peer;
    Time deadline;
    beast::tcp_stream stream;              ///< Gives up its socket at an upgrade.
    std::shared_ptr<WebSocket> websocket;  ///< Null until then.
    bool is_player = false;
    bool is_proxied = false;

    [[nodiscard]] tcp::socket& socket() {
        return websocket ? websocket->socket() : stream.socket();
    }
};

class WebServer::Impl {
public:
    Impl(const WebServerOptions& options, ClientFiles files)
        : options_(options),
          site_(std::move(files), options.web.public_url.value_or(PublicUrl{}).prefix),
          rebinding_(options.web),
          table_(options.limits),
          request_rates_(options.requests_per_second, system_entropy()) {
        net::co_spawn(context_, accept_connections(), net::detached);
        net::co_spawn(context_, enforce_deadlines(), net::detached);
        await_outbox();
        thread_ = std::thread([this] { context_.run(); });
    }

    // NOLINTNEXTLINE(bugprone-exception-escape): it throws only when memory has run out.
    ~Impl() {
        net::co_spawn(context_, stop(), net::detached);
        thread_.join();
    }

    [[nodiscard]] WebCounters counters() const {
        return {visitors_, players_, requests_, foreign_origins_, over_limit_, timeouts_, dropped};
    }

    Mailbox inbox;
    Mailbox outbox;
    std::atomic<std::uint64_t> dropped = 0;

private:
    using Id = ConnectionTable::Id;
    using ConnectionPtr = std::shared_ptr<WebConnection>;

    net::awaitable<void> accept_connections() {
        for (Id id = 1;; ++id) {
            tcp::socket socket = co_await accept_next(acceptor_);
            beast::error_code gone;
            const tcp::endpoint peer = socket.remote_endpoint(gone);
            if (gone) continue;
            const auto connection = std::make_shared<WebConnection>(
                WebConnection{id, to_address(peer), Time::clock::now() + request_timeout,
                              beast::tcp_stream{std::move(socket)}});
            connections_.emplace(id, connection);
            count_as_visitor(*connection);
            net::co_spawn(context_, serve(connection),
                          [this, id](const std::exception_ptr&) { close(id); });
        }
    }

    void count_as_visitor(const WebConnection& connection) {
        table_.remove(connection.id);
        const bool is_proxy = is_trusted(connection.peer, options_.web.trusted_proxies);
        if (const auto other =
                table_.add_visitor(connection.id, host_of(connection.peer), is_proxy)) {
            ++over_limit_;
            reset(*other);
        }
        publish_counts();
    }

    /// A failure of the connection throws, which ends the coroutine and closes it.
    net::awaitable<void> serve(ConnectionPtr connection) {
        connection->socket().set_option(tcp::no_delay{true});
        const Incoming incoming = co_await read_request(connection->stream);
        // It may have been closed after its read finished, and must not be counted again.
        if (!connections_.contains(connection->id)) co_return;
        ++requests_;
        const WebRequest request = to_web_request(incoming.request);
        const std::string page_host = page_host_of(incoming.request);
        const bool may_be_rebound =
            rebinding_.suspects(page_host, claimed_address(connection->peer, request.forwarded_for),
                                Time::clock::now());
        attribute(*connection, request);
        if (may_be_rebound) connection->is_proxied = true;

        http::status status = incoming.status;
        if (!request_rates_.of_host(connection->peer).take(Time::clock::now())) {
            ++over_limit_;
            status = http::status::too_many_requests;
        }
        const bool refuses_name =
            status == http::status::ok && may_be_rebound && !options_.is_home_computer;
        if (refuses_name) {
            report_foreign_page(page_host, "give its name to --allowed-host");
            status = http::status::forbidden;
        }
        if (status == http::status::ok && site_.is_websocket_path(request.path) &&
            beast::websocket::is_upgrade(incoming.request)) {
            if (is_same_origin(request, options_.web)) {
                co_await carry_datagrams(*connection, incoming.request);
                co_return;
            }
            report_foreign_page(request.origin, "set --public-url");
            status = http::status::forbidden;
        }
        const std::string error =
            refuses_name ? std::string{unknown_name_text} : status_text(status);
        WebResponse response{static_cast<unsigned>(status), error};
        response.headers["Content-Type"] = "text/plain";
        if (status == http::status::ok) response = site_.respond(request);
        connection->deadline = Time::clock::now() + response_timeout;
        connection->socket().set_option(tcp::socket::send_buffer_size{download_buffer_bytes});
        co_await write_last_response(connection->stream, incoming.request.method(), response.status,
                                     response.headers, response.body);
    }

    /// Counts a proxy's connection against the address that it was made for.
    void attribute(WebConnection& connection, const WebRequest& request) {
        const std::vector<AddressRange>& proxies = options_.web.trusted_proxies;
        connection.is_proxied = is_proxied(connection.peer, request, proxies);
        if (request.forwarded_for.empty()) {
            // A plain tunnel, such as ssh -R, shows only by connecting from this machine.
            const Address own = to_address(connection.socket().local_endpoint());
            const bool is_from_here = is_loopback(connection.peer) || connection.peer.ip == own.ip;
            if (is_from_here && options_.is_home_computer) connection.is_proxied = true;
            return;
        }
        if (is_trusted(connection.peer, proxies)) {
            connection.peer = real_address(connection.peer, request.forwarded_for, proxies);
            count_as_visitor(connection);
        } else if (proxy_warnings_.take(Time::clock::now())) {
            options_.log.warning(
                fmt::format("ignored X-Forwarded-For from {}: if that is your proxy, give it to "
                            "--trusted-proxy, or limits will take all its players for one address",
                            ip_to_string(connection.peer)));
        }
    }

    void report_foreign_page(std::string_view where, std::string_view remedy) {
        ++foreign_origins_;
        if (!origin_warnings_.take(Time::clock::now())) return;
        options_.log.warning(fmt::format("refused a page at {}: if that is this server, {}",
                                         in_quotes(where), remedy));
    }

    net::awaitable<void> carry_datagrams(WebConnection& connection, const Request& upgrade) {
        connection.deadline = Time::clock::now() + handshake_timeout;
        connection.websocket = std::make_shared<WebSocket>(connection.stream.release_socket());
        const Path path{.remote = connection.peer,
                        .websocket = connection.id,
                        .is_proxied = connection.is_proxied};
        TokenBucket allowance = transport::bursty_limit(options_.datagrams_per_second);
        const std::function<void(ByteView)> receive = [&](ByteView datagram) {
            if (!allowance.take(Time::clock::now()) || !inbox.put(datagram, path)) ++dropped;
        };
        co_await connection.websocket->run(upgrade, receive);
    }

    void await_outbox() {
        outbox.notify([this] {
            net::post(context_, [this] {
                deliver_outbox();
                await_outbox();
            });
        });
    }

    void deliver_outbox() {
        outbox.take(outgoing_);
        const Time now = Time::clock::now();
        for (std::size_t i = 0; i < outgoing_.size(); ++i) deliver(outgoing_[i], now);
    }

    // The game encrypts only for a peer that has finished its handshake. So what it sends, and
    // nothing that the peer does, makes a WebSocket a player's and keeps it open.
    void deliver(const Datagram& datagram, Time now) {
        const auto found = connections_.find(datagram.path.websocket);
        if (found == connections_.end() || !found->second->websocket) return;
        WebConnection& connection = *found->second;
        if (transport::is_sealed(datagram.bytes)) {
            if (!std::exchange(connection.is_player, true) && !promote(connection)) return;
            connection.deadline = now + idle_timeout;
        }
        if (!connection.websocket->send(datagram.bytes)) ++dropped;
    }

    bool promote(const WebConnection& connection) {
        const bool has_room = table_.promote(connection.id);
        if (has_room) {
            connection.websocket->limit_reading(player_bytes_per_second);
        } else {
            ++over_limit_;
            reset(connection.id);
        }
        publish_counts();
        return has_room;
    }

    net::awaitable<void> enforce_deadlines() {
        net::steady_timer timer{context_};
        while (true) {
            timer.expires_after(sweep_interval);
            co_await timer.async_wait(use_awaitable);
            const Time now = Time::clock::now();
            std::vector<Id> overdue;
            for (const auto& [id, connection] : connections_) {
                if (connection->deadline <= now) overdue.push_back(id);
            }
            timeouts_ += overdue.size();
            for (const Id id : overdue) reset(id);
        }
    }

    /// Closes a connection, and has the system discard what it has yet to send.
    void reset(Id id) {
        beast::error_code gone;
        connections_.at(id)->socket().set_option(tcp::socket::linger{true, 0}, gone);
        close(id);
    }

    void close(Id id) {
        const auto node = connections_.extract(id);
        if (node.empty()) return;
        beast::error_code gone;
        node.mapped()->socket().close(gone);
        table_.remove(id);
        publish_counts();
        if (connections_.empty() && !acceptor_.is_open()) context_.stop();
    }

    void publish_counts() {
        visitors_ = table_.visitors();
        players_ = table_.players();
    }

    net::awaitable<void> stop() {
        beast::error_code gone;
        acceptor_.close(gone);
        deliver_outbox();
        for (const auto& [id, connection] : connections_) {
            if (connection->websocket) connection->websocket->finish();
        }
        net::steady_timer grace{context_, stop_timeout};
        if (!connections_.empty()) co_await grace.async_wait(use_awaitable);
        context_.stop();
    }

    const WebServerOptions options_;
    const Site site_;
    RebindingGuard rebinding_;
    ConnectionTable table_;
    transport::SenderLimiter request_rates_;
    DatagramBatch outgoing_;
    TokenBucket proxy_warnings_{warning_interval, 1};
    TokenBucket origin_warnings_{warning_interval, 1};
    std::atomic<std::uint64_t> visitors_ = 0;
    std::atomic<std::uint64_t> players_ = 0;
    std::atomic<std::uint64_t> requests_ = 0;
    std::atomic<std::uint64_t> foreign_origins_ = 0;
    std::atomic<std::uint64_t> over_limit_ = 0;
    std::atomic<std::uint64_t> timeouts_ = 0;
    net::io_context context_{1};
    tcp::acceptor acceptor_ = listen_at(context_, options_.address);
    std::unordered_map<Id, ConnectionPtr> connections_;
    std::thread thread_;
};

WebServer::WebServer(const WebServerOptions& options, ClientFiles files) {
    try {
        impl_ = std::make_unique<Impl>(options, std::move(files));
    } catch (const beast::system_error& error) {
        throw std::system_error{error.code().value(), std::system_category()};
    }
}

WebServer::~WebServer() = default;

Mailbox& WebServer::inbox() {
    return impl_->inbox;
}

void WebServer::send(const DatagramBatch& batch) {
    impl_->dropped += impl_->outbox.put(batch);
}

WebCounters WebServer::counters() const {
    return impl_->counters();
}

}  // namespace pacman::server
