#include "server/http/http.hpp"

#include "tests/support/catch.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

std::string code_for(const std::string& line, const Report& report = {}, Time now = {}) {
    return http_response(line + "\r\n\r\n", report, now).substr(9, 3);
}

TEST_CASE("Health fails when the loop has gone quiet or kept a room waiting") {
    const std::string ask = "GET /healthz HTTP/1.1";
    CHECK(code_for(ask, {}, Time{2s}) == "200");
    CHECK(code_for(ask, {}, Time{5s}) == "503");
    CHECK(code_for(ask, {.load = {.overdue = true}}) == "503");
}

TEST_CASE("Only reading the known routes is allowed") {
    CHECK(code_for("GET /status.json?x=1 HTTP/1.0") == "200");
    CHECK(code_for("GET /../server.key HTTP/1.1") == "404");
    CHECK(code_for("POST / HTTP/1.1") == "405");
    CHECK(code_for("hello") == "400");
    CHECK(code_for("") == "400");
    CHECK(http_response("HEAD / HTTP/1.1\r\n\r\n", {}, {}).ends_with("\r\n\r\n"));
}

TEST_CASE("Every name on the page is escaped") {
    const std::string name = "<b x=\"'&>";
    const Report report{.status = {.name = name},
                        .rooms = {{.summary = {name, name}, .people = {{name}}}},
                        .high_scores = {{name, 1, name}}};
    const std::string page = http_response("GET / HTTP/1.1\r\n\r\n", report, {});
    CHECK(page.find("<b ") == std::string::npos);
    CHECK(page.find("&lt;b x=&quot;&#39;&amp;&gt;") != std::string::npos);
}

}  // namespace
}  // namespace pacman::server
