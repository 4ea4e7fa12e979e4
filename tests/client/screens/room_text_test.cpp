#include "client/screens/room/room_text.hpp"

#include "client/screens/room/game_text.hpp"
#include "client/screens/room/maze_cards.hpp"
#include "tests/support/catch.hpp"

namespace pacman::client {
namespace {

TEST_CASE("a ready room that waits for its dropped owner says so") {
    const Member ann{.id = PlayerId{1}, .name = "Ann", .seat = pacman_seat(0), .connected = false};
    const Member bob{.id = PlayerId{2}, .name = "Bob", .seat = ghost_seat(0), .ready = true};
    const Lobby lobby{
        .welcome = notice::Welcome{bob.id},
        .room = notice::RoomState{.owner = bob.id, .members = {ann, bob}, .needs_owner = true}};
    CHECK(start_status(lobby, Time{}) == "Waiting for the room's owner to come back");
}

TEST_CASE("the mode's own maze is offered once, under its name") {
    const MazeOffer offer{.rules = {"royale"}, .names = {"Arena", "Duel"}};
    std::vector<std::string> offered;
    for (const MazeCard& card : maze_cards(offer, {}, {})) offered.push_back(card.title);
    CHECK(offered == std::vector<std::string>{"Surprise me", "Maze of the day", "Arena", "Duel",
                                              "2 mazes in turn"});
}

TEST_CASE("a seat is called what its mode calls it") {
    CHECK(seat_title(*find_mode("classic"), pacman_seat(1)) == "Pac-Man 2");
    CHECK(seat_title(*find_mode("classic"), ghost_seat(2)) == "Inky");
    CHECK(seat_title(*find_mode("pong"), ghost_seat(0)) == "Left paddle");
    CHECK(seat_title(*find_mode("pong"), ghost_seat(2)) == "Right paddle");

    CHECK(seat_title(*find_mode("pong"), std::nullopt) == "Spectator");
}

}  // namespace
}  // namespace pacman::client
