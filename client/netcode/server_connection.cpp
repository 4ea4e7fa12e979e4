#include "client/netcode/server_connection.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/netcode/silent_server.hpp"
#include "client/netcode/tidy_request.hpp"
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
/// Beyond this, other players' positions are mostly guesswork.
constexpr Duration poor_round_trip = 300ms;
/// Bounds the time for which a flood can hold up a frame.
constexpr int max_datagrams_per_poll = 1024;

void add_to(ClientCounters& total, const ClientCounters& more) {
    total.datagrams_in += more.datagrams_in;
    total.bytes_in += more.bytes_in;
    total.datagrams_out += more.datagrams_out;
    total.bytes_out += more.bytes_out;
}

/// Nothing for text that names no server.
std::optional<ServerUrl> url_in(std::string_view text) {
    try {
        return parse_invitation(text).url;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

bool changes_roster(const Request& request) {
    return std::holds_alternative<request::AddPlayer>(request) ||
           std::holds_alternative<request::RemovePlayer>(request) ||
           std::holds_alternative<request::SetUnplugged>(request);
}

}  // namespace

std::optional<request::Join> join_request(const Invitation& invitation) {
    request::Join join{
        .room = invitation.room, .secret = invitation.secret, .code = invitation.code};
    return join == request::Join{} ? std::nullopt : std::optional{std::move(join)};
}

ServerConnection::ServerConnection(ConnectionOptions options, Link& link, Entropy& entropy,
                                   Time now)
    : options_(std::move(options)),
      link_(link),
      entropy_(entropy),
      now_(now),
      token_(link.take_token()) {
    if (options_.room.join) roster_.note(tidied(*options_.room.join));
    resolve();
}

ServerConnection::~ServerConnection() {
    if (transport_) transport_->close();
}

// Changes of state.

bool ServerConnection::handle(const connection::Event& event) {
    std::optional<connection::State> next = connection::next_state(state_, event, options_.room);
    if (!next) return false;
    state_ = std::move(*next);
    on_state_entered();
    return true;
}

void ServerConnection::on_state_entered() {
    using namespace connection;
    if (is<Resolving>() || is<Connecting>()) {
        end_match();
        lobby_ = {};
        if (is<Connecting>()) connect();
    } else if (is<Reconnecting>()) {
        connect();
    } else if (is<FindingRoom>() || is<ChoosingRoom>()) {
        forget_room();
    } else if (const auto* joining = std::get_if<Joining>(&state_)) {
        forget_room();
        send_now(roster_.requests_to_join(tidied(joining->request)));
    } else if (transport_ && (is<NeedsPassword>() || is<Ended>())) {
        transport_->close();
        token_.reset();
        udp_problem_.reset();
    }
}

// The player's calls.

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

void ServerConnection::play(Time now, const Controls& controls) {
    if (!match_ || connection::is_stopped(state_)) return;
    const std::optional<InputPacket> packet = match_->play(now, transport_->round_trip(), controls);
    // A new transport carries inputs before its Welcome: the server sends no snapshot until it has
    // had one, so waiting would cost a round trip.
    if (packet) transport_->send_unreliable(write_input_packet(*packet));
    check_snapshots(now);
}

void ServerConnection::send(const Request& request) {
    const Request tidy = tidied(request);
    if (changes_roster(tidy)) {
        roster_.note(tidy);
        // Otherwise the next Join or reconnection tells the server.
        if (is<connection::Joining>() || is<connection::InRoom>()) send_now(tidy);
        return;
    }
    if (const auto* rename = std::get_if<request::Rename>(&tidy)) {
        roster_.note(tidy);
        // It is for the next Hello too, should the server forget us.
        if (rename->local == 0 && !rename->name.empty()) options_.name = rename->name;
        if (connection::is_admitted(state_)) send_now(tidy);
        return;
    }
    if (!connection::is_admitted(state_)) return;
    roster_.note(tidy);
    if (const auto* join = std::get_if<request::Join>(&tidy)) {
        handle(*join);
        return;
    }
    if (std::holds_alternative<request::Leave>(tidy)) handle(request::Leave{});
    send_now(tidy);
}

std::optional<LocalIndex> ServerConnection::add_player(std::string name, std::optional<Role> role,
                                                       bool ready) {
    const std::optional<LocalIndex> local = roster_.first_free();
    if (local) send(request::AddPlayer{*local, std::move(name), role, ready});
    return local;
}

bool ServerConnection::can_mark(LocalIndex local) const {
    const World* world = match_ ? match_->confirmed() : nullptr;
    if (world == nullptr || world->stage.phase == Phase::Over) return false;
    const std::optional<SeatId> seat = match_->seat(local);
    return seat && has_teammate(match_->game(), *world, *seat) &&
           !sees_through_fog(match_->game(), *world, *seat, match_->seats());
}

void ServerConnection::mark(TeamMarkKind kind, std::optional<Tile> tile, LocalIndex local) {
    if (!can_mark(local)) return;
    const World& seen = *match_->confirmed();
    if (tile && !match_->game().maze(seen).contains(*tile)) return;
    request::PlaceMark mark = make_mark(seen, *match_->seat(local), kind, tile);
    mark.local = local;
    send(mark);
}

void ServerConnection::fetch_replay(ReplayExtent extent) {
    bool& is_wanted = replays_[static_cast<std::size_t>(extent)].is_wanted;
    if (lobby_.result && !std::exchange(is_wanted, true)) send(request::FetchReplay{extent});
}

void ServerConnection::trust_new_key() {
    const auto* changed = std::get_if<connection::KeyChanged>(&state_);
    if (changed == nullptr) return;
    trust(changed->shown);
    handle(connection::KeyTrusted{});
}

void ServerConnection::retry(std::optional<std::string> password) {
    const bool was_party_screen = lobby_.is_party_screen();
    if (!handle(connection::Retry{})) return;
    if (password) options_.password = std::move(*password);
    // Back to the room that we were in: we may have made it, or its invitation may be a new one.
    std::optional<request::Join>& join = options_.room.join;
    if (!join || room_secret_.empty()) return;
    if (join->make_private || !join->secret.empty() || !join->code.empty()) {
        join = request::Join{.role = join->role,
                             .ready = join->ready,
                             .secret = room_secret_,
                             .party_screen = join->party_screen || was_party_screen};
    }
}

void ServerConnection::disconnect() {
    handle(connection::Failed{"You left."});
}

// The transport.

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

// Queries.

std::optional<Invitation> ServerConnection::invitation() const {
    if (!lobby_.room || !lobby_.welcome || !credentials_.server_key) return std::nullopt;
    const notice::Welcome& welcome = *lobby_.welcome;
    std::optional<ServerUrl> url = options_.url ? options_.url : url_in(options_.server);
    if (!url) return std::nullopt;
    const bool takes_lan_url = welcome.public_url.empty() && is_this_machine(url->server);
    const std::string& better = takes_lan_url ? welcome.lan_url : welcome.public_url;
    return Invitation{better.empty() ? *url : url_in(better).value_or(*url),
                      fingerprint_bytes(*credentials_.server_key), lobby_.room->invitation.secret};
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

NetStats ServerConnection::stats(Time now) const {
    NetStats stats = match_ ? match_->stats(now) : NetStats{};
    if (transport_) stats.round_trip = transport_->round_trip();
    stats.uses_websocket = link_.transport() == Transport::WebSocket;
    stats.add_counts(earlier_matches_);
    stats.poor = stats.poor || !is_live(now) || stats.round_trip > poor_round_trip;
    return stats;
}

ClientCounters ServerConnection::traffic() const {
    ClientCounters total = earlier_traffic_;
    if (transport_) add_to(total, transport_->counters());
    return total;
}

}  // namespace pacman::client
