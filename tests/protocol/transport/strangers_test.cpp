#include "protocol/transport/status.hpp"
#include "tests/protocol/transport/network.hpp"

namespace pacman::test {
namespace {

std::size_t bytes_to(const Address& address, const std::vector<Outbox::Sent>& sent) {
    std::size_t total = 0;
    for (const auto& [bytes, path] : sent) total += path.remote == address ? bytes.size() : 0;
    return total;
}

Bytes answer_challenge(RawClient& client, const std::vector<Outbox::Sent>& sent) {
    transport::BodyBuffer buffer;
    const auto challenge = client.cipher->open(sent.at(0).bytes, buffer).value();
    REQUIRE(challenge.type == PacketType::PathChallenge);
    return client.cipher->seal(PacketType::PathResponse, challenge.body).copy();
}

Bytes input_from(RawClient& client) {
    return client.cipher->seal(PacketType::Unreliable, pattern(24)).copy();
}

TEST_CASE("A status query gets the payload and the version, and leaves no state") {
    Network net;
    const auto answer = read_status_answer(net.inject(make_status_query(42), home).at(0).bytes);
    REQUIRE(answer);
    CHECK(answer->nonce == 42);
    CHECK(answer->payload == net.status);
    CHECK(answer->version == protocol_version);
    CHECK_FALSE(net.server.next_update());
    CHECK_FALSE(read_status_answer(make_status_query(42)));
}

TEST_CASE("For every type and size of packet, an unproven address gets no more than it sent") {
    Network net{{}, {.connections_per_address = 0, .packets_per_connection_per_second = 0}};
    RawClient client = net.connect_by_hand();
    int answered = 0;
    const auto probe = [&](const Bytes& packet) {
        const std::size_t got = bytes_to(elsewhere, net.inject(packet, elsewhere));
        if (got > packet.size()) FAIL("kind " << int{packet[0]} << ", size " << packet.size());
        if (got > 0) ++answered;
    };
    for (int code = 0; code < 256; ++code) {
        const auto type = static_cast<PacketType>(code);
        if (type == PacketType::Close) continue;
        for (const std::size_t size : {0, 1, 3, 4, 12, 16, 17, 68, 113, 385, 496, 497, 1177}) {
            Bytes packet = transport::start_clear(type, 1).put(Bytes(size)).copy();
            probe(packet);
            --packet[version_offset];
            probe(packet);
            probe(client.cipher->seal(type, Bytes(size)).copy());
        }
    }
    // The real handshake's packets, copied by someone on the path.
    RawClient other = net.raw_client();
    const Bytes initiation = other.initiation(net.inject(other.request_cookie(), home).at(0).bytes);
    const Bytes response = net.inject(initiation, home).at(0).bytes;
    CHECK(response.size() <= initiation.size());
    probe(initiation);
    probe(other.finish(response));
    REQUIRE(net.server.peer(client.id));
    probe(client.cipher->seal(PacketType::Close, Bytes(4)).copy());
    CHECK(answered > 1000);
    CHECK(net.server.counters().migrations == 0);
}

TEST_CASE("Each socket has its own allowance of queries, and each address of handshakes") {
    Network net{{}, {.handshakes_per_address_per_second = 2, .queries_per_address_per_second = 10}};
    std::size_t answers = 0;
    for (int i = 0; i < 100; ++i) answers += net.inject(make_status_query(1), home).size();
    CHECK(answers == 20);
    for (int i = 0; i < 10; ++i) {
        RawClient client = net.raw_client();
        net.inject(client.initiation(net.inject(client.request_cookie(), elsewhere).at(0).bytes),
                   elsewhere);
    }
    CHECK(net.server.counters().handshakes == 4);
    CHECK(net.server.counters().rate_limited == 86);
}

TEST_CASE("Unfinished handshakes are bounded and expire, and a new player still gets in") {
    Network net{each_way(100ms), {.pending_handshakes = 8}};
    for (int i = 0; i < 20; ++i) {
        RawClient client = net.raw_client();
        net.begin_by_hand(client, elsewhere);
    }
    CHECK(net.server.pending_handshakes() == 8);
    CHECK_FALSE(net.server.next_update());
    net.join();
    net.run(15s);
    CHECK(net.server.pending_handshakes() == 0);
}

TEST_CASE("A connection's packets are limited, and forgeries in its name do not count") {
    // A host behind a proxy lifts the limits for each address, and keeps this one.
    const int per_address = GENERATE(32, 0);
    Network net{{},
                {.connections_per_address = per_address, .packets_per_connection_per_second = 10}};
    RawClient client = net.connect_by_hand();
    for (int i = 0; i < 100; ++i) {
        Bytes forged = input_from(client);
        forged.back() ^= 1U;
        net.inject(forged, home);
    }
    for (int i = 0; i < 100; ++i) net.inject(input_from(client), home);
    CHECK(net.inbox.unreliable.size() == 20);
}

TEST_CASE("A packet with any bit changed, cut short or sent again is not delivered") {
    Network net;
    RawClient client = net.connect_by_hand();
    const Bytes packet = input_from(client);
    for (std::size_t bit = 0; bit < 8 * packet.size(); ++bit) {
        Bytes forged = packet;
        forged[bit / 8] ^= static_cast<std::uint8_t>(1U << (bit % 8));
        net.inject(forged, home);
        net.inject(ByteView{packet}.first(bit / 8), home);
    }
    CHECK(net.inbox.unreliable.empty());
    net.inject(packet, home);
    net.inject(packet, home);
    CHECK(net.inbox.unreliable.size() == 1);
}

TEST_CASE("A player whose address changes plays on, even when idle") {
    const bool playing = GENERATE(true, false);
    Network net;
    Player& player = net.join();
    player.address = elsewhere;
    if (playing) player.client->send_unreliable(pattern(24));
    net.server.send_reliable(net.ids[0], pattern(5000));
    net.run(playing ? 150ms : 1500ms);
    CHECK(net.server.peer(net.ids[0])->address == elsewhere);
    net.run(600ms);
    CHECK(player.inbox.reliable == std::vector<Bytes>{pattern(5000)});
}

TEST_CASE("Only an answer to the challenge, from the new address, moves a connection") {
    Network net;
    RawClient client = net.connect_by_hand();
    const auto address = [&] { return net.server.peer(client.id)->address; };

    const Bytes first = input_from(client);
    net.inject(first, home);
    CHECK(net.inject(first, elsewhere).empty());

    const auto challenge = net.inject(input_from(client), elsewhere);
    CHECK(net.inbox.unreliable.size() == 2);
    net.server.send_unreliable(client.id, Bytes{1});
    CHECK(net.outbox.take().at(0).path.remote == home);
    net.inject(client.cipher->seal(PacketType::PathResponse, pattern(8)).copy(), elsewhere);
    net.inject(answer_challenge(client, challenge), on_port(elsewhere, 1));
    CHECK(address() == home);

    const Bytes straggler = input_from(client);
    const Bytes answer = answer_challenge(client, net.inject(input_from(client), elsewhere));
    const Bytes spare = answer_challenge(client, net.inject(input_from(client), elsewhere));
    net.inject(answer, elsewhere);
    CHECK(address() == elsewhere);
    CHECK(net.inject(straggler, home).empty());

    net.inject(answer_challenge(client, net.inject(input_from(client), home)), home);
    net.inject(answer, elsewhere);
    net.inject(spare, elsewhere);
    CHECK(address() == home);
}

TEST_CASE("Moving does not get around an address's limit") {
    Network net{{}, {.connections_per_address = 1}};
    RawClient client = net.connect_by_hand();
    net.connect_by_hand(elsewhere);
    const auto move_to = [&](const Address& to) {
        net.inject(answer_challenge(client, net.inject(input_from(client), to)), to);
        return net.server.peer(client.id)->address == to;
    };
    CHECK_FALSE(move_to(on_port(elsewhere, 1)));
    CHECK(move_to(on_port(home, 1)));
    CHECK(move_to(server_at));
    net.connect_by_hand(home);
}

TEST_CASE("The server answers from the address that it was reached on") {
    Network net;
    net.server.receive(make_status_query(1), {home, server_at}, net.now);
    CHECK(net.outbox.take().at(0).path == Path{home, server_at});
}

}  // namespace
}  // namespace pacman::test
