#include "server/rooms/game_server.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/base/error.hpp"
#include "common/base/version.hpp"
#include "common/base/words.hpp"
#include "common/maze/generator/generator.hpp"
#include "common/modes/maze_fit.hpp"
#include "protocol/messages/text.hpp"
#include "protocol/transport/server_transport.hpp"

namespace pacman::server {
namespace {

constexpr std::chrono::milliseconds admission_interval{250};
/// A Join and what a client sends behind it for each of its players.
constexpr std::size_t max_deferred_requests = 8;

GameOptions validated(GameOptions options) {
    const Mode* mode = find_mode(options.rules.mode);
    if (mode == nullptr) {
        throw UserError{
            fmt::format("there is no mode \"{}\"; --help lists them", options.rules.mode)};
    }
    if (options.mazes.size() > max_rotation) {
        throw UserError{fmt::format("a rotation holds at most {} mazes", max_rotation)};
    }
    std::vector<MazePtr> fixed = options.mazes;
    const bool has_random = std::erase(fixed, nullptr) > 0;
    if ((has_random || options.first_choice.names == std::vector{std::string(daily_maze_name)}) &&
        mode->why_unsuitable(*generated_stand_in())) {
        throw UserError{fmt::format(
            "generated mazes do not suit the mode {}; choose another maze, or --mode {}",
            mode->info().name, joined(modes_that_suit(*generated_stand_in()), "|"))};
    }
    if (const std::size_t most = mazes_that_fit(fixed); most < fixed.size()) {
        throw UserError{
            fmt::format("the rotation is too large to send; keep to its first {} mazes", most)};
    }
    if (options.first_choice.own) fixed.push_back(options.first_choice.own);
    for (const MazePtr& maze : fixed) check_suits(*maze, *mode);
    options.rules.bots = std::min(options.rules.bots, mode->info().max_bots);
    options.name = tidy_text(options.name, max_title_characters);
    return options;
}

/// Which of its client's players a request comes from; nothing if it is the client's own.
std::optional<LocalIndex> sender_of(const Request& request) {
    const auto local_of = []<typename Body>(const Body& body) -> std::optional<LocalIndex> {
        if constexpr (requires { body.local; } && !std::is_same_v<Body, request::AddPlayer> &&
                      !std::is_same_v<Body, request::RemovePlayer>) {
            return body.local;
        } else {
            return std::nullopt;
        }
    };
    return std::visit(local_of, request);
}

template <typename... Bodies>
bool is_one_of(const Request& request) {
    return (std::holds_alternative<Bodies>(request) || ...);
}

bool may_join(const Client& client, Time now) {
    return client.allowances[0].requests.has_token(now) && client.costly_requests.has_token(now);
}

/// Leaving is never limited, since the client does not wait to be told that it has left.
bool is_within_rate(Client& client, LocalIndex local, const Request& request, Time now) {
    if (is_one_of<request::Leave, request::RemovePlayer>(request)) return true;
    const bool is_costly =
        is_one_of<request::Join, request::AddPlayer, request::ListRooms, request::ListScores,
                  request::ListMazes, request::NewInvitation, request::Abandon, request::Restart>(
            request);
    return client.allowances[local].requests.take(now) &&
           (!is_costly || client.costly_requests.take(now));
}

/// Its code tells the client what it cannot now count on having.
notice::Refusal too_fast(const Client& client, const Request& request) {
    notice::Refusal refusal{RefusalCode::Other, "You are asking too fast. Wait a moment."};
    const auto* add = std::get_if<request::AddPlayer>(&request);
    if (add != nullptr && !client.players.contains(add->local)) {
        refusal.code = RefusalCode::PlayerRemoved;
        refusal.local = add->local;
    }
    return refusal;
}

}  // namespace

GameServer::GameServer(const GameOptions& options, const KeyPair& identity, Entropy& entropy,
                       DatagramSink& sink, Persistence persistence)
    : GameServer(
          options, identity,
          [&](ServerListener& listener) {
              return std::make_unique<ServerTransport>(identity, options.limits, entropy, sink,
                                                       listener);
          },
          entropy, persistence) {}

GameServer::GameServer(GameOptions options, const KeyPair& identity,
                       const MakeTransport& make_transport, Entropy& entropy,
                       Persistence persistence)
    : options_(validated(std::move(options))),
      transport_(make_transport(*this)),
      context_(options_, *transport_, entropy, persistence),
      admission_(context_, rooms_, identity) {}

void GameServer::receive(ByteView datagram, const Path& from, Time now) {
    now_ = now;
    transport_->receive(datagram, from, now);
}

void GameServer::update(Time now) {
    now_ = now;
    transport_->update(now);
    rooms_.update(now);
    context_.maze_uploads.update(now);
    context_.generated_mazes.update(now);
    if (now < next_admission_update_) return;
    next_admission_update_ = now + admission_interval;
    admission_.update(now);
    handle_deferred();
    status_payload_.clear();
}

std::optional<Time> GameServer::next_update() const {
    const Time next =
        std::min({transport_->next_update().value_or(Time::max()),
                  rooms_.next_update().value_or(Time::max()), context_.maze_uploads.next_update(),
                  context_.generated_mazes.next_update(),
                  admission_.has_work() ? next_admission_update_ : Time::max()});
    return next == Time::max() ? std::nullopt : std::optional{next};
}

void GameServer::on_message(ConnectionId id, Channel channel, ByteView payload) {
    Client* client = context_.registry.find(id);
    if (channel == Channel::Unreliable) {
        if (client == nullptr || client->room == nullptr) return;
        if (const std::optional<InputPacket> packet = read_input_packet(payload)) {
            client->room->receive(*client, *packet, now_);
        }
    } else if (const std::optional<Request> request = read_request(payload)) {
        status_payload_.clear();
        if (client != nullptr) return handle(*client, *request);
        if (const auto* hello = std::get_if<request::Hello>(&*request)) {
            admission_.on_hello(id, *hello, now_);
        }
    }
}

bool GameServer::defer(Client& client, const Request& request) {
    const ConnectionId id = *client.connection;
    if (is_one_of<request::Join, request::Leave>(request)) deferred_.erase(id);
    if (const auto waiting = deferred_.find(id); waiting != deferred_.end()) {
        if (waiting->second.size() < max_deferred_requests) {
            waiting->second.push_back(request);
        } else {
            context_.send(client, too_fast(client, request));
        }
        return true;
    }
    if (!is_one_of<request::Join>(request) || may_join(client, now_)) return false;
    rooms_.leave(client, now_);
    deferred_[id] = {request};
    return true;
}

void GameServer::handle_deferred() {
    for (const auto& [id, requests] : std::exchange(deferred_, {})) {
        for (const Request& request : requests) {
            if (Client* client = context_.registry.find(id)) handle(*client, request);
        }
    }
}

void GameServer::handle(Client& client, const Request& request) {
    if (defer(client, request)) return;
    const std::optional<LocalIndex> sender = sender_of(request);
    const LocalIndex local = sender.value_or(0);
    // The player may have been removed while this was on its way.
    if (!client.players.contains(local)) return;
    if (!is_within_rate(client, local, request, now_)) {
        return context_.send(client, too_fast(client, request));
    }
    if (sender && client.is_party_screen) {
        return context_.refuse(client, "A party screen has no players of its own.");
    }
    if (client.room != nullptr) client.room->note_activity(client, local, now_);
    const auto dispatch = [&]<typename Body>(const Body& body) {
        if constexpr (std::is_same_v<Body, request::ListRooms>) {
            context_.send(client,
                          rooms_.may_browse(client) ? rooms_.listing() : notice::RoomList{});
        } else if constexpr (std::is_same_v<Body, request::ListScores>) {
            const Store* store = rooms_.may_browse(client) ? context_.store : nullptr;
            context_.send(client, store != nullptr ? notice::ScoreList{store->high_scores()}
                                                   : notice::ScoreList{});
        } else if constexpr (std::is_same_v<Body, request::Join>) {
            join(client, body);
        } else if constexpr (std::is_same_v<Body, request::Leave>) {
            rooms_.leave(client, now_);
        } else if constexpr (std::is_same_v<Body, request::NewInvitation>) {
            rooms_.renew_invitation(client, now_);
        } else if constexpr (std::is_same_v<Body, request::Rename>) {
            rename(client, body);
        } else if constexpr (!std::is_same_v<Body, request::Hello>) {
            if (client.room != nullptr) client.room->handle(client, body, now_);
        }
    };
    std::visit(dispatch, request);
}

void GameServer::join(Client& client, const request::Join& request) {
    rooms_.leave(client, now_);
    if (!admission_.reclaim_seat(client, request, now_)) {
        if (const auto refusal = rooms_.join(client, request, now_)) {
            return context_.send(client, *refusal);
        }
    }
    context_.log(fmt::format(R"("{}" joined room "{}")", client.name(), client.room->name()), now_);
    if (!std::exchange(client.has_seen_welcome, true) && !options_.welcome.empty()) {
        context_.send(client, notice::Chat{{}, options_.welcome});
    }
    if (client.room->roster().owner() == client.id() && !options_.owner_notice.empty()) {
        context_.send(client, notice::Chat{{}, options_.owner_notice});
    }
}

/// Everyone is told of a new name, so it is limited as chat is.
void GameServer::rename(Client& client, const request::Rename& request) {
    const auto& [name, local] = request;
    const Player& player = client.players.at(local);
    if (name == player.chosen_name) return;
    if (name.empty()) return context_.refuse(client, "A name cannot be empty.");
    if (client.room != nullptr && client.room->phase() == RoomPhase::Playing) {
        return context_.refuse(client, "You can change your name once the match is over.");
    }
    if (context_.store != nullptr && context_.store->is_muted(client.key)) {
        return context_.refuse(client, "The host has muted you, so you cannot change your name.");
    }
    if (!client.allowances[local].chats.take(now_))
        return context_.refuse(client, "You are asking too fast. Wait a moment.");
    context_.log(fmt::format(R"("{}" is now "{}")", player.name, name), now_);
    context_.registry.rename(client, local, name);
    if (client.room != nullptr) client.room->on_renamed(client, local);
}

void GameServer::announce(std::string_view text) {
    const Bytes chat = write_notice(notice::Chat{{}, tidy_text(text, max_chat_characters)});
    for (const auto& entry : clients()) context_.send(entry.second, chat);
}

bool GameServer::kick(PlayerId id, std::string_view reason) {
    Client* client = context_.registry.find(id);
    status_payload_.clear();
    if (client != nullptr) admission_.kick(*client, reason, now_);
    return client != nullptr;
}

void GameServer::drain() {
    if (std::exchange(context_.is_draining, true)) return;
    announce("The server will stop when the matches that are on have ended.");
}

void GameServer::shut_down() {
    transport_->shut_down();
    rooms_.clear();
    context_.registry = {};
}

ServerStatus GameServer::status() const {
    ServerStatus status{options_.name, std::string(program_version),
                        context_.registry.connected_count(), 0, !options_.password.empty()};
    const auto is_connected = [](const Roster::Entry& e) {
        return e.client->connection.has_value();
    };
    for (const auto& room : rooms_.all()) {
        if (room->is_private()) {
            status.players -= static_cast<int>(std::ranges::count_if(room->roster(), is_connected));
        } else {
            ++status.rooms;
        }
    }
    return status;
}

ByteView GameServer::status_payload() {
    if (status_payload_.empty()) status_payload_ = write_status(status());
    return status_payload_;
}

}  // namespace pacman::server
