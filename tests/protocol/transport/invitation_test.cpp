#include "protocol/transport/invitation.hpp"

#include <set>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "tests/support/catch.hpp"
#include "tests/support/error_text.hpp"

namespace pacman::test {
namespace {

using InvitationExamples = std::initializer_list<std::pair<std::string, std::string>>;

constexpr std::string_view sample_link =
    "http://192.168.1.5:7256/#0123456789abcdef-66687aadf862bd776c8fc18b8e9f8e20";

template <typename T>
T one_of(Entropy& entropy, const std::vector<T>& choices) {
    return choices[static_cast<std::size_t>(entropy.number() % choices.size())];
}

Invitation random_invitation(Entropy& entropy) {
    Invitation invitation{
        {{one_of<std::string>(entropy, {"a.example", "my-pc", "10.0.0.1", "fd00::5", "fd00::"}),
          one_of<std::uint16_t>(entropy, {80, 443, 7256, 65'535}),
          one_of<std::string>(entropy, {"", "/pacman", "/Games/pac_man-2.0"})},
         entropy.number() % 2 == 0}};
    const std::uint64_t kind = entropy.number() % 6;
    if (kind < 3) invitation.fingerprint = entropy.bytes<16>();
    if (kind == 0) invitation.secret = generate_room_secret(entropy);
    if (kind == 2 || kind == 3) invitation.code = generate_room_code(entropy);
    if (kind == 4) invitation.room = "Кухня & (1).";
    return invitation;
}

/// The text as it might come out of a chat.
std::string mangled(std::string text, Entropy& entropy) {
    const std::vector<std::string> invisible{"\u200E", "\u200F", "\u200B", "\u00AD", "\uFEFF",
                                             "\u2060", "\u061C", "",       ""};
    const std::vector<std::pair<std::string, std::string>> wrappers{{" ", "\r\n"},
                                                                    {"(", ")"},
                                                                    {"<", ">"},
                                                                    {"[", "]"},
                                                                    {"\"", "\""},
                                                                    {"“", "”"},
                                                                    {"«\u00A0", "\u00A0»"},
                                                                    {"", "."},
                                                                    {"", "!"},
                                                                    {"", ","},
                                                                    {"`", "`"},
                                                                    {"*", "*"},
                                                                    {"「", "」。"},
                                                                    {"\u202A", "\u202C"},
                                                                    {"\u2066", "\u2069"}};
    text.insert(static_cast<std::size_t>(entropy.number() % text.size()),
                one_of(entropy, invisible));
    for (std::uint64_t layers = entropy.number() % 4; layers > 0; --layers) {
        const auto [before, after] = one_of(entropy, wrappers);
        text = fmt::format("{}{}{}{}", before, text, one_of(entropy, invisible), after);
    }
    return text;
}

TEST_CASE("An invitation is a short link with the secret and the fingerprint after the #") {
    const Invitation invitation{{{"192.168.1.5"}}, fingerprint_bytes({}), "0123456789abcdef"};
    CHECK(to_string(invitation) == sample_link);
    CHECK(parse_invitation(sample_link) == invitation);
    for (const char* format : {"Come and play: {0} - see you!", "[{0}]({0})", "<{0}|join>", "_{0}_",
                               "{0}?utm_source=chat", "Ann:\n{0}\nSent from my phone"}) {
        CAPTURE(format);
        CHECK(parse_invitation(fmt::format(fmt::runtime(format), sample_link)) == invitation);
    }
    CHECK(parse_invitation(sample_link.substr(std::size("http:/"))) == invitation);
    CHECK(parse_invitation("HTTP://192.168.1.5:7256#0123456789ABCDEF-"
                           "66687AADF862BD776C8FC18B8E9F8E20") == invitation);
}

TEST_CASE("Every invitation and address reads back, whatever a chat puts around it") {
    SeededEntropy entropy(1);
    for (int i = 0; i < 2000; ++i) {
        const Invitation invitation = random_invitation(entropy);
        const std::string link = mangled(to_string(invitation), entropy);
        const std::string address = mangled(to_string(invitation.url.server), entropy);
        CAPTURE(link, address);
        REQUIRE(parse_invitation(link) == invitation);
        REQUIRE(parse_invitation(address).address() == invitation.url.server);
    }
}

TEST_CASE("A program that is no browser connects to the link's port, or for https the usual one") {
    for (const auto& example : InvitationExamples{{"\u200EExample.org.", "example.org:7256"},
                                                  {"http://example.org", "example.org:80"},
                                                  {"http://[::1]", "[::1]:80"},
                                                  {"([::1]:9)", "[::1]:9"},
                                                  {"http://a:1/b/index.html?mute", "a:1/b"},
                                                  {"https://a:8443/b/", "a:7256"}}) {
        CHECK(to_string(parse_invitation(example.first).address()) == example.second);
    }
}

TEST_CASE("The longest path reads back from its own link, which ends in a slash") {
    const Invitation longest = parse_invitation("host/" + std::string(127, 'a'));
    CHECK(parse_invitation(to_string(longest)) == longest);
    CHECK_THROWS(parse_invitation("host/" + std::string(128, 'a')));
}

TEST_CASE("A link that is cut short is refused, and the error does not repeat its secret") {
    for (std::size_t size = sample_link.find('#') + 2; size < sample_link.size(); ++size) {
        CAPTURE(size);
        CHECK(fails_saying("cut short",
                           [&] { return parse_invitation(sample_link.substr(0, size)); }));
    }
    for (const auto& example : InvitationExamples{{" ", "no address"},
                                                  {"udp://host", "http://"},
                                                  {"http://ann@host/", "not an address"},
                                                  {"http://host/a%20b", "path"},
                                                  {"host/../x", "path"},
                                                  {"host ACEF-HJK0", "room's code"},
                                                  {std::string(5000, 'a'), "too long"}}) {
        CAPTURE(example.first);
        CHECK(fails_saying(example.second, [&] { return parse_invitation(example.first); }));
    }
}

TEST_CASE("A code is read in any case and spacing, alone or after an address") {
    for (const std::string text : {"ACEF-HJKM", "acefhjkm", " (acef hjkm).", "ACEF–HJKM"}) {
        CHECK(parse_room_code(text) == "ACEF-HJKM");
        CHECK(parse_invitation(fmt::format("host:9 {}", text)) ==
              Invitation{.url = {{"host", 9}}, .code = "ACEF-HJKM"});
    }
    for (const char* text : {"", "ACEF-HJK", "ACEF-HJKMN", "ACEF-HJKO", "acef.hjkm"}) {
        CHECK_FALSE(parse_room_code(text));
    }
}

TEST_CASE("Codes use their whole alphabet in every place, and it has no look-alikes") {
    CHECK(room_code_alphabet.find_first_of("0OQD1IL2Z5S8BGUV") == std::string_view::npos);
    SeededEntropy entropy(2);
    std::set<std::pair<std::size_t, char>> seen;
    for (int i = 0; i < 1000; ++i) {
        const std::string code = generate_room_code(entropy);
        REQUIRE(parse_room_code(code) == code);
        for (std::size_t place = 0; place < code.size(); ++place) seen.emplace(place, code[place]);
    }
    CHECK(seen.size() == 8 * 20 + 1);
}

}  // namespace
}  // namespace pacman::test
