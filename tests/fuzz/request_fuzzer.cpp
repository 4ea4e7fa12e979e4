// Three clients that have got through the handshake say anything at all to the real rooms.

#include <array>
#include <set>

#include "tests/fuzz/messages.hpp"
#include "tests/support/sample_messages.hpp"
#include "tests/support/server_rig.hpp"

namespace pacman::test {
namespace {

constexpr int most_moves = 60;

Request any_request(Script& script) {
    static const std::vector<Request> samples = sample_requests();
    switch (script.up_to(5)) {
        case 0: return request::TakeSeat{pick(script, all_seats)};
        case 1: return request::Say{script.ConsumeRandomLengthString(64)};
        case 2:
            return request::Configure{
                {any_rules(script),
                 {builtin_maze(pick(script, builtin_maze_names()))->layout().name}}};
        case 3:
            return request::Join{script.ConsumeRandomLengthString(2),
                                 static_cast<Role>(script.up_to(2)), script.ConsumeBool()};
        default: return pick(script, samples);
    }
}

InputPacket any_packet(Script& script, const HandClient& client, const server::GameServer& server) {
    InputPacket packet;
    if (const auto* start = client.last<notice::MatchStart>()) packet.epoch = start->epoch;
    const server::Match* match = server.rooms().empty() ? nullptr : server.rooms()[0]->match();
    const Tick now = match != nullptr ? match->world().tick : Tick{};
    packet.tick = shorten(now + Ticks{script.ConsumeIntegral<std::int8_t>()});
    packet.snapshot = shorten(now - Ticks{static_cast<int>(script.up_to(7))});
    for (std::size_t left = script.up_to(3); left > 0; --left) {
        packet.inputs.push_back(any_input(script));
    }
    return packet;
}

HandClient& arrive(Script& script, ServerRig& rig, std::uint8_t key, const HandClient* before) {
    HandClient& client = rig.connect(key);
    request::Hello hello{"Ann"};
    const auto* welcome = before != nullptr ? before->last<notice::Welcome>() : nullptr;
    if (welcome != nullptr && script.ConsumeBool()) hello.token = welcome->token;
    client.send(hello);
    client.send(request::Join{.ready = !script.ConsumeBool()});
    return client;
}

void check_rooms(const server::GameServer& server) {
    for (const auto& room : server.rooms()) {
        expect(!room->occupants().empty());
        std::set<SeatId> seats;
        std::set<std::string> names;
        for (const server::Occupant& occupant : room->occupants()) {
            const Member& member = occupant.member;
            expect(occupant.player == &server.players().at(member.id));
            expect(occupant.player->room == room.get());
            expect(!member.name.empty() && names.insert(member.name).second);
            expect(!member.seat || seats.insert(*member.seat).second);
        }
    }
}

void play(Script& script) {
    server::GameOptions options{.seed = 1, .rules = any_rules(script), .max_rooms = 2};
    ServerRig rig(std::move(options));
    std::array<HandClient*, 3> clients{};
    for (int move = 0; move < most_moves && script.remaining_bytes() > 0; ++move) {
        const auto who = static_cast<std::uint8_t>(script.up_to(clients.size() - 1));
        HandClient*& client = clients.at(who);
        const std::size_t what = client != nullptr ? script.up_to(15) : 0;
        if (what == 0) {
            client = &arrive(script, rig, who, client);
        } else if (what < 6) {
            client->transport->send_reliable(damage(script, write_request(any_request(script))));
        } else if (what < 12) {
            const InputPacket packet = any_packet(script, *client, rig.server());
            client->transport->send_unreliable(damage(script, write_input_packet(packet)));
            // Ticks are most of this fuzzer's time, so it is seldom that many pass.
            rig.run_for(Ticks{static_cast<int>(script.up_to(7) == 7 ? script.up_to(63) : 2)});
        } else if (what < 14) {
            rig.skip(script.pause());
        } else if (what == 14) {
            client->unplugged = !client->unplugged;
        } else {
            client->transport->close();
        }
        rig.run_for(Ticks{1});
        check_rooms(rig.server());
        expect(client->unreadable == 0);
    }
}

}  // namespace
}  // namespace pacman::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    pacman::test::Script script(data, size);
    pacman::test::play(script);
    return 0;
}
