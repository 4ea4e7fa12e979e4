#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstddef>
#include <cstdlib>
#include <deque>
#include <future>
#include <set>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include "protocol/net/client_socket.hpp"
#include "protocol/net/interfaces.hpp"
#include "protocol/net/server_socket.hpp"
#include "protocol/net/status_prober.hpp"
#include "protocol/transport/packet.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/error_text.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;

/// Reached only by a test that has already failed.
Time patience() {
    return Time::clock::now() + 30s;
}

struct Received {
    Bytes bytes;
    Path path;
};

std::vector<Received> receive_at(ServerSocket& server, std::size_t count) {
    std::vector<Received> all;
    while (all.size() < count && wait_readable(server.native_handle(), patience())) {
        for (const auto& [bytes, path] : server.receive()) {
            all.push_back({Bytes(bytes.begin(), bytes.end()), path});
        }
    }
    REQUIRE(all.size() >= count);
    return all;
}

Received receive_at(ClientSocket& client) {
    REQUIRE(client.wait_until(patience()));
    const Datagram datagram = client.receive().value();
    return {Bytes(datagram.bytes.begin(), datagram.bytes.end()), datagram.path};
}

/// Gives the address from which the echo came.
Address echo(ServerSocket& server, ClientSocket& client, const Address& to) {
    client.send(Bytes{1, 2, 3}, {to});
    const Received got = receive_at(server, 1)[0];
    server.send(got.bytes, got.path);
    server.flush();
    const Received back = receive_at(client);
    CHECK(back.bytes == Bytes{1, 2, 3});
    return back.path.remote;
}

void answer_status(ServerSocket& server, const Received& query, std::uint64_t nonce_error = 0) {
    const std::uint64_t nonce = transport::read_clear(query.bytes).value().nonce + nonce_error;
    transport::ByteWriter answer =
        transport::start_clear(transport::PacketType::StatusAnswer, nonce);
    server.send(answer.put(Bytes{1, 0, 42}).view(), query.path);
    server.flush();
}

/// Runs the test on a thread with a network of its own, set up by these commands.
template <typename Test>
void in_private_network(const std::string& commands, const Test& test) {
    std::async(std::launch::async, [&] {
        const std::string script = "PATH=$PATH:/usr/sbin; ip link set lo up && " + commands;
        // NOLINTNEXTLINE(bugprone-command-processor): the commands are this file's own.
        if (::unshare(CLONE_NEWNET) != 0 || std::system(script.c_str()) != 0) {
            WARN("skipped: a network namespace needs root and iproute2");
            return;
        }
        test();
    }).get();
}

