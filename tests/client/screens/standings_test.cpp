#include "client/screens/room/standings.hpp"

#include "client/screens/room/results_art.hpp"
#include "tests/client/screens/layout_checker.hpp"

namespace pacman::client {
namespace {

Standings standings_of(std::vector<Placing> placings, std::string mode = "classic") {
    return {{.placings = std::move(placings), .mode = std::move(mode)}, nullptr};
}

/// People called A, B and so on, with those scores.
std::vector<Placing> scoring(const std::vector<int>& scores) {
    std::vector<Placing> placings;
    placings.reserve(scores.size());
    for (std::size_t i = 0; i < scores.size(); ++i) {
        placings.push_back({.seat = all_seats.at(i),
                            .name = {static_cast<char>('A' + i)},
                            .person = true,
                            .score = scores[i],
                            .standing = scores[i]});
    }
    return placings;
}

/// As "1:AB 3:C".
std::string podium_text(const Standings& standings) {
    std::string text;
    for (const PodiumStep& step : standings.podium()) {
        text = joined({text, std::to_string(step.place) + ":"}, " ");
        for (const Placing& placing : step.placings) text += placing.name;
    }
    return text;
}

TEST_CASE("everyone who ties for a medal shares its step", "[podium]") {
    CHECK(podium_text(standings_of(scoring({40, 30, 20, 10}))) == "1:A 2:B 3:C");
    CHECK(podium_text(standings_of(scoring({40, 30, 20, 20, 10}))) == "1:A 2:B 3:CD");
    CHECK(podium_text(standings_of(scoring({40, 0, 0, 0, 0}))) == "1:A 2:BCDE");
    CHECK(podium_text(standings_of(scoring({40, 40, 20, 10}))) == "1:AB 3:C");
    CHECK(podium_text(standings_of(scoring({40, 40, 40, 40, 10}))) == "1:ABCD");

    std::vector<Placing> level = scoring({40, 40});
    level[0].won = true;
    CHECK(podium_text(standings_of(level)) == "1:A 2:B");
}

TEST_CASE("the podium counts rounds only in a mode that is won by them", "[podium]") {
    const bool is_royale = GENERATE(false, true);
    std::vector<Placing> placings = scoring({40, 30});
    for (Placing& placing : placings) placing.standing = 2;
    const Standings standings = standings_of(placings, is_royale ? "royale" : "classic");
    CHECK(standings.podium().front().achievement == (is_royale ? "2 rounds" : "40 points"));
    CHECK(podium_text(standings) == (is_royale ? "1:AB" : "1:A 2:B"));
}

TEST_CASE("a shared step has every name if there is room, and otherwise a count", "[podium]") {
    const bool has_room = GENERATE(false, true);
    const Rect box{0, 0, 330, has_room ? 210.0F : 90.0F};
    TextSpy spy;
    Painter painter(spy);
    test::FakeGraphics display;
    Canvas canvas(painter, PageFit(display), 0);
    draw_podium(canvas, box, standings_of(scoring({40, 0, 0, 0, 0})).podium());
    painter.flush();
    const auto shows = [&](const std::string& words) {
        return std::ranges::count(spy.lines, words, &std::pair<std::string, int>::first) > 0;
    };
    for (const char* name : {"B", "C", "D", "E"}) CHECK(shows(name) == has_room);
    CHECK(shows("4 players") != has_room);
    for (const Rect& text : spy.boxes) CHECK(lies_within(text, canvas.pixels(box)));
}

TEST_CASE("the results name the people who won before any computer") {
    const Placing ann{.seat = ghost_seat(0), .name = "Ann", .person = true, .won = true};
    const Placing bob{.seat = ghost_seat(1), .name = "Bob", .person = true, .won = true};
    const Placing inky{.seat = ghost_seat(2), .name = "Inky (bot)", .won = true};
    const Placing clyde{.seat = ghost_seat(3), .name = "Clyde (bot)", .won = true};
    const Placing loser{.seat = pacman_seat(0), .name = "Cat", .person = true};
    CHECK(standings_of({ann, inky, loser}).headline() == "Ann wins");
    CHECK(standings_of({ann, bob, inky}).headline() == "Ann and Bob win");
    CHECK(standings_of({inky, loser}).headline() == "Inky (bot) wins");
    CHECK(standings_of({inky, clyde, loser}).headline() == "The ghosts (bots) win");
    CHECK(standings_of({loser}).headline() == "Game over");
}

TEST_CASE("a right-to-left name keeps its place in a sentence") {
    const Placing moshe{.seat = ghost_seat(0), .name = "משה", .person = true, .won = true};
    const Placing ali{.seat = ghost_seat(1), .name = "علي", .person = true, .won = true};
    CHECK(standings_of({moshe, ali}).headline() == "\u2068משה\u2069 and \u2068علي\u2069 win");
}

}  // namespace
}  // namespace pacman::client
