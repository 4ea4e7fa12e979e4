// Remembering a server's password.

#include "client/settings/passwords.hpp"
#include "tests/client/screens/fake_backend.hpp"

namespace pacman::client {
namespace {

TEST_CASE("a password is remembered only if asked, once it is right, and for that key") {
    const server::GameOptions options{.password = "wakka"};
    FakeNetwork network(options);
    User ann(network, "Ann");
    const auto visit_again = [&] {
        ann.screen().leave();
        ann.feed({});
        ann.join();
    };
    const auto answer = [&](const char* password) {
        ann.wait_for(User::View::Password);
        ann.type_in("password", password);
    };
    ann.join();
    answer("wakka");
    ann.wait_for(User::View::Lobby);
    const PublicKey key = ann.screen().connection().server_key().value();
    visit_again();
    ann.wait_for(User::View::Password);
    ann.tap("Remember it on this device");
    answer("waka");
    ann.wait_for(User::View::Password);
    CHECK_FALSE(ann.backend.disk.read("passwords.toml"));
    answer("wakka");
    ann.wait_for(User::View::Lobby);
    visit_again();
    ann.wait_for(User::View::Lobby);
    CHECK(ann.screen().connection().server_has_password());
    for (const auto& [name, text] : ann.backend.disk.contents) CHECK(!mentions(text, "wakka"));

    SECTION("one that has changed is forgotten") {
        store_password_ticket(ann.backend.disk, key, Token{1});
        visit_again();
        ann.wait_for(User::View::Password);
        CHECK_FALSE(stored_password_ticket(ann.backend.disk, key));
    }
    SECTION("another key at the same address is not sent it") {
        network.start_server(options);
        visit_again();
        ann.wait_for(User::View::KeyChanged);
        ann.tap("TRUST NEW KEY");
        ann.wait_for(User::View::Password);
        CHECK_FALSE(ann.screen().linked().remembers_password);
        CHECK(stored_password_ticket(ann.backend.disk, key));
    }
}

}  // namespace
}  // namespace pacman::client
