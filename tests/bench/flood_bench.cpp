// Sends junk and first-contact packets to a port of 127.0.0.1, each from another loopback address.
// flood_bench.py runs it; it prints how many it sent a second.
// Usage: bench-flood PORT PACKETS_A_SECOND SECONDS

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>
#include <thread>

#include "common/game/random.hpp"
#include "protocol/net/server_socket.hpp"

namespace {

using namespace pacman;

constexpr int bursts_a_second = 1000;
constexpr int longest_flood_seconds = 60;

struct Shape {
    std::uint8_t kind;
    std::size_t bytes;
    bool has_header;
};

// The kinds and sizes are those of docs/protocol.md.
constexpr std::array shapes{
    Shape{0x03, 32, true},    // A cookie request, which is answered with a cookie.
    Shape{0x03, 32, true},    //
    Shape{0x01, 512, true},   // A status query, which is answered too.
    Shape{0x06, 128, true},   // An initiation with a made-up cookie.
    Shape{0x80, 64, false},   // A sealed packet for a made-up connection.
    Shape{0x55, 200, false},  // Nothing at all.
};

void make_packet(Bytes& packet, Random& random) {
    const Shape& shape = shapes[random.below(shapes.size())];
    packet.assign(shape.bytes, 0);
    std::generate_n(packet.begin(), 24, [&] { return static_cast<std::uint8_t>(random.next()); });
    packet[0] = shape.kind;
    if (!shape.has_header) return;
    std::copy_n("PMAN", 4, &packet[1]);
    packet[13] = protocol_version;
    packet[14] = 0;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 4) throw std::runtime_error("run it through flood_bench.py");
    const Address server =
        ipv4_address({127, 0, 0, 1}, static_cast<std::uint16_t>(std::stoi(argv[1])));
    const int per_burst = std::stoi(argv[2]) / bursts_a_second;
    const int bursts = std::min(std::stoi(argv[3]), longest_flood_seconds) * bursts_a_second;

    // Only a socket that is bound to every address can choose which one it sends from.
    ServerSocket socket({.bind = "0.0.0.0", .port = 0});
    Random random{1};
    const auto byte = [&] { return static_cast<std::uint8_t>(random.between(1, 254)); };
    Bytes packet;
    const Time start = Time::clock::now();
    for (int burst = 0; burst < bursts; ++burst) {
        std::this_thread::sleep_until(start + std::chrono::milliseconds{burst});
        for (int i = 0; i < per_burst; ++i) {
            make_packet(packet, random);
            socket.send(packet, {server, ipv4_address({127, byte(), byte(), byte()})});
        }
        socket.flush();
    }
    const std::chrono::duration<double> elapsed = Time::clock::now() - start;
    const double sent = 1.0 * bursts * per_burst - static_cast<double>(socket.send_failures());
    std::printf("%.0f\n", sent / elapsed.count());
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench-flood: %s\n", error.what());
    return 1;
}
