#include "server/rooms/password_gate.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server_rig.hpp"

namespace pacman::test {
namespace {

/// Null if the player with that key is refused.
const notice::Welcome* welcome_for(ServerRig& rig, std::uint8_t key, const request::Hello& hello) {
    HandClient& client = rig.connect(key);
    client.send(hello);
    rig.run_for(Ticks{1});
    return client.last<notice::Welcome>();
}

TEST_CASE("A ticket stands in for one password, for one player, on one server") {
    ServerRig first({.password = "sesame"});
    const notice::Welcome* welcome = welcome_for(first, 1, {.password = "sesame"});
    REQUIRE(welcome != nullptr);
    REQUIRE(welcome->password_ticket);
    const request::Hello hello{.password_ticket = welcome->password_ticket};

    ServerRig restarted({.password = "sesame"});
    CHECK(welcome_for(restarted, 1, hello) != nullptr);
    CHECK(welcome_for(restarted, 2, hello) == nullptr);
    ServerRig changed({.password = "barley"});
    CHECK(welcome_for(changed, 1, hello) == nullptr);
    CHECK(server::PasswordGate{"sesame"}.ticket_for(ServerRig::key(1).public_key,
                                                    ServerRig::key(3)) != hello.password_ticket);

    ServerRig open;
    welcome = welcome_for(open, 1, hello);
    REQUIRE(welcome != nullptr);
    CHECK_FALSE(welcome->password_ticket);
}

TEST_CASE("A password's accents and spaces may be typed either way, and all else must match") {
    const auto passes = [](std::string_view password, std::string_view attempt) {
        return server::PasswordGate{password}.check(attempt, {}, {}) ==
               server::PasswordGate::Verdict::Pass;
    };
    CHECK(passes("caf\u00e9", "cafe\u0301"));
    CHECK(passes("cafe\u0301", "caf\u00e9"));
    CHECK(passes("open\u00a0up", "open up"));
    CHECK_FALSE(passes("caf\u00e9", "cafe"));
    CHECK_FALSE(passes("caf\u00e9", "Caf\u00e9"));
    CHECK_FALSE(passes("x\u00b2", "x2"));
    // Latin-1, which is not UTF-8.
    CHECK(passes("caf\xe9", "caf\xe9"));
    CHECK_FALSE(passes("caf\xe9", "caf\xe8"));
}

}  // namespace
}  // namespace pacman::test
