// Three clients say anything at all to the real rooms. There is no handshake or encryption between
// them, which server_transport_fuzzer covers.

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "protocol/messages/match_game.hpp"
#include "protocol/messages/maze_upload.hpp"
#include "server/rooms/game_server.hpp"
#include "tests/fuzz/messages.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/sample_messages.hpp"

namespace pacman::test {
namespace {

constexpr int max_moves = 12;
/// Few enough for three clients to reach.
constexpr int most_players = 7;

/// A small maze, since sending and walking a large one would take most of each run. A room's owner
/// can still choose any other.
server::GameOptions any_options(Script& script) {
    static const MazePtr maze = draw_maze({"#######",  //
                                           "#P...o#",  //
                                           "#.###.#",  //
                                           "#.GGGG#",  //
                                           "#######"});
    Rules rules = any_rules(script);
    if (find_mode(rules.mode)->why_unsuitable(*maze)) rules.mode = "classic";
    return {.seed = 1, .rules = rules, .mazes = {maze}, .max_rooms = 2};
}

/// Connections whose messages go straight to the listener, and whose notices must all be readable.
struct DirectConnections final : ServerConnections {
    struct Peer {
        PublicKey key;
        Time last_heard;
        std::optional<Token> token;
        Epoch epoch{};
        bool is_open = true;
        int weight = 1;
    };

    void receive(ByteView /*datagram*/, const Path& /*from*/, Time /*now*/) override {}
    void update(Time /*now*/) override {}
    [[nodiscard]] std::optional<Time> next_update() const override { return std::nullopt; }
    bool send_unreliable(ConnectionId /*id*/, ByteView payload) override {
        expect(payload.size() <= max_unreliable_bytes);
        return true;
    }
    bool send_reliable(ConnectionId id, ByteView payload) override {
        const std::optional<Notice> notice = read_notice(payload);
        expect(notice.has_value() && peers.at(id).is_open);
        if (const auto* welcome = std::get_if<notice::Welcome>(&*notice)) {
            peers.at(id).token = welcome->token;
        }
        if (const auto* start = std::get_if<notice::MatchStart>(&*notice)) {
            peers.at(id).epoch = start->epoch;
            // Throws unless a client can play what the server took.
            if (score_kind(start->maze_table) == ScoreKind::CustomMaze)
                static_cast<void>(game_of(*start));
        }
        return true;
    }
    std::optional<CloseReason> set_weight(ConnectionId id, int weight) override {
        int others = 0;
        for (const auto& [other, peer] : peers) {
            if (other != id && peer.is_open) others += peer.weight;
        }
        if (weight > peers.at(id).weight && others + weight > most_players) {
            return CloseReason::ServerFull;
        }
        peers.at(id).weight = weight;
        return std::nullopt;
    }
    void close(ConnectionId id, CloseReason /*reason*/) override { peers.at(id).is_open = false; }
    void shut_down() override {}
    [[nodiscard]] Duration round_trip(ConnectionId /*id*/) const override { return {}; }
    [[nodiscard]] Time last_heard(ConnectionId id) const override {
        return peers.at(id).last_heard;
    }
    [[nodiscard]] std::size_t backlog(ConnectionId /*id*/) const override { return 0; }
    [[nodiscard]] std::optional<PeerInfo> peer(ConnectionId id) const override {
        return PeerInfo{.key = peers.at(id).key};
    }
    [[nodiscard]] std::size_t connection_count() const override { return peers.size(); }
    [[nodiscard]] const TransportCounters& counters() const override { return traffic; }

