#include "tests/released/conversation.hpp"

#include <map>
#include <set>

#include "protocol/transport/status.hpp"

namespace pacman::test::released {
namespace {

class Transcript {
public:
    void note(const std::string& way, const Bytes& packet) {
        static const std::map<int, std::string> names{
            {0x01, "StatusQuery"}, {0x02, "StatusAnswer"},  {0x03, "Knock"},
            {0x04, "Cookie"},      {0x05, "Refusal"},       {0x06, "Initiation"},
            {0x07, "Response"},    {0x08, "Finish"},        {0x80, "Unreliable"},
            {0x81, "Segment"},     {0x82, "Ack"},           {0x83, "Ping"},
            {0x84, "Pong"},        {0x85, "PathChallenge"}, {0x86, "PathResponse"},
            {0x87, "Close"}};
        const std::string label = way + ' ' + names.at(packet.at(0));
        if (noted_.insert(label).second) text += label + ' ' + to_hex(packet) + '\n';
    }

    /// Until neither end has more to say.
    void exchange(FixedClient& client, FixedServer& server, const Address& from = client_address) {
        while (!client.outbox.sent.empty() || !server.outbox.sent.empty()) {
            for (const Outbox::Sent& sent : client.outbox.take()) {
                note("up", sent.bytes);
                server.transport.receive(sent.bytes, {from}, noon);
            }
            for (const Outbox::Sent& sent : server.outbox.take()) {
                note("down", sent.bytes);
                client.transport.receive(sent.bytes, server_address, noon);
            }
        }
    }

    std::string text;

private:
    std::set<std::string> noted_;
};

}  // namespace

std::string record_conversation() {
    Transcript transcript;
    FixedServer server;
    const Bytes query = make_status_query(1980);
    transcript.note("up", query);
    transcript.note("down", server.receive(query).at(0).bytes);

    FixedClient client{protocol_version};
    transcript.exchange(client, server);
    client.transport.send_reliable(request_sample);
    server.transport.send_reliable(server.id, notice_sample);
    server.transport.send_unreliable(server.id, snapshot_sample);
    transcript.exchange(client, server);
    client.transport.send_unreliable(input_sample);
    transcript.exchange(client, server, ipv4_address({198, 51, 100, 2}, 6000));

    FixedClient too_old{0};
    transcript.exchange(too_old, server);

    client.transport.close();
    server.transport.shut_down();
    transcript.exchange(client, server);
    return transcript.text;
}

}  // namespace pacman::test::released
