#include <algorithm>
#include <set>

#include "common/maze/builtin.hpp"
#include "common/modes/mode.hpp"
#include "protocol/messages/input_packet.hpp"
#include "protocol/messages/match_game.hpp"
#include "protocol/messages/notice.hpp"
#include "protocol/transport/connection.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/error_text.hpp"
#include "tests/support/generated_maze.hpp"
#include "tests/support/sample_messages.hpp"

namespace pacman::test {
namespace {

/// Where two messages of one size differ, which must be in one byte.
std::size_t only_difference(const Bytes& a, const Bytes& b) {
    REQUIRE(a.size() == b.size());
    const auto at = std::mismatch(a.begin(), a.end(), b.begin());
    REQUIRE(std::equal(at.first + 1, a.end(), at.second + 1));
    return at.first - a.begin();
}

/// A cut that takes only padding leaves the message whole.
template <typename Message>
bool no_cut_misleads(const Message& message, const Bytes& bytes,
                     std::optional<Message> (*read)(ByteView)) {
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        const Bytes cut(bytes.data(), bytes.data() + size);
        if (read(cut).value_or(message) != message) return false;
    }
    return true;
}

template <typename Change>
request::Configure configure(Change change) {
    request::Configure request;
    change(request.settings);
    return request;
}

}  // namespace

TEST_CASE("Every request comes through whole, or cut short not at all") {
    std::set<std::size_t> kinds;
    for (const Request& request : sample_requests()) {
        CAPTURE(request.index());
        kinds.insert(request.index());
        CHECK((read_request(write_request(request)) == request));
        CHECK(no_cut_misleads(request, write_request(request), read_request));
    }
    CHECK(kinds.size() == std::variant_size_v<Request>);
}

TEST_CASE("Every notice comes through whole, or cut short not at all") {
    std::set<std::size_t> kinds;
    for (const Notice& notice : sample_notices()) {
        CAPTURE(notice.index());
        kinds.insert(notice.index());
        CHECK((read_notice(write_notice(notice)) == notice));
        CHECK(no_cut_misleads(notice, write_notice(notice), read_notice));
    }
    CHECK(kinds.size() == std::variant_size_v<Notice>);
}

TEST_CASE("A status comes through, and with the longest name fits its answer") {
    ServerStatus status = sample_status();
    status.name.clear();
    for (std::size_t i = 0; i < max_title_characters; ++i) status.name += "👻";
    CHECK(read_status(write_status(status)) == status);
    CHECK(write_status(status).size() <= max_status_bytes);
    CHECK(no_cut_misleads(status, write_status(status), read_status));
    CHECK(!read_status(write_status({.players = -1})));
}

TEST_CASE("Any maze comes through") {
    for (std::uint32_t seed = 0; seed < 50; ++seed) {
        const Notice start = notice::MatchStart{.mazes = {generate_layout(seed)}};
        CHECK((read_notice(write_notice(start)) == start));
    }
}

TEST_CASE("A request with a value out of range is dropped") {
    const std::vector<Request> requests{
        request::Hello{.password = std::string(max_password_bytes + 1, 'x')},
        request::Join{.role = Role{3}},
        request::TakeSeat{SeatId{8}},
        request::SetHandicap{PlayerId{1}, max_handicap + 1},
        request::SetHandicap{PlayerId{1}, -max_handicap - 1},
        configure([](RoomSettings& s) { s.rules.ghost_ai = GhostAi{3}; }),
        configure([](RoomSettings& s) { s.rules.bot_skill = Skill{3}; }),
        configure([](RoomSettings& s) { s.rules.lives = 0; }),
        configure([](RoomSettings& s) { s.rules.lives = max_lives + 1; }),
        configure([](RoomSettings& s) { s.rules.target = -1; }),
        configure([](RoomSettings& s) { s.rules.bots = 9; }),
        configure([](RoomSettings& s) { s.mazes.resize(max_rotation + 1); })};
    for (std::size_t i = 0; i < requests.size(); ++i) {
        CAPTURE(i);
        CHECK(!read_request(write_request(requests[i])));
    }
}