    std::map<ConnectionId, Peer> peers;
    TransportCounters traffic;
};

LocalIndex any_local(Script& script) {
    return script.up_to(max_local_players - 1);
}

request::AddPlayer any_other_player(Script& script) {
    return {any_local(script), "Ann", static_cast<Role>(script.up_to(2)), script.ConsumeBool()};
}

/// Into a room that is open, or a new one.
request::Join any_join(Script& script, const server::GameServer& server) {
    request::Join join{.ready = script.ConsumeBool()};
    if (!server.rooms().empty() && script.ConsumeBool()) {
        join.secret = server.rooms().front()->invitation().secret;
    }
    join.make_private = join.party_screen = script.up_to(3) == 3;
    for (std::size_t left = any_local(script); left > 0; --left) {
        join.others.push_back(any_other_player(script));
        join.others.back().local = left;
    }
    return join;
}

Request any_request(Script& script, const server::GameServer& server) {
    static const std::vector<Request> samples = sample_requests();
    // Not "random", whose first use makes sixteen mazes.
    constexpr std::array mazes{"Test", "Test", "uploaded", "daily"};
    switch (script.up_to(11)) {
        case 0: return request::TakeSeat{pick(script, all_seats), any_local(script)};
        case 1: return request::Say{script.ConsumeRandomLengthString(64), any_local(script)};
        case 2: return request::Configure{{any_rules(script), {pick(script, mazes)}}};
        case 3:
            return request::Join{script.ConsumeRandomLengthString(2),
                                 static_cast<Role>(script.up_to(2)), script.ConsumeBool()};
        case 4: return any_join(script, server);
        case 5: return any_other_player(script);
        case 6: return request::RemovePlayer{any_local(script)};
        case 7: return request::Remove{PlayerId{static_cast<std::uint32_t>(script.up_to(8))}};
        default: return pick(script, samples);
    }
}

void check_rooms(const server::GameServer& server) {
    for (const auto& room : server.rooms()) {
        const server::Roster& roster = room->roster();
        expect(!roster.clients().empty() || room->is_private());
        expect(roster.party_screen() == nullptr || room->is_private());
        std::size_t players = 0;
        bool has_owner = roster.clients().empty();
        for (const server::Client* client : roster.clients()) {
            if (client != roster.party_screen()) players += client->players.size();
            has_owner = has_owner || client->id() == roster.owner();
        }
        expect(players == roster.size());
        // Nobody inherits a room until they are connected.
        expect(has_owner ||
               std::ranges::none_of(roster, &Member::connected, &server::Roster::Entry::member));
        std::set<SeatId> seats;
        std::set<std::string_view> names;
        for (const server::Roster::Entry& entry : roster) {
            const server::Client* client = entry.client;
            const Member& member = entry.member;
            expect(client == &server.clients().at(member.client) && client->room == room.get());
            expect(client->players.at(member.local).id == member.id);
            expect(!member.name.empty() && names.insert(member.name).second);
            expect(!member.seat || seats.insert(*member.seat).second);
        }
    }
}

void check_counts(const server::GameServer& server, const DirectConnections& connections) {
    int connected = 0;
    for (const auto& [id, client] : server.clients()) {
        const auto players = static_cast<int>(client.players.size());
        expect(players == 1 || (client.room != nullptr && !client.is_party_screen));
        if (!client.connection) continue;
        expect(connections.peers.at(*client.connection).weight == players);
        if (!client.is_party_screen) connected += players;
    }
    expect(connected == server.connected_count());
}

class Conversation {
public:
    explicit Conversation(Script& script)
        : script_(script),
          server_(
              any_options(script), KeyPair{},
              [this](ServerListener& listener) {
                  auto connections = std::make_unique<DirectConnections>();
                  listener_ = &listener;
                  connections_ = connections.get();
                  return connections;
              },
              entropy_) {
        server_.update(now_);
    }

