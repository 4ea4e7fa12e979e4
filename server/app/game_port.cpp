#include "server/app/game_port.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "common/system/process.hpp"
#include "protocol/net/interfaces.hpp"

namespace pacman::server {
namespace {

/// The port that the system picks for UDP may be taken on TCP.
constexpr int free_port_attempts = 16;

std::unique_ptr<ServerSocket> open_udp(const HostOptions& options) {
    return std::make_unique<ServerSocket>(ServerSocketOptions{options.bind, options.port});
}

}  // namespace

GamePort::GamePort(const HostOptions& options) : udp_(open_udp(options)) {
    if (options.web.enabled) open_tcp(options);
}

bool GamePort::listens_everywhere() const {
    return is_wildcard(udp_->local_address());
}

ServerUrl GamePort::lan_url() const {
    const Address bound = udp_->local_address();
    const Address own =
        listens_everywhere() ? address_for_friends().value_or(ipv4_address({127, 0, 0, 1})) : bound;
    return {{ip_to_string(own), bound.port}};
}

void GamePort::open_tcp(const HostOptions& options) {
    const TransportLimits& game_limits = options.game.limits;
    const auto limits = connection_limits(game_limits, raise_open_file_limit());
    if (!limits) {
        return report(options.log, "the server may open too few files", "raise ulimit -n");
    }
    const ClientFiles files = load_client_files(
        options.web.folder.empty() ? client_folder_beside(program_path()) : options.web.folder);
    WebServerOptions wanted{
        .web = options.web,
        .limits = *limits,
        .requests_per_second = game_limits.connections_per_address > 0
                                   ? game_limits.queries_per_address_per_second
                                   : 0,
        // Twice the game's own rate, which counts only authentic packets.
        .datagrams_per_second = 2 * game_limits.packets_per_connection_per_second,
        .is_home_computer = options.game.is_home_computer,
        .log = options.log};
    for (int attempt = 1; !web_; ++attempt) {
        wanted.address = udp_->local_address();
        try {
            web_ = std::make_unique<WebServer>(wanted, files);
        } catch (const std::system_error& error) {
            const bool is_taken = error.code() == std::errc::address_in_use;
            if (!is_taken || options.port != 0 || attempt == free_port_attempts) {
                return report(options.log,
                              fmt::format("TCP port {} {}", wanted.address.port,
                                          is_taken ? "is already in use" : "cannot be opened"),
                              is_taken ? "stop what is using it, or choose another with --port"
                                       : error.code().message());
            }
            udp_ = open_udp(options);
        }
    }
    if (!files.problem.empty()) {
        // A build without the browser client is not a fault.
        const bool is_usual = files.is_absent && options.web.folder.empty();
        return report(options.log, files.problem, files.remedy,
                      is_usual ? LogLevel::Info : LogLevel::Warning);
    }
    link_ = options.web.public_url ? options.web.public_url->text() : to_string(lan_url());
}

void GamePort::report(const Log& log, std::string_view problem, std::string_view remedy,
                      LogLevel level) {
    problem_ = fmt::format("Browsers cannot join: {}.", problem);
    log.write(level, fmt::format("browsers cannot join: {} ({})", problem, remedy));
}

std::span<const Datagram> GamePort::receive() {
    const std::span<const Datagram> from_udp = udp_->receive();
    if (web_ && next_incoming_ == incoming_.size()) {
        web_->inbox().take(incoming_);
        next_incoming_ = 0;
    }
    // As many as the UDP socket gives at once, so that neither transport starves the other.
    const std::size_t end = std::min(incoming_.size(), next_incoming_ + datagrams_per_batch);
    if (next_incoming_ == end) return from_udp;
    received_.assign(from_udp.begin(), from_udp.end());
    while (next_incoming_ < end) received_.push_back(incoming_[next_incoming_++]);
    return received_;
}

void GamePort::send(ByteView datagram, const Path& path) {
    if (path.websocket == 0) return udp_->send(datagram, path);
    if (outgoing_.add(datagram, path)) return;
    flush();
    outgoing_.add(datagram, path);
}

void GamePort::flush() {
    udp_->flush();
    if (outgoing_.size() == 0) return;
    web_->send(outgoing_);
    outgoing_.clear();
}

void GamePort::notify(std::function<void()> wake) {
    if (web_) web_->inbox().notify(std::move(wake));
}

WebCounters GamePort::web_counters() const {
    return web_ ? web_->counters() : WebCounters{};
}

}  // namespace pacman::server
