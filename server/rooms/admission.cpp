#include "server/rooms/admission.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <sodium.h>

#include "common/base/version.hpp"
#include "protocol/messages/text.hpp"

namespace pacman::server {
namespace {

constexpr std::chrono::seconds hello_timeout{30};
/// Long enough to wait behind a guess from every other connection that an address may have.
constexpr std::chrono::seconds password_timeout{70};
/// Enough for someone who holds a key down in the lobby's menus.
constexpr int requests_per_second = 20;
constexpr int request_burst = 60;
/// Joining and the lists have answers thousands of times the size of the question.
constexpr int costly_requests_per_second = 2;
constexpr int costly_request_burst = 10;
constexpr int chat_burst = 5;
/// A live client sends something at least once a second.
constexpr std::chrono::seconds silent_after{2};

notice::Refusal with_reason(RefusalCode code, std::string_view sentence, std::string_view reason) {
    const std::string tidy = tidy_text(reason, max_reason_characters);
    return {code, fmt::format("{}{}{}", sentence, tidy.empty() ? "." : ": ", tidy)};
}

std::optional<notice::Refusal> ban_refusal(const Store* store, const PublicKey& key,
                                           const Address& address) {
    const auto reason = store != nullptr ? store->ban_reason(key, address) : std::nullopt;
    if (!reason) return std::nullopt;
    return with_reason(RefusalCode::Banned, "You are banned from this server", *reason);
}

/// Whether a Join, from someone who has a seat in the room already, would take them back to it.
bool asks_for(const request::Join& request, const Room& room) {
    if (!request.secret.empty()) return request.secret == room.invitation().secret;
    if (!request.code.empty()) return request.code == room.invitation().code;
    if (request.make_private) return false;
    return request.room.empty() ||
           (!room.is_private() && name_key(request.room) == name_key(room.name()));
}

/// False if either is missing. It takes the same time wherever they differ.
bool is_same_token(const std::optional<Token>& one, const std::optional<Token>& other) {
    return one && other && sodium_memcmp(one->data(), other->data(), one->size()) == 0;
}

}  // namespace

Admission::Admission(ServerContext& context, RoomList& rooms, const KeyPair& identity)
    : context_(context),
      registry_(context.registry),
      rooms_(rooms),
      identity_(identity),
      password_(context.options.password) {}

void Admission::on_connected(ConnectionId id, Time now) {
    pending_[id] = {now};
}

void Admission::on_hello(ConnectionId id, const request::Hello& hello, Time now) {
    const auto found = pending_.find(id);
    if (found == pending_.end()) return;
    found->second.hello = hello;
    if (try_to_answer(id, hello, found->second.since, now)) pending_.erase(found);
}

void Admission::on_closed(ConnectionId id, CloseReason reason, Time now) {
    pending_.erase(id);
    Client* client = registry_.find(id);
    if (client == nullptr) return;
    registry_.detach(*client, context_.address_of(*client), now);
    const bool is_gone = reason == CloseReason::Closed || client->room == nullptr;
    client->is_away = reason == CloseReason::Away;
    const std::string& name = client->name();
    context_.log(is_gone || client->is_away
                     ? fmt::format("\"{}\" left", name)
                     : fmt::format("\"{}\" dropped ({})", name, name_of(reason)),
                 now);
    if (is_gone) return remove(*client, now);
    client->room->on_connection_changed(*client, now);
}

void Admission::update(Time now) {
    password_.forget_old_guesses(now);
    std::erase_if(pending_, [&](const auto& entry) {
        const auto& [id, pending] = entry;
        if (pending.hello && try_to_answer(id, *pending.hello, pending.since, now)) return true;
        if (now < pending.since + (pending.hello ? password_timeout : hello_timeout)) return false;
        if (pending.hello) {
            refuse(id, {RefusalCode::Password, "Too many password attempts. Try again later."});
        } else {
            context_.transport.close(id, CloseReason::ProtocolError);
        }
        return true;
    });
    remove_expired_clients(now);
}

bool Admission::try_to_answer(ConnectionId id, const request::Hello& hello, Time since, Time now) {
    const std::optional<PeerInfo> peer = context_.transport.peer(id);
    if (!peer) return true;
    if (const auto refusal = ban_refusal(context_.store, peer->key, peer->address)) {
        refuse(id, *refusal);
        return true;
    }
    Client* earlier = hello.token ? registry_.find(*hello.token) : nullptr;
    if (earlier != nullptr && earlier->key == peer->key) {
        // A page that is opened with another room's link brings the token of the page before it.
        const Room* wanted = rooms_.invitations().find(hello.secret);
        if (wanted != nullptr && wanted != earlier->room) rooms_.leave(*earlier, now);
        welcome(*earlier, id, true, now);
        return true;
    }
    // Before the password, so that a stranger cannot try any.
    std::optional<std::string> invited_by;
    if (is_outsider(*peer) && !is_host(hello)) {
        invited_by = check_invitation(id, hello, peer->address, now);
        if (!invited_by) return true;
    }
    // A client of the same person that is neither silent nor heard from since this one came may be
    // a second window, or the killed client that this one replaces. Two seconds will tell.
    const auto may_be_dead = [&](const Client* other) {
        return other->room != nullptr && !is_silent(*other, now) &&
               context_.transport.last_heard(*other->connection) <= since;
    };
    const std::string name = hello.name.empty() ? "Player" : hello.name;
    const bool has_ticket =
        is_same_token(hello.password_ticket, password_.ticket_for(peer->key, identity_));
    switch (has_ticket ? PasswordGate::Verdict::Pass
                       : password_.check(hello.password, peer->address, now, since)) {
        case PasswordGate::Verdict::Wait: return false;
        case PasswordGate::Verdict::Pass:
            if (std::ranges::any_of(registry_.find(peer->key, name), may_be_dead)) return false;
            welcome(add_client({.players = {{0, {.chosen_name = name, .name = name}}},
                                .key = peer->key,
                                .is_host = is_host(hello),
                                .is_bot = hello.is_bot,
                                .invited_by = invited_by}),
                    id, false, now);
            break;
        case PasswordGate::Verdict::Missing:
            refuse(id, {RefusalCode::Password, "This server needs a password. Ask its host."});
            break;
        case PasswordGate::Verdict::Wrong:
            context_.log(fmt::format("wrong password from {}", to_string(peer->address)), now);
            refuse(id, {RefusalCode::Password, "That password is wrong. Ask the server's host."});
            break;
    }
    return true;
}

bool Admission::is_outsider(const PeerInfo& peer) const {
    return (peer.is_proxied && context_.options.is_home_computer) ||
           !context_.is_open_to(peer.address);
}

std::optional<std::string> Admission::check_invitation(ConnectionId id, const request::Hello& hello,
                                                       const Address& from, Time now) {
    if (hello.secret.empty() && hello.code.empty()) {
        context_.log(fmt::format("turned away {}: no invitation", to_string(from)), now);
        refuse(id, uninvited_refusal());
        return std::nullopt;
    }
    const auto found = rooms_.invitations().redeem(hello.secret, hello.code, from, now);
    if (Room* const* room = std::get_if<Room*>(&found)) return (*room)->invitation().secret;
    refuse(id, std::get<notice::Refusal>(found));
    return std::nullopt;
}

bool Admission::is_host(const request::Hello& hello) const {
    return is_same_token(context_.options.host_token, hello.host_token);
}

bool Admission::is_silent(const Client& client, Time now) const {
    return !client.connection ||
           now - context_.transport.last_heard(*client.connection) >= silent_after;
}

Client& Admission::add_client(Client client) {
    client.token = context_.entropy.bytes<std::tuple_size_v<Token>>();
    client.allowances.fill(
        {TokenBucket::per_second(requests_per_second, request_burst),
         TokenBucket::per_second(context_.options.chats_per_second, chat_burst)});
    client.costly_requests =
        TokenBucket::per_second(costly_requests_per_second, costly_request_burst);
    return registry_.add(std::move(client));
}

void Admission::welcome(Client& client, ConnectionId id, bool is_back, Time now) {
    disconnect(client, CloseReason::Replaced, now);
    if (const auto limit =
            context_.transport.set_weight(id, static_cast<int>(client.players.size()))) {
        // The seats stay kept, and a client that is reconnecting tries again.
        context_.transport.close(id, *limit);
        if (client.room != nullptr) client.room->on_connection_changed(client, now);
        return;
    }
    registry_.attach(client, id);
    const std::optional<PeerInfo> peer = context_.transport.peer(id);
    const bool is_on_this_machine = peer && is_loopback(peer->address) && !peer->is_proxied;
    context_.send(client, notice::Welcome{client.id(), client.chosen_name(), client.token,
                                          context_.options.name, std::string(program_version),
                                          client.room != nullptr, context_.options.public_url,
                                          is_on_this_machine ? context_.options.lan_url : "",
                                          context_.options.lacks_page,
                                          password_.ticket_for(client.key, identity_)});
    context_.log(fmt::format("\"{}\" {} from {}", client.name(), is_back ? "is back" : "connected",
                             to_string(context_.address_of(client))),
                 now);
    if (client.room != nullptr) client.room->on_connection_changed(client, now);
}

bool Admission::reclaim_seat(Client& client, const request::Join& request, Time now) {
    for (Client* earlier : registry_.find(client.key, client.chosen_name())) {
        if (earlier->room == nullptr || !is_silent(*earlier, now)) continue;
        if (!asks_for(request, *earlier->room)) continue;
        disconnect(*earlier, CloseReason::Replaced, now);
        const bool is_transferred = earlier->room->transfer_seats(*earlier, client, request, now);
        remove(*earlier, now);
        if (is_transferred) return true;
    }
    return false;
}

void Admission::kick(Client& client, std::string_view reason, Time now) {
    expel(client, with_reason(RefusalCode::Kicked, "The host has kicked you", reason), now);
}

void Admission::enforce_bans(Time now) {
    for (Client* client : registry_.list()) {
        const auto refusal = ban_refusal(context_.store, client->key, context_.address_of(*client));
        if (refusal) expel(*client, *refusal, now);
    }
}

void Admission::refuse(ConnectionId id, const notice::Refusal& refusal) {
    context_.transport.send_reliable(id, write_notice(refusal));
    context_.transport.close(id, CloseReason::Refused);
}

void Admission::disconnect(Client& client, CloseReason reason, Time now) {
    const std::optional<ConnectionId> id = client.connection;
    registry_.detach(client, context_.address_of(client), now);
    if (id) context_.transport.close(*id, reason);
}

void Admission::expel(Client& client, const notice::Refusal& refusal, Time now) {
    context_.send(client, refusal);
    disconnect(client, CloseReason::Refused, now);
    context_.log(fmt::format("\"{}\" was removed by the host", client.name()), now);
    remove(client, now);
}

void Admission::remove(Client& client, Time now) {
    rooms_.leave(client, now);
    registry_.remove(client, now);
}

/// An address can have no more seats kept for it than it can have players connected. Otherwise it
/// could fill every room by connecting, joining and dropping over and over.
void Admission::remove_expired_clients(Time now) {
    if (registry_.are_all_connected()) return;
    const int limit = context_.options.limits.connections_per_address;
    std::map<Host, int> kept;
    for (Client* client : registry_.list()) {
        if (client->connection) continue;
        const bool may_return =
            client->room != nullptr && now - client->disconnected_at < reconnect_window;
        int& of_host = kept[host_of(client->last_address)];
        const auto players = static_cast<int>(client->players.size());
        if (may_return && (limit == 0 || of_host + players <= limit)) {
            of_host += players;
        } else {
            remove(*client, now);
        }
    }
}

}  // namespace pacman::server
