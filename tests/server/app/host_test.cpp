#include "common/system/files.hpp"
#include "protocol/messages/notice.hpp"
#include "protocol/net/status_prober.hpp"
#include "server/app/embedded.hpp"
#include "server/app/load.hpp"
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

TEST_CASE("Overload takes five saturated seconds in a row, and five easy ones to end") {
    OverloadGauge gauge;
    const auto after = [&](int seconds, double share) {
        for (int i = 0; i < seconds; ++i) gauge.add(share);
        return gauge.is_overloaded();
    };
    CHECK_FALSE(after(4, 1.0));
    CHECK_FALSE(after(1, 0.5));
    CHECK_FALSE(after(4, 1.0));
    CHECK(after(1, 1.0));
    CHECK(after(60, 0.8));
    CHECK(after(4, 0.1));
    CHECK_FALSE(after(1, 0.1));
}

TEST_CASE("There are eight time slices in a tick") {
    const Time start = Time{} + 1000 * to_duration(Ticks{1});
    Time now = start;
    for (int slice = 0; slice < 8; ++slice) now = next_slice_after(now);
    CHECK(now - start == to_duration(Ticks{1}));
    CHECK(next_slice_after(start + 1ms) == next_slice_after(start));
}

}  // namespace
}  // namespace pacman::server