TEST_CASE("A notice with a value out of range is dropped") {
    const std::vector<Notice> notices{
        notice::RoomList{std::vector<RoomSummary>(max_listed_rooms + 1)},
        notice::ScoreList{{{.score = -1}}},
        notice::Refusal{RefusalCode{77}},
        notice::RoomState{.phase = RoomPhase{3}},
        notice::MatchResult{Outcome{3}},
        notice::MazeMenu{.preview = {.cells = {Cell{200}}}},
        notice::MazeMenu{.preview = {.marks = {{MarkKind{200}}}}},
        notice::RoomState{.members = std::vector<Member>(max_room_members + 1)},
        notice::RoomState{.members = {{.seat = SeatId{8}}}},
        notice::MazeMenu{.preview = {.cells = std::vector<Cell>(max_tiles + 1)}},
        notice::MazeMenu{.preview = {.marks = std::vector<Mark>(max_marks + 1)}},
        notice::MazeMenu{.names = std::vector<std::string>(max_listed_mazes + 1)},
        notice::ScoreList{std::vector<HighScore>(max_score_rows + 1)},
        notice::Pings{std::vector<std::chrono::milliseconds>(max_room_members + 1)},
        notice::MatchResult{.placings = std::vector<Placing>(max_seats + 1)},
        notice::MatchStart{},
        notice::MatchStart{.mazes = std::vector<Layout>(max_rotation + 1)},
        notice::MatchResult{.placings = {{.seat = SeatId{255}}}}};
    for (std::size_t i = 0; i < notices.size(); ++i) {
        CAPTURE(i);
        CHECK(!read_notice(write_notice(notices[i])));
    }
}

TEST_CASE("A request or a notice of an unknown type is dropped") {
    Bytes request = write_request(request::ListRooms{});
    request[only_difference(request, write_request(request::ListScores{}))] = 200;
    CHECK(!read_request(request));
    Bytes notice = write_notice(notice::RoomList{});
    notice[only_difference(notice, write_notice(notice::ScoreList{}))] = 200;
    CHECK(!read_notice(notice));
}

TEST_CASE("A match of another revision or an unknown mode says which side must update") {
    const auto fails = [](std::string_view words, const std::string& mode, int newer_by) {
        const int revision = find_mode("classic")->info().revision + newer_by;
        return fails_saying(words, [&] {
            return pacman::game_of({{}, {mode}, revision, {builtin_maze("arcade")->layout()}});
        });
    };
    CHECK(fails("update the game", "classic", 1));
    CHECK(fails("update the server", "classic", -1));
    CHECK(fails("update the game", "golf", 0));
    CHECK_FALSE(fails("update", "classic", 0));
}

TEST_CASE("Text from either side comes out tidied and cut") {
    CHECK((read_request(write_request(request::Hello{"\x1b[2J a very long name indeed"})) ==
           Request{request::Hello{"[2J a very long"}}));
    CHECK((read_notice(write_notice(notice::Chat{"a\nb", std::string(999, 'x')})) ==
           Notice{notice::Chat{"a b", std::string(max_chat_characters, 'x')}}));
}

TEST_CASE("One packet carries four players' changes, at two bytes each") {
    InputPacket packet;
    const std::size_t empty_bytes = write_input_packet(packet).size();
    for (LocalIndex local = 0; local < max_local_players; ++local) {
        for (std::size_t i = 0; i < max_repeated_changes; ++i) {
            packet.changes[local].push_back(
                {max_packet_age - Ticks{i}, {all_directions[local], i % 2 == 0, i % 3 == 0}});
        }
    }
    Bytes bytes = write_input_packet(packet);
    CHECK(read_input_packet(bytes) == packet);
    CHECK(bytes.size() <= empty_bytes + 12 + 2 * max_local_players * max_repeated_changes);

    // The last change becomes a 17th of player 0's.
    bytes[bytes.size() - 2] = 0;
    CHECK(!read_input_packet(bytes));
}

TEST_CASE("An input packet carries every input, and no fifth direction") {
    InputPacket packet{Epoch{9}, PacketNumber{8}, ShortTick{0}, Ticks{7}, true, ShortTick{65'535}};
    for (const bool held : {false, true}) {
        for (const bool button : {false, true}) {
            auto& changes = packet.changes[held ? 1 : 0];
            changes.push_back({.input = {std::nullopt, held, button}});
            for (const Direction way : all_directions)
                changes.push_back({.input = {way, held, button}});
        }
    }
    CHECK(read_input_packet(write_input_packet(packet)) == packet);
    CHECK(read_input_packet(write_input_packet({})) == InputPacket{});
    CHECK(no_cut_misleads(packet, write_input_packet(packet), read_input_packet));
    packet.changes[0][0].input.direction = static_cast<Direction>(all_directions.size());
    CHECK(!read_input_packet(write_input_packet(packet)));
}

TEST_CASE("A short tick widens to the nearest tick, either side of a wrap") {
    for (const int near : {0, 65'535, 65'536, 1'000'000}) {
        for (const int off : {-32'768, -1, 0, 1, 32'767}) {
            const Tick tick{Ticks{near + off}};
            CHECK(widen(shorten(tick), Tick{Ticks{near}}) == tick);
        }
    }
}

}  // namespace pacman::test
