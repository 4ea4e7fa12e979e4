// Any path and headers that Beast lets through to the game's TCP port. Only the client's own files
// may come back, and only a trusted proxy may say whose request it is.

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "server/web/request.hpp"
#include "server/web/site.hpp"
#include "tests/fuzz/script.hpp"

namespace pacman::test {
namespace {

bool is_line_break(char c) {
    return c == '\r' || c == '\n';
}

/// Words that the parsers look for, among any other bytes.
std::string any_header(Script& script) {
    constexpr std::array words{"http://",    "https://",  "localhost", "example.org", ".local",
                               "10.0.0.7",   "127.0.0.1", "[fd00::1]", ":443",        ", ",
                               "gzip",       "br",        ";q=0",      "pacman",      "/",
                               "index.html", ".gz",       "ws",        "../"};
    std::string header;
    for (std::size_t left = script.up_to(5); left > 0; --left) {
        header += script.ConsumeBool() ? script.ConsumeRandomLengthString(32)
                                       : words.at(script.up_to(words.size() - 1));
    }
    std::erase_if(header, is_line_break);
    return header;
}

server::WebRequest any_request(Script& script) {
    server::WebRequest request;
    for (std::string* field :
         {&request.path, &request.query, &request.host, &request.origin, &request.accept_encoding,
          &request.if_none_match, &request.forwarded_for, &request.forwarded_host,
          &request.forwarded_proto}) {
        *field = any_header(script);
    }
    request.path.insert(0, "/");
    return request;
}

void check_response(const server::WebRequest& request) {
    static const server::Site site{{.contents = {{"index.html", "page"}, {"index.html.gz", "zip"}}},
                                   "/pacman"};
    const server::WebResponse response = site.respond(request);
    for (const auto& [name, value] : response.headers) {
        expect(std::ranges::none_of(value, is_line_break));
    }
    if (response.status == 302) expect(response.headers.at("Location").starts_with("/pacman/"));
    if (response.status != 200) return;
    expect(request.path.find("..") == std::string::npos);
    expect((response.body == "zip") == response.headers.contains("Content-Encoding"));
    expect(response.body != "zip" || !request.accept_encoding.empty());
}

void check_sender(Script& script, const server::WebRequest& request) {
    static const server::WebOptions options{
        .trusted_proxies = {server::parse_address_range("10.0.0.0/8")}};
    const std::array peers{ipv4_address({127, 0, 0, 1}), ipv4_address({10, 0, 0, 1}),
                           ipv4_address({192, 0, 2, 1})};
    const Address peer = peers.at(script.up_to(peers.size() - 1));
    const bool is_proxied = server::is_proxied(peer, request, options.trusted_proxies);
    if (!server::is_trusted(peer, options.trusted_proxies)) {
        expect(server::real_address(peer, request.forwarded_for, options.trusted_proxies) == peer);
        expect(is_proxied || request.forwarded_for.empty());
    }
    if (server::is_same_origin(request, options) && !request.origin.empty()) {
        expect(!request.host.empty() || !request.forwarded_host.empty());
    }
}

}  // namespace
}  // namespace pacman::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    pacman::test::Script script(data, size);
    const pacman::server::WebRequest request = pacman::test::any_request(script);
    pacman::test::check_response(request);
    pacman::test::check_sender(script, request);
    return 0;
}
