#include "client/netcode/server_connection.hpp"

#include <utility>

#include "client/netcode/tidy_request.hpp"
#include "common/base/error.hpp"

namespace pacman::client {
namespace {

using namespace std::chrono_literals;

/// Beyond this, other players' positions are mostly guesswork.
constexpr Duration poor_round_trip = 300ms;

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

NetStats ServerConnection::stats(Time now) const {
    NetStats stats = match_ ? match_->stats(now) : NetStats{};
    if (transport_) stats.round_trip = transport_->round_trip();
    stats.uses_websocket = link_.transport() == Transport::WebSocket;
    stats.add_counts(earlier_matches_);
    stats.poor = stats.poor || !is_live(now) || stats.round_trip > poor_round_trip;
    return stats;
}

}  // namespace pacman::client
