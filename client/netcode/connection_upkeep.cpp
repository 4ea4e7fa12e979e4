// How a ServerConnection reaches its server, checks its key, and gets back to it after a break.

#include <utility>

#include <fmt/core.h>

#include "client/netcode/server_connection.hpp"
#include "client/netcode/silent_server.hpp"
#include "common/base/error.hpp"
#include "protocol/messages/text.hpp"

namespace pacman::client {
namespace {

using namespace std::chrono_literals;

/// For each step of a handshake: two dozen resends, and about as long as anyone will wait.
constexpr Duration handshake_timeout = 6s;
/// Pings come every second, so this much silence is not chance.
constexpr Duration not_live_after = 3s;
/// Longer than an outage that the transport rides out, and shorter than the server's timeout.
constexpr Duration reconnect_after = 7s;
/// A stream cannot follow a change of address, and TCP waits ever longer between resends, so a new
/// stream is the quicker way back.
constexpr Duration reopen_stream_after = 4s;
/// Between attempts at a stream that is refused at once, as while a server restarts.
constexpr Duration stream_retry_interval = 1s;
/// As long as the server keeps the seat.
constexpr Duration give_up_after = 60s;
/// For a server that is still heard from. Random loss does not take 150 snapshots in a row.
constexpr Duration snapshot_timeout = 10s;
constexpr Duration room_list_interval = 2s;
/// Bounds the time for which a flood can hold up a frame.
constexpr int max_datagrams_per_poll = 1024;

void add_to(ClientCounters& total, const ClientCounters& more) {
    total.datagrams_in += more.datagrams_in;
    total.bytes_in += more.bytes_in;
    total.datagrams_out += more.datagrams_out;
    total.bytes_out += more.bytes_out;
}

}  // namespace

void ServerConnection::poll(Time now) {
    if (link_.is_unloading()) return on_unloading();
    const Duration gap = now - std::exchange(now_, now) + link_.take_time_asleep();
    if (gap > reconnect_after) start_over();
    if (is<connection::Resolving>()) resolve();

    for (int i = 0; i < max_datagrams_per_poll; ++i) {
        const std::optional<Datagram> datagram = link_.receive(now);
        if (!datagram) break;
        if (transport_) transport_->receive(datagram->bytes, datagram->path.remote, now);
    }
    if (is<connection::Resolving>() || connection::is_stopped(state_)) return;
    transport_->update(now);
    check_transport();
    check_link();

    const bool lists_rooms = options_.room.outside == OutsideRoom::Browse &&
                             (is<connection::FindingRoom>() || is<connection::ChoosingRoom>());
    if (lists_rooms && now >= next_room_list_) {
        send_now(request::ListRooms{});
        next_room_list_ = now + room_list_interval;
    }
}

void ServerConnection::resolve() {
    try {
        if (options_.password.size() > max_password_bytes) {
            throw UserError(fmt::format("a password is at most {} bytes", max_password_bytes));
        }
        std::optional<std::vector<Address>> addresses = link_.resolve();
        if (!addresses) return;
        addresses_ = std::move(*addresses);
        credentials_ = options_.credentials();
        handle(connection::Resolved{});
    } catch (const UserError& error) {
        handle(connection::Failed{error.what()});
    }
}

/// Each attempt after the first has a new local port or stream, because a router may have dropped
/// its mapping for the old one.
void ServerConnection::connect() {
    if (transport_) {
        try {
            link_.reopen();
        } catch (const UserError& error) {
            handle(connection::Failed{error.what()});
            return;
        }
        add_to(earlier_traffic_, transport_->counters());
    }
    hello_sent_ = false;
    attempt_began_ = now_;
    std::optional<PublicKey> expected = credentials_.server_key;
    if (expected && !fits_invitation(*expected)) expected.reset();
    transport_.emplace(
        ClientOptions{addresses_, credentials_.identity, expected, handshake_timeout}, entropy_,
        link_, *this, now_);
}

/// For a break that was no fault of the server's, so the time to give up starts again too.
void ServerConnection::start_over() {
    if (is<connection::Connecting>()) return connect();
    handle(connection::Dropped{now_});
}

void ServerConnection::check_link() {
    if (connection::is_stopped(state_) || link_.transport() != Transport::WebSocket ||
        !link_.stream_error()) {
        return;
    }
    if (udp_problem_) {
        handle(connection::Failed{problem()});
    } else if (!is<connection::Reconnecting>() || now_ - attempt_began_ >= stream_retry_interval) {
        on_closed(CloseReason::TimedOut);
    }
}

void ServerConnection::check_transport() {
    switch (transport_->state()) {
        case ClientState::Connecting: break;
        case ClientState::CheckingKey: return check_server_key(transport_->server_key().value());
        case ClientState::Closed: return on_closed(transport_->close_reason().value());
        case ClientState::Connected:
            if (!std::exchange(hello_sent_, true)) send_hello();
            const bool is_stream = link_.transport() == Transport::WebSocket;
            if (now_ - transport_->last_heard() >
                (is_stream ? reopen_stream_after : reconnect_after)) {
                on_closed(CloseReason::TimedOut);
            }
    }
}

void ServerConnection::send_hello() {
    request::Hello hello{.name = tidy_text(options_.name, max_name_characters),
                         .password = options_.password,
                         .token = token_,
                         .secret = room_secret_,
                         .host_token = options_.host_token,
                         .is_bot = options_.is_bot};
    if (const auto& join = options_.room.join; join && room_secret_.empty()) {
        hello.secret = join->secret;
        hello.code = join->code;
    }
    if (options_.find_password_ticket) {
        hello.password_ticket = options_.find_password_ticket(credentials_.server_key.value());
    }
    send_now(hello);
}

bool ServerConnection::fits_invitation(const PublicKey& key) const {
    return !options_.fingerprint || options_.fingerprint == fingerprint_bytes(key);
}

/// An invitation vouches for a key for this visit, but anyone can write one. So it neither replaces
/// a remembered key nor gets a password sent to another, unless the player agrees.
void ServerConnection::check_server_key(const PublicKey& shown) {
    const std::optional<PublicKey> known = credentials_.server_key;
    if (!fits_invitation(shown)) {
        handle(connection::Failed{
            fmt::format(
                "{} is not the server that made this invitation: its key differs. Someone may be "
                "posing as it. Ask for a new invitation.",
                options_.server),
            /*is_impostor=*/true});
    } else if (known && !(options_.fingerprint && options_.password.empty())) {
        handle(connection::KeyMismatch{*known, shown});
    } else {
        if (!known) trust(shown);
        credentials_.server_key = shown;
        transport_->accept_server_key(now_);
    }
}

void ServerConnection::trust(const PublicKey& key) {
    credentials_.server_key = key;
    if (credentials_.remember_server_key) credentials_.remember_server_key(key);
}

void ServerConnection::on_closed(CloseReason reason) {
    if (reason == CloseReason::Away) return start_over();  // The page is shown again.
    if (reason == CloseReason::LargeDatagramsLost) {
        return on_large_datagrams_lost(fmt::format("{}: {}", options_.server, describe(reason)));
    }
    const auto* reconnecting = std::get_if<connection::Reconnecting>(&state_);
    const bool is_silence = reason == CloseReason::TimedOut || reason == CloseReason::NoAnswer;
    // Our own old connection may be what fills the server, until it times out.
    const bool may_clear = reconnecting != nullptr && (reason == CloseReason::ServerFull ||
                                                       reason == CloseReason::TooManyFromAddress);
    if (!is_silence && !may_clear) {
        handle(connection::Failed{fmt::format("{}: {}", options_.server, describe(reason))});
    } else if (connection::is_admitted(state_)) {
        handle(connection::Dropped{now_});
    } else if (reconnecting == nullptr || udp_problem_ ||
               now_ - reconnecting->since > give_up_after) {
        handle(connection::Failed{problem()});
    } else if (is_silence || now_ - transport_->last_heard() > not_live_after) {
        connect();
    }
}

void ServerConnection::on_large_datagrams_lost(std::string problem) {
    if (link_.transport() == Transport::WebSocket) return start_over();
    if (link_.fall_back()) {
        udp_problem_ = std::move(problem);
        return start_over();
    }
    handle(connection::Failed{std::move(problem)});
}

void ServerConnection::on_unloading() {
    if (transport_) transport_->close(CloseReason::Away);
    // A connection with no seat, as for the high scores, must not replace the token of one with.
    const bool may_have_seat = lobby_.room || !lobby_.welcome;
    if (token_ && may_have_seat) link_.keep_token(*token_);
}

/// A match's first snapshot is its largest, and is repeated until one is acknowledged. So a path
/// that drops large datagrams can pass every ping and no snapshot.
void ServerConnection::check_snapshots(Time now) {
    const World* world = match_->confirmed();
    const bool is_due = is_live(now) && lobby_.room->phase == RoomPhase::Playing &&
                        (world == nullptr || world->stage.phase != Phase::Over);
    // The server sends a match's snapshots only once it has had an input, and a hidden tab has
    // sent none.
    const bool was_hidden = now - std::exchange(last_played_, now) > not_live_after;
    if (!is_due || was_hidden) snapshot_awaited_since_ = now;
    if (now - snapshot_awaited_since_ < snapshot_timeout) return;
    on_large_datagrams_lost(fmt::format("{} answers, but its snapshots do not arrive. {}",
                                        options_.server,
                                        describe(CloseReason::LargeDatagramsLost)));
}

void ServerConnection::send_now(const Request& request) {
    transport_->send_reliable(write_request(request));
}

void ServerConnection::send_now(const std::vector<Request>& requests) {
    for (const Request& request : requests) send_now(request);
}

bool ServerConnection::is_live(Time now) const {
    return connection::is_admitted(state_) && now - transport_->last_heard() < not_live_after;
}

std::string ServerConnection::problem() const {
    using namespace connection;
    if (const auto* ended = std::get_if<Ended>(&state_)) return ended->reason;
    if (const auto* refused = std::get_if<NeedsPassword>(&state_)) return refused->reason;
    if (const auto* changed = std::get_if<KeyChanged>(&state_)) {
        return fmt::format(
            "The key of {} has changed, from {} to {}. Its host may have reinstalled it, or "
            "someone may be posing as it: ask the host.",
            options_.server, fingerprint(changed->known), fingerprint(changed->shown));
    }
    if (is<Resolving>()) return fmt::format("Still looking up {}.", options_.server);

    return describe_silence({.server = options_.server,
                             .address = transport_->server_address(),
                             .transport = link_.transport(),
                             .stream_error = link_.stream_error(),
                             .udp_problem = udp_problem_,
                             .is_https = options_.url && options_.url->is_https,
                             .was_admitted = !is<Connecting>(),
                             .has_sent_hello = hello_sent_});
}

ClientCounters ServerConnection::traffic() const {
    ClientCounters total = earlier_traffic_;
    if (transport_) add_to(total, transport_->counters());
    return total;
}

}  // namespace pacman::client
