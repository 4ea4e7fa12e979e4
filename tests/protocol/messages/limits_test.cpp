// Each limit of docs/protocol.md, from both sides. Messages that the encoders cannot make are
// written as JSON.

#include <array>
#include <fstream>
#include <iterator>

#include <flatbuffers/idl.h>

#include "common/base/enum_size.hpp"
#include "common/maze/builtin.hpp"
#include "common/modes/mode.hpp"
#include "protocol/messages/input_packet.hpp"
#include "protocol/messages/notice.hpp"
#include "protocol/messages/snapshot.hpp"
#include "tests/support/catch.hpp"

namespace pacman::test {
namespace {

Bytes from_json(const std::string& schema, const std::string& json) {
    std::ifstream file{"protocol/schema/" + schema};
    const std::string text{std::istreambuf_iterator<char>{file}, {}};
    std::array<const char*, 2> include_paths{"protocol/schema", nullptr};
    flatbuffers::Parser parser;
    if (!parser.Parse(text.c_str(), include_paths.data()) || !parser.Parse(json.c_str())) {
        FAIL(parser.error_);
    }
    const std::uint8_t* const bytes = parser.builder_.GetBufferPointer();
    return {bytes, bytes + parser.builder_.GetSize()};
}

/// The largest amount for which `reads` holds must be `limit`.
template <typename Reads>
bool stops_at(int limit, Reads reads) {
    return reads(limit) && !reads(limit + 1);
}

std::string list_of(int count, const std::string& item) {
    std::string list = "[";
    for (int i = 0; i < count; ++i) list += item + ',';
    return list + ']';
}

bool notice_reads(const Notice& notice) {
    return read_notice(write_notice(notice)).has_value();
}

std::string update_header(int span = 0) {
    return "header: {tick: 9, input_age: 0, input_number: 0, epoch: 1, number: 0, span: " +
           std::to_string(span) + "},";
}

bool snapshot_reads(const std::string& fields, int actors = 1, int tick = 9) {
    const Game game{find_mode("classic"), {}, {builtin_maze("arcade")}};
    const std::string json = '{' + update_header() + "tick: " + std::to_string(tick) +
                             ", actors: " + list_of(actors, "{x: 192, y: 704, bits: 0}") + ',' +
                             fields + '}';
    return read_snapshot(from_json("snapshot.fbs", json), Epoch{1}, game, History{1}).has_value();
}

TEST_CASE("A notice's lists may be as long as the protocol says, and no longer") {
    CHECK(stops_at(
        100, [](int n) { return notice_reads(notice::RoomList{std::vector<RoomSummary>(n)}); }));
    CHECK(stops_at(
        225, [](int n) { return notice_reads(notice::ScoreList{std::vector<HighScore>(n)}); }));
    CHECK(stops_at(32, [](int n) {
        return notice_reads(notice::RoomState{.members = std::vector<Member>(n)});
    }));
    CHECK(stops_at(
        64, [](int n) { return notice_reads(notice::MazeMenu{std::vector<std::string>(n)}); }));
    CHECK(stops_at(16, [](int n) {
        return notice_reads(notice::MatchStart{.mazes = std::vector<Layout>(n)});
    }));
    CHECK(stops_at(8, [](int n) {
        return notice_reads(notice::MatchResult{.placings = std::vector<Placing>(n)});
    }));
}

TEST_CASE("A token is 16 bytes, a password at most 128, and a packet at most 16 changes") {
    const auto hello_reads = [](const std::string& fields) {
        const std::string json = "{body_type: \"Hello\", body: {" + fields + "}}";
        return read_request(from_json("request.fbs", json)).has_value();
    };
    CHECK(stops_at(16, [&](int n) { return hello_reads("token: " + list_of(n, "1")); }));
    CHECK(!hello_reads("token: " + list_of(15, "1")));
    CHECK(stops_at(128,
                   [&](int n) { return hello_reads("password: \"" + std::string(n, 'x') + '"'); }));
    CHECK(stops_at(16, [](int n) {
        const std::string json =
            "{header: {tick: 5, confirmed: 0, baseline_age: 0, epoch: 1, number: 0, flags: 0}, "
            "changes: " +
            list_of(n, "1") + '}';
        return read_input_packet(from_json("input.fbs", json)).has_value();
    }));
}

TEST_CASE("A snapshot's lists, indices and times go as far as the protocol says, and no further") {
    const auto number = [](int n) { return std::to_string(n); };
    CHECK(stops_at(16, [](int n) { return snapshot_reads("", n); }));
    CHECK(stops_at(1 << 30, [](int n) { return snapshot_reads("", 1, n); }));
    CHECK(stops_at(32, [](int n) {
        return snapshot_reads("events: " +
                              list_of(n, "{age: 0, kind: 2, actor: 0, other: 0, value: 0}"));
    }));
    CHECK(stops_at(64, [](int n) { return snapshot_reads("dot_rows: " + list_of(n, "0")); }));
    // Twice, so that no dot is left outside the maze.
    CHECK(stops_at(4095,
                   [&](int n) { return snapshot_reads("dot_changes: " + list_of(2, number(n))); }));
    CHECK(stops_at(7, [&](int n) {
        return snapshot_reads(
            "seats: [{score: 0, driver: 0, handicap: 0, skids: false, seat: " + number(n) + "}]");
    }));
    CHECK(stops_at(2, [&](int n) {
        return snapshot_reads(
            "identities: [{until: 0, kind: 0, seat: 255, persona: 0, prey: 0, "
            "teleports: 0, leaves_right: false, actor: " +
                number(n) + "}]",
            3);
    }));
}

TEST_CASE("News spans at most 120 ticks, with 64 changes and 8 breaks") {
    const auto reads = [](const std::string& fields) {
        return read_news(from_json("snapshot.fbs", '{' + fields + '}'), Epoch{1}, {}).has_value();
    };
    CHECK(stops_at(120, [&](int n) { return reads(update_header(n)); }));
    CHECK(stops_at(64,
                   [&](int n) { return reads(update_header() + "changes: " + list_of(n, "1")); }));
    CHECK(
        stops_at(8, [&](int n) { return reads(update_header() + "breaks: " + list_of(n, "1")); }));
    // The last direction.
    CHECK(stops_at(4, [&](int n) {
        return reads(update_header() + "changes: " + list_of(1, std::to_string(n)));
    }));
}

TEST_CASE("A snapshot may hold every kind of event, and no number beyond them") {
    enum class Three : std::uint8_t { A, B, C9 };
    STATIC_REQUIRE(enum_size<Three> == 3);
    CHECK(stops_at(enum_size<EventKind> - 1, [](int n) {
        return snapshot_reads(
            "events: [{age: 0, actor: 0, other: 0, value: 0, kind: " + std::to_string(n) + "}]");
    }));
}

}  // namespace
}  // namespace pacman::test
