// The checks that docs/protocol.md lists under "What the server drops", one at a time.

#include "protocol/transport/status.hpp"
#include "tests/protocol/transport/network.hpp"

namespace pacman::test {
namespace {

constexpr std::size_t nonce_offset = 5;
constexpr std::size_t version_offset = 13;

Bytes with_bit_flipped(Bytes packet, std::size_t offset) {
    packet.at(offset) ^= 2U;
    return packet;
}

Bytes resized(Bytes packet, std::size_t size) {
    packet.resize(size);
    return packet;
}

Bytes fresh_initiation(Network& net, const Address& from = home) {
    RawClient client = net.raw_client();
    return client.initiation(net.inject(client.request_cookie(), from).at(0).bytes);
}

std::size_t answers_to_ten(Network& net, const Bytes& packet) {
    std::size_t answers = 0;
    for (int i = 0; i < 10; ++i) answers += net.inject(packet, home).size();
    return answers;
}

TEST_CASE("A clear packet is answered from its type's minimum size up to 1,200 bytes") {
    Network net;
    const std::vector<std::pair<Bytes, std::size_t>> packets{
        {make_status_query(1), 512},
        {net.raw_client().request_cookie(), 32},
        {fresh_initiation(net), 128}};
    for (const auto& [packet, least] : packets) {
        CHECK(net.inject(resized(packet, least - 1), home).empty());
        CHECK(net.inject(resized(packet, least), home).size() == 1);
        CHECK(net.inject(resized(packet, 1200), home).size() == 1);
        CHECK(net.inject(resized(packet, 1201), home).empty());
    }
}

TEST_CASE("A status too long to be safe is not sent") {
    Network net;
    net.status.resize(385);
    CHECK(net.inject(make_status_query(1), home).empty());
}

TEST_CASE("An initiation needs its cookie's address, port and nonce, and this version") {
    Network net;
    const Bytes initiation = fresh_initiation(net);
    CHECK(net.inject(initiation, on_port(elsewhere, home.port)).empty());
    CHECK(net.inject(initiation, on_port(home, 1)).empty());
    CHECK(net.inject(with_bit_flipped(initiation, nonce_offset), home).empty());
    CHECK(net.inject(with_bit_flipped(initiation, version_offset + 1), home).empty());
    CHECK(net.server.pending_handshakes() == 0);
    CHECK(net.inject(initiation, home).size() == 1);
}

TEST_CASE("A cookie is good for 15 s and not for 30, whenever it was made") {
    Network net;
    net.run(GENERATE(Duration{0s}, Duration{7s}, Duration{14'999ms}));
    const Bytes initiation = fresh_initiation(net);
    net.run(15s);
    CHECK(net.inject(initiation, home).size() == 1);
    net.run(15s);
    CHECK(net.inject(initiation, home).empty());
}

TEST_CASE("A finish counts only from its handshake's address, and with its nonce") {
    Network net;
    RawClient client = net.raw_client();
    const Bytes finish = net.begin_by_hand(client);
    net.inject(finish, on_port(home, 1));
    net.inject(with_bit_flipped(finish, nonce_offset), home);
    CHECK(net.ids.empty());
    net.inject(finish, home);
    CHECK(net.ids.size() == 1);
}

TEST_CASE("Cookie requests and duplicates are limited to the query rate") {
    Network net{{}, {.queries_per_address_per_second = 2}};
    RawClient client = net.raw_client();
    const Bytes initiation =
        client.initiation(net.inject(client.request_cookie(), home).at(0).bytes);
    const Bytes finish = client.finish(net.inject(initiation, home).at(0).bytes);
    net.inject(finish, home);
    for (const Bytes& packet : {client.request_cookie(), initiation, finish}) {
        net.run(2s);
        CHECK(answers_to_ten(net, packet) == 4);
    }
}

TEST_CASE("Queries forged in a player's address do not keep the player out") {
    Network net{{}, {.queries_per_address_per_second = 2}};
    const auto forge = [&](const Address& from) {
        for (int i = 0; i < 10; ++i) net.inject(make_status_query(1), from);
        REQUIRE(net.inject(net.raw_client().request_cookie(), from).empty());
    };
    for (int port = 1; port < 10; ++port) forge(on_port(home, port));
    CHECK(net.inject(make_status_query(1), home).size() == 1);
    RawClient client = net.raw_client();
    const Bytes finish = net.begin_by_hand(client);

    forge(home);
    CHECK(net.inject(finish, home).size() == 1);
    CHECK(net.inject(finish, home).size() == 1);
    net.server.receive(client.request_cookie(), {.remote = home, .websocket = 1}, net.now);
    CHECK(net.outbox.take().size() == 1);
}

TEST_CASE("Addresses that keep shaking hands leave half of the server's rate to the rest") {
    Network net{{}, {.handshakes_per_second = 10}};
    for (std::uint8_t host = 0; host < 3; ++host) {
        const Address greedy = ipv4_address({198, 18, 0, host}, 1);
        for (int i = 0; i < 24; ++i) net.inject(fresh_initiation(net, greedy), greedy);
    }
    CHECK(net.server.counters().handshakes == 3 * 2 + 32);
    CHECK(net.inject(fresh_initiation(net), home).size() == 1);
}

TEST_CASE("An address whose finishes keep failing has to wait") {
    Network net{{}, {.handshakes_per_address_per_second = 2}};
    RawClient client = net.raw_client();
    const Bytes finish = net.begin_by_hand(client);
    CHECK(answers_to_ten(net, with_bit_flipped(finish, finish.size() - 1)) == 0);
    CHECK(net.server.counters().rejected == 4);
    CHECK(net.inject(finish, home).empty());
    net.run(500ms);
    CHECK(net.inject(finish, home).size() == 1);
}

TEST_CASE("The server begins at most 64 key exchanges at once, whoever asks") {
    Network net{{}, {.connections_per_address = 0}};
    for (int i = 0; i < 70; ++i) net.inject(fresh_initiation(net), home);
    CHECK(net.server.counters().handshakes == 64);
}

}  // namespace
}  // namespace pacman::test
