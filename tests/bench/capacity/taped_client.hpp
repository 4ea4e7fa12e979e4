#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "protocol/messages/notice.hpp"
#include "protocol/transport/client_transport.hpp"
#include "tests/bench/capacity/tape.hpp"

namespace pacman::bench {

/// A real connection that joins a room and sends what its seat sent on a tape. It reads notices,
/// and only decrypts the rest.
class TapedClient final : private ClientListener, private DatagramSink {
public:
    struct Setup {
        Path path;  ///< To the server, from an address of its own.
        std::string room;
        int place = 0;
        int people = 0;
        const Tape* tape = nullptr;
    };

    TapedClient(Setup setup, DatagramSink& socket, Time now);

    void receive(ByteView datagram, Time now);
    /// For the transport's timers, a few times a second.
    void update(Time now) { transport_.update(now); }
    /// It says that it is ready as soon as the room has all its people.
    void ask_to_play();
    /// Sends the taped packets that are due.
    void play(Time now);
    void leave() { transport_.close(); }

    /// When play() is next due; nothing before the match and after the tape.
    [[nodiscard]] std::optional<Time> next_packet() const;
    [[nodiscard]] bool is_in_room() const { return seat_.has_value(); }
    [[nodiscard]] bool was_refused() const { return was_refused_; }
    /// The server has closed the connection, or the match or the tape has ended.
    [[nodiscard]] bool has_failed() const;

private:
    void send(ByteView datagram, const Path& /*path*/) override {
        socket_.send(datagram, setup_.path);
    }
    void on_message(Channel channel, ByteView payload) override;
    void on_room_state(const notice::RoomState& state);
    void ask(const Request& request) { transport_.send_reliable(write_request(request)); }
    void get_ready_if_due();

    Setup setup_;
    DatagramSink& socket_;
    Time now_;
    const std::vector<TapedPacket>* track_ = nullptr;  ///< Null before the match.
    std::size_t next_ = 0;
    Time match_began_;
    Epoch epoch_{};
    PlayerId id_{};
    std::optional<SeatId> seat_;
    bool has_said_hello_ = false;
    bool wants_to_play_ = false;
    bool is_room_full_ = false;
    bool is_ready_ = false;
    bool was_refused_ = false;
    bool is_match_over_ = false;
    ClientTransport transport_;
};

}  // namespace pacman::bench
