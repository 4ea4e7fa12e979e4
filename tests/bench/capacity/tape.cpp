#include "tests/bench/capacity/tape.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <stdexcept>

#include "protocol/transport/server_transport.hpp"
#include "tests/support/simulation.hpp"

namespace pacman::bench {
namespace {

using namespace std::chrono_literals;

constexpr Duration recording_step = 500us;
constexpr Duration longest_wait_for_match = 30s;

/// Stands between the server's transport and its rooms, and copies the input packets.
class Recorder final : private ServerListener, private DatagramSink {
public:
    Recorder(const Rules& rules, int people, std::uint32_t seed)
        : entropy_(seed),
          server_(
              {.seed = seed, .rules = rules}, KeyPair{},
              [this](ServerListener& rooms) { return make_transport(rooms); }, entropy_) {
        for (int place = 0; place < people; ++place) {
            const Address address = ipv4_address({192, 0, 2, static_cast<std::uint8_t>(place)});
            players_.emplace_back(sim::as(role_at(place), each_way(100ms, 10ms)), address, entropy_,
                                  now_);
        }
    }

    Tape record(Duration length) {
        for (const Time limit = now_ + longest_wait_for_match; server_.counters().matches == 0;) {
            if (now_ > limit) throw std::runtime_error("the taped match did not begin");
            step();
        }
        began_ = now_;
        const TransportCounters before = server_.transport().counters();
        while (now_ - began_ < length) step();
        if (server_.counters().matches > 1 || server_.rooms().at(0)->match()->is_over())
            throw std::runtime_error("the taped match ended too soon");
        const TransportCounters& after = server_.transport().counters();
        tape_.datagrams_up = after.datagrams_in - before.datagrams_in;
        tape_.datagrams_down = after.datagrams_out - before.datagrams_out;
        return tape_;
    }

private:
    std::unique_ptr<ServerConnections> make_transport(ServerListener& rooms) {
        rooms_ = &rooms;
        return std::make_unique<ServerTransport>(generate_key_pair(entropy_), TransportLimits{},
                                                 entropy_, static_cast<DatagramSink&>(*this),
                                                 static_cast<ServerListener&>(*this));
    }

    void step() {
        now_ += recording_step;
        for (sim::Player& player : players_) {
            if (player.next_frame <= now_) {
                player.next_frame += player.frame_length;
                player.bot.frame(now_);
            } else if (player.next_delivery() <= now_) {
                player.connection().poll(now_);
            }
            while (const std::optional<DelayedDatagram> datagram = player.wires.up.receive(now_))
                server_.receive(datagram->bytes, datagram->path, now_);
        }
        server_.update(now_);
    }

    sim::Player& player_at(const Address& address) { return players_.at(address.ip.back()); }

    void send(ByteView datagram, const Path& path) override {
        player_at(path.remote).wires.down.send(datagram, path, now_);
    }

    void on_message(ConnectionId id, Channel channel, ByteView payload) override {
        if (channel == Channel::Unreliable) {
            const sim::Player& sender = player_at(server_.transport().peer(id).value().address);
            tape_.tracks[sender.lobby().me()->seat.value()].push_back(
                {now_ - began_, read_input_packet(payload).value()});
        }
        rooms_->on_message(id, channel, payload);
    }

    void on_connected(ConnectionId id) override { rooms_->on_connected(id); }
    void on_closed(ConnectionId id, CloseReason reason) override { rooms_->on_closed(id, reason); }
    ByteView status_payload() override { return rooms_->status_payload(); }

    Time now_{1h};
    Time began_;
    SeededEntropy entropy_;
    ServerListener* rooms_ = nullptr;
    server::GameServer server_;
    std::deque<sim::Player> players_;
    Tape tape_;
};

}  // namespace

Tape record_tape(const Rules& rules, int people, Duration length, std::uint32_t seed) {
    return Recorder{rules, people, seed}.record(length);
}

}  // namespace pacman::bench
