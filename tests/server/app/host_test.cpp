#include "common/system/files.hpp"
#include "protocol/messages/notice.hpp"
#include "protocol/net/status_prober.hpp"
#include "server/app/embedded.hpp"
#include "server/http/http.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/error_text.hpp"
#include "tests/support/temporary_folder.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

TEST_CASE("An embedded server answers, holds its port, and has the same key next time") {
    const test::TemporaryFolder folder;
    HostOptions options{
        .game = {.name = "Den"}, .bind = "127.0.0.1", .port = 0, .data_dir = folder.path};
    PublicKey key;
    {
        const EmbeddedServer server{options};
        key = server.public_key();
        const ProbeAnswer answer = query_status({"127.0.0.1", server.port()}, 60s);
        CHECK(answer.address == server.address());
        CHECK(read_status(answer.status.payload)->name == "Den");
        CHECK(server.players() == 0);
        HostOptions rival = options;
        rival.port = server.port();
        CHECK(test::fails_saying("already in use", [&] { return EmbeddedServer{rival}.port(); }));
    }
    CHECK(EmbeddedServer{options}.public_key() == key);
}

TEST_CASE("An embedded server gives the link to its page, or says why there is none") {
    const test::TemporaryFolder folder;
    const HostOptions options{.bind = "127.0.0.1",
                              .port = 0,
                              .data_dir = folder.path,
                              .web = {.folder = folder.path / "web"}};
    CHECK(EmbeddedServer{options}.browser_problem() ==
          "Browsers cannot join: this server has no browser client.");

    write_file_atomically(folder.path / "web/index.html", "page");
    write_file_atomically(folder.path / "web/protocol.txt", std::to_string(protocol_version));
    const EmbeddedServer server{options};
    CHECK(server.browser_problem().empty());
    CHECK(server.browser_link() == "http://" + to_string(server.address()) + '/');
    CHECK(http_call(server.address(), "GET", "/", "", 1min) == "page");
}

}  // namespace
}  // namespace pacman::server