    void make_move() {
        const auto who = static_cast<std::uint8_t>(script_.up_to(clients_.size() - 1));
        const std::optional<ConnectionId> id = clients_.at(who);
        const std::size_t what = id && connections_->peers.at(*id).is_open ? script_.up_to(15) : 0;
        if (what == 0) {
            connect(who);
        } else if (what == 7) {
            upload(*id);
        } else if (what < 7) {
            send(*id, Channel::Reliable,
                 damage(script_, write_request(any_request(script_, server_))));
        } else if (what < 12) {
            send(*id, Channel::Unreliable, damage(script_, write_input_packet(any_packet(*id))));
            // Ticks are most of this fuzzer's time, so it is seldom that many pass.
            if (script_.up_to(255) == 1) play_on(*id);
        } else if (what < 14) {
            now_ += what == 12 ? script_.pause() : std::chrono::seconds{script_.up_to(70)};
        } else {
            connections_->peers.at(*id).is_open = false;
            listener_->on_closed(*id, what == 14 ? CloseReason::TimedOut : CloseReason::Closed);
        }
        server_.update(now_ += to_duration(Ticks{1}));
        check_rooms(server_);
        check_counts(server_, *connections_);
    }

private:
    void connect(std::uint8_t who) {
        const std::optional<ConnectionId> before = clients_.at(who);
        const ConnectionId id{static_cast<std::uint32_t>(connections_->peers.size() + 1)};
        clients_.at(who) = id;
        connections_->peers[id].key = {{who}};
        listener_->on_connected(id);
        request::Hello hello{"Ann"};
        if (before && script_.ConsumeBool()) hello.token = connections_->peers.at(*before).token;
        send(id, Channel::Reliable, write_request(hello));
        if (!connections_->peers.at(id).is_open) return;
        send(id, Channel::Reliable, write_request(any_join(script_, server_)));
    }

    /// In two pieces, either of which may be damaged, and then often starts a match.
    void upload(ConnectionId id) {
        Layout layout = any_layout(script_);
        layout.name = script_.ConsumeRandomLengthString(48);
        request::UploadMaze first = maze_upload_pieces(layout).front();
        const std::size_t cut = 1 + script_.up_to(first.bytes.size() - 2);
        const request::UploadMaze second{
            cut, first.total,
            Bytes(first.bytes.begin() + static_cast<std::ptrdiff_t>(cut), first.bytes.end())};
        first.bytes.resize(cut);
        for (const request::UploadMaze& piece : {first, second})
            send(id, Channel::Reliable, damage(script_, write_request(piece)));
        server_.update(now_ += server::MazeUploads::interval);
        if (script_.ConsumeBool()) return;
        // One of these begins a match in it, whether or not one is on.
        send(id, Channel::Reliable, write_request(request::SetReady{true}));
        send(id, Channel::Reliable, write_request(request::Restart{}));
    }

    /// For long enough to get past READY! and to score.
    void play_on(ConnectionId id) {
        for (std::size_t left = script_.up_to(255); left > 0; --left) {
            server_.update(now_ += to_duration(Ticks{1}));
            if (left % ticks_per_second != 0 || !connections_->peers.at(id).is_open) continue;
            send(id, Channel::Unreliable, write_input_packet(any_packet(id)));
        }
    }

    void send(ConnectionId id, Channel channel, const Bytes& payload) {
        connections_->peers.at(id).last_heard = now_;
        listener_->on_message(id, channel, payload);
    }

    InputPacket any_packet(ConnectionId id) {
        const server::Match* match =
            server_.rooms().empty() ? nullptr : server_.rooms()[0]->match();
        const Tick now = match != nullptr ? match->world().tick : Tick{};
        InputPacket packet;
        packet.epoch = connections_->peers.at(id).epoch;
        packet.tick = shorten(now + Ticks{script_.ConsumeIntegral<std::int8_t>()});
        packet.number = PacketNumber{script_.ConsumeIntegral<std::uint8_t>()};
        packet.confirmed = shorten(now - Ticks{static_cast<int>(script_.up_to(7))});
        packet.baseline_age = Ticks{static_cast<int>(script_.up_to(15))};
        packet.wants_repeats = script_.ConsumeBool();
        for (std::size_t left = script_.up_to(3); left > 0; --left) {
            const Ticks age{static_cast<int>(script_.up_to(7))};
            packet.changes[any_local(script_)].push_back({age, any_input(script_)});
        }
        return packet;
    }

    Script& script_;
    SeededEntropy entropy_{1};
    ServerListener* listener_ = nullptr;
    DirectConnections* connections_ = nullptr;
    Time now_{std::chrono::hours{1}};
    std::array<std::optional<ConnectionId>, 3> clients_;
    server::GameServer server_;
};

}  // namespace
}  // namespace pacman::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    pacman::test::Script script(data, size);
    pacman::test::Conversation conversation{script};
    for (int move = 0; move < pacman::test::max_moves && script.remaining_bytes() > 0; ++move) {
        conversation.make_move();
    }
    return 0;
}
