// The room that docs/protocol.md leaves for later versions, which this one must already allow.

#include "protocol/transport/status.hpp"
#include "tests/protocol/transport/network.hpp"

namespace pacman::test {
namespace {

Bytes with_later_field(Bytes packet) {
    packet.resize(packet.size() + 3, 0xee);
    return packet;
}

TEST_CASE("A client passes over a later server's kinds of packet, and its longer ones") {
    Network net;
    Player& player = net.add_player();
    const auto tell = [&](ByteView packet) { player.client->receive(packet, server_at, net.now); };
    const auto last_sent = [&] { return player.outbox.sent.back().bytes; };
    RawServer server{net.identity, generate_key_pair(net.entropy)};

    tell(RawServer::answer(Kind{0x7f}, last_sent()).put(pattern(20)).view());
    tell(with_later_field(RawServer::cookie(last_sent())));
    tell(server.response(last_sent(), with_later_field({1, 0, 0, 0})));
    REQUIRE(server.accept(last_sent()));
    tell(server.sealer->seal(Kind{0xff}, pattern(20)).view());
    tell(server.sealer->seal(Kind::Unreliable, Bytes{7}).view());
    CHECK(player.is_connected());
    CHECK(player.inbox.unreliable == std::vector<Bytes>{{7}});
    tell(server.sealer->seal(Kind::Close, with_later_field({200})).view());
    CHECK(player.client->close_reason() == CloseReason::Closed);
}

TEST_CASE("A refusal from a later version ends the attempt, whatever its reason") {
    const std::uint8_t code = GENERATE(std::uint8_t{1}, std::uint8_t{200});
    Network net;
    Player& player = net.add_player();
    const std::uint64_t nonce = transport::read_clear(player.outbox.sent.at(0).bytes)->nonce;
    transport::Writer refusal = transport::start_clear(Kind::Refusal, nonce, 9);
    player.client->receive(refusal.put(with_later_field({8, 0, code})).view(), server_at, net.now);
    CHECK(player.client->close_reason() ==
          (code == 1 ? CloseReason::ClientTooOld : CloseReason::Closed));
}

TEST_CASE("A later client is told which versions the server speaks") {
    Network net;
    const auto answer_to = [&](Kind kind) {
        return net.inject(transport::start_clear(kind, 1, 999).pad_to(600).view(), home)
            .at(0)
            .bytes;
    };
    CHECK(read_status_answer(answer_to(Kind::StatusQuery))->newest_version == protocol_version);
    const Bytes refusal = answer_to(Kind::Knock);
    CHECK(transport::read_clear(refusal)->version == protocol_version);
    CHECK(to_hex(transport::read_clear(refusal)->body) == "010002");
}

TEST_CASE("A longer ping gets a pong of stamp, echo and time held, in microseconds") {
    Network net;
    RawClient client = net.connect_by_hand();
    net.now += std::chrono::microseconds{0x0102};
    const Bytes ping = with_later_field(from_hex("a1a2a3a400000000ffffffff").value());
    const auto answers = net.inject(client.sealer->seal(Kind::Ping, ping).view(), home);
    transport::BodyBuffer buffer;
    const auto pong = client.sealer->open(answers.at(0).bytes, buffer).value();
    CHECK(pong.kind == Kind::Pong);
    CHECK(to_hex(pong.body) == "02010000a1a2a3a400000000");
}

}  // namespace
}  // namespace pacman::test