/// Makes this thread's IPv6 sockets fail to open, as on a kernel booted with ipv6.disable=1.
bool take_ipv6_from_this_thread() {
    std::array<sock_filter, 6> program{
        {{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
         {BPF_JMP | BPF_JEQ | BPF_K, 0, 3, SYS_socket},
         {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, args)},
         {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, AF_INET6},
         {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EAFNOSUPPORT},
         {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog filter{program.size(), program.data()};
    return ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

TEST_CASE("More than a batch of datagrams goes each way, whole and in order") {
    ServerSocket server{{"127.0.0.1", 0, GENERATE(true, false)}};
    CHECK(server.receive().empty());
    CHECK_FALSE(wait_readable(server.native_handle(), Time::min()));
    ClientSocket client;
    CHECK_FALSE(client.receive());
    const auto numbered = [](std::size_t i) {
        return Bytes(i == 99 ? max_datagram_bytes : i, static_cast<std::uint8_t>(i));
    };
    for (std::size_t i = 0; i < 100; ++i) client.send(numbered(i), {server.local_address()});
    for (const Received& got : receive_at(server, 100)) server.send(got.bytes, got.path);
    server.flush();
    for (std::size_t i = 0; i < 100; ++i) REQUIRE(receive_at(client).bytes == numbered(i));

    client.send(Bytes(5000), {server.local_address()});
    CHECK(receive_at(server, 1)[0].bytes.size() > max_datagram_bytes);
}

TEST_CASE("Sockets survive a peer that has gone, and an address that cannot be sent to") {
    ServerSocket server{{"127.0.0.1", 0, GENERATE(true, false)}};
    ClientSocket client;
    const Address vacated = ipv4_address({127, 0, 0, 1}, client.port());
    client.reopen();
    CHECK(client.port() != vacated.port);
    server.send(Bytes{1}, {vacated});
    server.flush();
    client.send(Bytes{1}, {vacated});
    server.send(Bytes{1}, {ipv4_address({127, 0, 0, 1}, 0)});
    server.send(Bytes{1}, {parse_ip("::1").value()});
    CHECK(echo(server, client, server.local_address()) == server.local_address());
    CHECK(server.send_failures() == 2);
}

TEST_CASE("Datagrams that overflow the buffer are counted") {
    ServerSocket server{{"127.0.0.1", 0}};
    CHECK(server.kernel_drops() == 0);
    ClientSocket client;
    const Bytes large(30'000);
    for (int sent = 0; sent < 32 * 1024 * 1024; sent += 30'000) {
        client.send(large, {server.local_address()});
    }
    CHECK(server.kernel_drops() > 0);
}

TEST_CASE("A port in use, or an address that is not this machine's, is explained", "[.namespace]") {
    const ServerSocket first{{"127.0.0.1", 0}};
    const auto open = [](const ServerSocketOptions& options) {
        return [options] { const ServerSocket second{options}; };
    };
    CHECK(fails_saying("already in use", open({"127.0.0.1", first.local_address().port})));
    CHECK(fails_saying("--port", open({"127.0.0.1:80", 0})));
    in_private_network("true", [&] {
        CHECK(fails_saying("this machine's addresses", open({"2001:db8::1", 0})));
        CHECK(fails_saying("cannot find", [] { return resolve({"nowhere.invalid"}); }));
        const ServerSocket ipv4_only{{"0.0.0.0"}};
        CHECK(fails_saying("already in use", open({})));
    });
}

TEST_CASE("By default the server takes IPv4 and IPv6, and answers from the address it was asked at",
          "[.namespace]") {
    // The kernel adds an IPv6 address's local route some time after the command has returned.
    const std::string set_up =
        "ip address add fd00::7/64 dev lo nodad && timeout 30 sh -c "
        "'until [ $(ip -6 route show table local | grep -c ^local) = 2 ]; do sleep 0.01; done'";
    in_private_network(set_up, [] {
        for (const bool batched : {true, false}) {
            ServerSocket server{{.batched = batched}};
            ClientSocket client;
            for (const char* host : {"127.0.0.1", "::1", "127.0.0.9", "fd00::7"}) {
                const Address asked = resolve({host})[0];
                const Address answered = echo(server, client, asked);
                if (batched) CHECK(to_string(answered) == to_string(asked));
            }
        }
    });
}

TEST_CASE("Where IPv6 is off, both sockets work over IPv4", "[.namespace]") {
    in_private_network("echo 1 > /proc/sys/net/ipv6/conf/all/disable_ipv6", [] {
        ServerSocket server{{}};
        ClientSocket client;
        client.send(Bytes{1}, {resolve({"::1"})[0]});
        const Address asked = resolve({"127.0.0.1"})[0];
        CHECK(echo(server, client, asked) == asked);
    });
}

TEST_CASE("Where the kernel has no IPv6 at all, both sockets fall back to IPv4", "[.namespace]") {
    in_private_network("true", [] {
        if (!take_ipv6_from_this_thread()) {
            WARN("skipped: this kernel cannot filter system calls");
            return;
        }
        ServerSocket server{{}};
        CHECK(to_string(server.local_address()) == "0.0.0.0:7256");
        ClientSocket client;
        client.send(Bytes{1}, {resolve({"::1"})[0]});
        const Address asked = resolve({"127.0.0.9"})[0];
        CHECK(echo(server, client, asked) == asked);
    });
}

TEST_CASE("A group reports just the sockets with something to read, until they are read") {
    SocketGroup group;
    std::deque<ClientSocket> sockets;
    for (std::size_t tag = 0; tag < 200; ++tag) sockets.emplace_back(group, tag);
    CHECK(group.wait_until(Time::clock::now() + 1ms).empty());
    sockets[7].reopen();
    ClientSocket sender;
    for (const std::size_t tag : {7, 150, 199}) {
        sender.send(Bytes{1}, {ipv4_address({127, 0, 0, 1}, sockets[tag].port())});
        REQUIRE(sockets[tag].wait_until(patience()));
    }
    const auto readable = [&](Time deadline) {
        const auto tags = group.wait_until(deadline);
        return std::multiset<std::size_t>(tags.begin(), tags.end());
    };
    CHECK(readable(patience()) == std::multiset<std::size_t>{7, 150, 199});
    CHECK(sockets[7].receive());
    sockets.pop_back();
    CHECK(readable(patience()) == std::multiset<std::size_t>{150});
    CHECK(sockets[150].receive());
    CHECK(readable(Time::clock::now()).empty());
}

TEST_CASE("A status query is repeated until it is answered, and gives up with a reason") {
    ServerSocket server{{"127.0.0.1", 0}};
    const HostPort named{"127.0.0.1", server.local_address().port};
    auto asking = std::async(std::launch::async, query_status, named, 60s);
    answer_status(server, receive_at(server, 2)[1]);
    CHECK(asking.get().status.payload == Bytes{42});
    CHECK(fails_saying("no answer from 127.0.0.1", [&] { return query_status(named, 10ms); }));
}

TEST_CASE("A prober times each answer, and ignores one that it did not ask for") {
    ServerSocket server{{"127.0.0.1", 0}};
    StatusProber prober;
    prober.ask(server.local_address(), Time{1s});
    const Received query = receive_at(server, 1)[0];
    answer_status(server, query, 1);
    REQUIRE(prober.wait_until(patience()));
    CHECK(prober.collect(Time{1010ms}).empty());
    answer_status(server, query);
    REQUIRE(prober.wait_until(patience()));
    CHECK(prober.collect(Time{1020ms}).at(0).ping == 20ms);
}

TEST_CASE("Discovery broadcasts on every interface, and the home network is shown first",
          "[.namespace]") {
    in_private_network(
        "ip link add docker0 type veth peer name eth0 && ip address add 10.1.0.1/16 dev docker0 && "
        "ip address add 10.9.0.5/24 dev eth0 && ip address add 192.168.7.2/24 dev eth0 && "
        "ip link set docker0 up && ip link set eth0 up && timeout 30 sh -c "
        "'until [ $(ip link | grep -c \"state UP\") = 2 ]; do sleep 0.01; done'",
        [] {
            CHECK(address_for_friends() == ipv4_address({192, 168, 7, 2}));
            ServerSocket server{{}};
            StatusProber prober;
            prober.ask_lan(default_port, Time{});
            for (const Received& query : receive_at(server, 4)) answer_status(server, query);
            std::set<std::string> found;
            while (found.size() < 4 && prober.wait_until(patience())) {
                for (const auto& answer : prober.collect(Time{})) {
                    found.insert(ip_to_string(answer.address));
                }
            }
            CHECK(found ==
                  std::set<std::string>{"127.0.0.1", "10.1.0.1", "10.9.0.5", "192.168.7.2"});
        });
}

}  // namespace
}  // namespace pacman::test
