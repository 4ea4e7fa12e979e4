#pragma once

// The real transport's two ends, with fixed keys and a clock that stands still, so that each sends
// the same bytes every time.

#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "protocol/transport/client_transport.hpp"
#include "protocol/transport/server_transport.hpp"
#include "tests/released/samples.hpp"
#include "tests/support/raw_peers.hpp"

namespace pacman::test::released {

inline constexpr Time noon{std::chrono::hours{12}};
inline constexpr Address server_address = ipv4_address({203, 0, 113, 1}, 7256);
inline constexpr Address client_address = ipv4_address({198, 51, 100, 1}, 5000);

inline const Bytes status_sample{'s', 't', 'a', 't', 'u', 's'};
inline const Bytes request_sample{'r', 'e', 'q', 'u', 'e', 's', 't'};
inline const Bytes notice_sample{'n', 'o', 't', 'i', 'c', 'e'};
inline const Bytes input_sample{'i', 'n', 'p', 'u', 't'};
inline const Bytes snapshot_sample{'s', 'n', 'a', 'p', 's', 'h', 'o', 't'};

/// Every draw counts up from the same byte, so it does not matter in which order they are made.
class CountingEntropy final : public Entropy {
public:
    explicit CountingEntropy(std::uint8_t first) : first_(first) {}
    void fill(std::span<std::uint8_t> out) override { std::iota(out.begin(), out.end(), first_); }

private:
    std::uint8_t first_;
};

using Heard = std::vector<std::pair<Channel, Bytes>>;

struct FixedServer final : ServerListener {
    /// Gives the answers.
    std::vector<Outbox::Sent> receive(ByteView packet, const Address& from = client_address) {
        transport.receive(packet, {from}, noon);
        return outbox.take();
    }

    void on_connected(ConnectionId connected) override { id = connected; }
    void on_message(ConnectionId /*id*/, Channel channel, ByteView payload) override {
        heard.emplace_back(channel, Bytes(payload.begin(), payload.end()));
    }
    void on_closed(ConnectionId /*id*/, CloseReason reason) override { closed = reason; }
    ByteView status_payload() override { return status_sample; }

    CountingEntropy entropy{0x80};
    Outbox outbox;
    ServerTransport transport{server_key(), {}, entropy, outbox, *this};
    ConnectionId id{};
    Heard heard;
    std::optional<CloseReason> closed;
};

struct FixedClient final : ClientListener {
    explicit FixedClient(std::uint16_t version)
        : transport({.addresses = {server_address},
                     .identity = player_key(),
                     .trusted_key = server_key().public_key,
                     .version = version},
                    entropy, outbox, *this, noon) {}

    /// Gives the answers.
    std::vector<Outbox::Sent> receive(ByteView packet) {
        transport.receive(packet, server_address, noon);
        return outbox.take();
    }

    void on_message(Channel channel, ByteView payload) override {
        heard.emplace_back(channel, Bytes(payload.begin(), payload.end()));
    }

    CountingEntropy entropy{0x40};
    Outbox outbox;
    ClientTransport transport;
    Heard heard;
};

/// The first packet of each kind that each end sends, one a line: "up Knock 03504d...".
[[nodiscard]] std::string record_conversation();

}  // namespace pacman::test::released
