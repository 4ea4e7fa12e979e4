#include "server/web/rebinding.hpp"

#include "protocol/net/resolve.hpp"
#include "tests/support/catch.hpp"

namespace pacman::server {
namespace {

bool is_suspect(const RebindingRules& rules, std::string_view page_host, std::string_view peer) {
    const std::vector<NetworkInterface> interfaces{
        {"eth0", ipv4_address({192, 168, 1, 5}), 24, false, ipv4_address({192, 168, 1, 1})},
        {"eth0", parse_ip("2001:db8:1::5").value(), 64}};
    return rules.suspects(page_host, parse_ip(peer).value(), interfaces);
}

TEST_CASE("From a private network, only names that no stranger can own reach the server") {
    const RebindingRules rules{{"games.example.org"}};
    const char* peer = GENERATE("127.0.0.1", "::1", "192.168.1.5", "192.168.1.9", "10.2.3.4",
                                "100.64.0.7", "fd00::9", "2001:db8:1::9");
    CAPTURE(peer);
    for (const char* name :
         {"example.net:7256", "EXAMPLE.NET", "example.net.", "a_b!.example.net",
          "192.168.1.5.example.net", "pc.local.example.net", "x.games.example.org"}) {
        CAPTURE(name);
        CHECK(is_suspect(rules, name, peer));
    }
    for (const char* name : {"", "localhost:7256", "192.168.1.5:7256", "[2001:db8:1::5]:7256", "pc",
                             "pc.local", "pc.home.arpa", "Games.Example.org:9256"}) {
        CAPTURE(name);
        CHECK_FALSE(is_suspect(rules, name, peer));
    }
}

TEST_CASE("The public reaches a server by any name") {
    for (const char* peer : {"203.0.113.9", "2001:db8:2::9"}) {
        CHECK_FALSE(is_suspect({}, "example.net", peer));
        CHECK_FALSE(is_suspect({{"games.example.org"}}, "example.net", peer));
    }
}

TEST_CASE("Behind a forwarder that hides addresses, any name will do until the host gives one") {
    CHECK_FALSE(is_suspect({}, "example.net", "192.168.1.1"));
    CHECK(is_suspect({{"games.example.org"}}, "example.net", "192.168.1.1"));
    CHECK_FALSE(is_suspect({.is_in_container = true}, "example.net", "192.168.1.5"));
    CHECK(is_suspect({.is_in_container = true}, "example.net", "127.0.0.1"));
    CHECK(is_suspect({}, "example.net", "192.168.1.5"));
}

}  // namespace
}  // namespace pacman::server
