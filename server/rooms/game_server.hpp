#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "protocol/transport/datagram.hpp"
#include "server/rooms/admission.hpp"

namespace pacman::server {

/// The whole server but for its socket, clock and disk: datagrams and the time in, datagrams out.
/// It passes each message to Admission or to the sender's room. One thread must own it.
class GameServer final : private ServerListener {
public:
    using MakeTransport = std::function<std::unique_ptr<ServerConnections>(ServerListener&)>;

    /// Both throw UserError for an unknown mode or a maze that does not suit it.
    GameServer(const GameOptions& options, const KeyPair& identity, Entropy& entropy,
               DatagramSink& sink, Persistence persistence = {});
    GameServer(GameOptions options, const KeyPair& identity, const MakeTransport& make_transport,
               Entropy& entropy, Persistence persistence = {});

    void receive(ByteView datagram, const Path& from, Time now);
    void update(Time now);
    /// Nothing while the server is empty: it can sleep until a datagram comes.
    [[nodiscard]] std::optional<Time> next_update() const;

    /// Sends everyone a line of chat from the server.
    void announce(std::string_view text);
    /// With everyone else at their client. False if there is no such player.
    bool kick(PlayerId id, std::string_view reason);
    void enforce_bans() {
        admission_.enforce_bans(now_);
        status_payload_.clear();
    }
    /// Matches that are on go to their end; nobody joins and no other begins.
    void drain();
    /// An overloaded server opens no new rooms.
    void set_overloaded(bool overloaded) { rooms_.set_overloaded(overloaded); }
    /// For the players who connect from now on.
    void set_public_url(std::string url) { options_.public_url = std::move(url); }
    /// Tells every client, and hands the scores of unfinished matches to the store.
    void shut_down();

    /// Includes those that have dropped and may yet return.
    [[nodiscard]] const std::map<PlayerId, Client>& clients() const {
        return context_.registry.clients();
    }
    [[nodiscard]] std::vector<Departure> departures() const {
        return context_.registry.departures(now_);
    }
    [[nodiscard]] const std::vector<std::unique_ptr<Room>>& rooms() const { return rooms_.all(); }
    [[nodiscard]] std::vector<const Room*> fullest_rooms() const { return rooms_.fullest(); }
    [[nodiscard]] const ServerContext& context() const { return context_; }
    [[nodiscard]] const TickCounters& counters() const { return context_.counters; }
    [[nodiscard]] const ServerConnections& transport() const { return *transport_; }
    /// Leaves out private rooms and the people in them.
    [[nodiscard]] ServerStatus status() const;
    /// Of players, so not of party screens.
    [[nodiscard]] int connected_count() const { return context_.registry.connected_count(); }

private:
    void on_connected(ConnectionId id) override { admission_.on_connected(id, now_); }
    void on_message(ConnectionId id, Channel channel, ByteView payload) override;
    void on_closed(ConnectionId id, CloseReason reason) override {
        admission_.on_closed(id, reason, now_);
        status_payload_.clear();
    }
    ByteView status_payload() override;
    [[nodiscard]] bool answers_status_query(const Address& from) const override {
        return context_.is_open_to(from);
    }

    void handle(Client& client, const Request& request);
    /// A Join over the rate waits for its turn, with the requests that follow it. False if the
    /// request can be handled now.
    bool defer(Client& client, const Request& request);
    void handle_deferred();
    void rename(Client& client, const request::Rename& request);
    void join(Client& client, const request::Join& request);

    GameOptions options_;
    std::unique_ptr<ServerConnections> transport_;
    ServerContext context_;
    RoomList rooms_{context_};
    Admission admission_;
    std::map<ConnectionId, std::vector<Request>> deferred_;  ///< Each begins with a Join.
    Bytes status_payload_;  ///< Cleared whenever the counts may have changed.
    Time now_;
    Time next_admission_update_;
};

}  // namespace pacman::server
