#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/rooms/password_gate.hpp"
#include "server/rooms/room_list.hpp"
#include "server/rooms/services.hpp"

namespace pacman::server {

/// Of the reason that a host gives for a kick or a ban, which must fit in a sentence.
inline constexpr std::size_t max_reason_characters = max_chat_characters / 2;

/// The whole server but for its socket, clock and disk: datagrams and the time in, datagrams out.
/// It lets people in and passes what they send to their rooms. One thread must own it.
class GameServer final : private ServerListener {
public:
    /// Throws UserError for an unknown mode or a maze that does not suit it.
    GameServer(GameOptions options, const KeyPair& identity, Entropy& entropy, DatagramSink& sink,
               Storage storage = {});

    void receive(ByteView datagram, const Path& from, Time now);
    void update(Time now);
    /// Nothing while the server is empty: it can sleep until a datagram comes.
    [[nodiscard]] std::optional<Time> next_update() const;

    /// Says a line in every room, in the server's own voice.
    void announce(std::string_view text);
    /// False if there is no such player.
    bool kick(PlayerId id, std::string_view reason);
    /// Turns out everyone whom the archive now bans, and says how many.
    int enforce_bans();
    /// Matches that are on go to their end; nobody joins and no other begins.
    void drain();
    /// An overloaded server opens no new rooms.
    void set_overloaded(bool overloaded) { rooms_.set_overloaded(overloaded); }
    /// Tells every client, and hands the scores of unfinished matches to the archive.
    void shut_down();

    /// Includes those who have dropped and may yet return.
    [[nodiscard]] const std::map<PlayerId, Player>& players() const { return players_; }
    [[nodiscard]] const std::vector<std::unique_ptr<Room>>& rooms() const { return rooms_.all(); }
    [[nodiscard]] std::vector<const Room*> fullest_rooms() const { return rooms_.fullest(); }
    /// Where they are now, which changes with their network, or where they were when they dropped.
    [[nodiscard]] Address address_of(const Player& player) const;
    [[nodiscard]] bool is_draining() const { return services_.draining; }
    [[nodiscard]] ServerStatus status() const;
    [[nodiscard]] const TickCounters& counters() const { return services_.counters; }
    [[nodiscard]] const ServerTransport& transport() const { return transport_; }

private:
    /// A connection that has not been let in yet.
    struct Arrival {
        Time since;
        std::optional<request::Hello> hello;
    };

    void on_connected(ConnectionId id) override;
    void on_message(ConnectionId id, Channel channel, ByteView payload) override;
    void on_closed(ConnectionId id, CloseReason reason) override;
    ByteView status_payload() override;

    /// False while they must wait: for a turn to try a password, or to see if a namesake lives.
    bool answer_hello(ConnectionId id, const Arrival& arrival);
    /// Those with the same key and name: other clients of one person, which may have been killed.
    [[nodiscard]] std::vector<Player*> namesakes(const PublicKey& key, const std::string& name);
    [[nodiscard]] bool is_gone(const Player& player) const;
    /// True if they now have the place that an earlier client of theirs left in that room.
    bool reclaim_place(Player& player, const request::Join& request);
    Player& add_player(const request::Hello& hello, const PublicKey& key);
    void welcome(Player& player, ConnectionId id, bool resumed);
    void turn_away(ConnectionId id, RefusalCode code, const std::string& text);
    void handle(Player& player, const Request& request);
    void join(Player& player, const request::Join& request);
    void expel(Player& player, RefusalCode code, const std::string& text);
    void forget(Player& player);
    void keep_house();
    void answer_arrivals();
    void forget_the_dropped();
    void log(const std::string& line);

    GameOptions options_;
    ServerTransport transport_;
    Services services_;
    PasswordGate gate_;
    std::map<ConnectionId, Arrival> arrivals_;
    std::map<PlayerId, Player> players_;
    std::map<Token, Player*> by_token_;
    std::multimap<std::pair<PublicKey, std::string>, Player*> by_identity_;
    std::unordered_map<ConnectionId, Player*> by_connection_;
    RoomList rooms_;
    std::uint32_t players_so_far_ = 0;
    ServerStatus cached_status_;
    Bytes status_bytes_;
    TokenBucket log_lines_;
    int lines_not_logged_ = 0;
    Time now_;
    Time next_housekeeping_;
};

}  // namespace pacman::server
