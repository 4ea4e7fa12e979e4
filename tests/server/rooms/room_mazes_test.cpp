#include <set>

#include "common/maze/builtin.hpp"
#include "common/maze/generator/generator.hpp"
#include "common/modes/custom_rules.hpp"
#include "protocol/messages/maze_upload.hpp"
#include "protocol/replay/reader.hpp"
#include "tests/server/rooms/party.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/error_text.hpp"
#include "tests/support/mazes.hpp"

namespace pacman::test {
namespace {

using MazeNames = std::vector<std::string>;

Layout open_field(int side) {
    return {"Field", side, side, std::vector(static_cast<std::size_t>(side) * side, Cell::Dot)};
}

void send_maze(sim::Player& player, const Layout& layout) {
    for (const request::UploadMaze& piece : maze_upload_pieces(layout))
        player.connection().send(piece);
}

/// Returns the refusal, if there is one.
std::string upload(Party& party, sim::Player& player, const Layout& layout) {
    send_maze(player, layout);
    party.run_for(300ms);
    return refusal(player);
}

const MazeNames& maze_names(const sim::Player& player) {
    return player.lobby().room.value().settings.mazes;
}

const Layout& previewed(const sim::Player& player) {
    return player.lobby().maze_menu.value().preview;
}

const Game& start_game(Party& party, sim::Player& player) {
    party.ask(player, request::SetReady{true});
    REQUIRE(party.run_until([&] { return player.connection().match() != nullptr; }));
    return player.connection().match()->game();
}

std::shared_ptr<server::MazeUpload> submit(server::MazeUploads& uploads, const Layout& layout,
                                           std::uint8_t sender) {
    auto upload = std::make_shared<server::MazeUpload>(server::MazeUpload{.sender = {{sender}}});
    for (const request::UploadMaze& piece : maze_upload_pieces(layout))
        upload->bytes.insert(upload->bytes.end(), piece.bytes.begin(), piece.bytes.end());
    uploads.submit(upload);
    return upload;
}

}  // namespace

TEST_CASE("Only a rotation of built-in mazes counts for the standard scores", "[mazes]") {
    const auto table_of = [](std::vector<MazePtr> mazes) {
        Party party({.mazes = std::move(mazes)});
        return start_game(party, party.enter("Ann", Role::PacMan)).maze_table;
    };
    const MazePtr arcade = builtin_maze("arcade");
    Layout impostor = arcade->layout();
    std::ranges::replace(impostor.cells, Cell::Dot, Cell::Energizer);
    const MazePtr own = std::make_shared<const Maze>(impostor);

    CHECK(table_of({arcade}).empty());
    const std::string alone = table_of({own});
    const std::string mixed = table_of({arcade, own});
    CHECK(score_kind(alone) == ScoreKind::HostMaze);
    CHECK(score_kind(mixed) == ScoreKind::HostMaze);
    CHECK(alone != mixed);
}

TEST_CASE("The owner's maze reaches the lobby, the match and a late joiner", "[mazes]") {
    Party party;
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    sim::Player& bob = party.enter("Bob", Role::Spectator);
    CHECK(upload(party, ann, alley()).empty());
    CHECK(maze_names(bob) == MazeNames{"uploaded"});
    CHECK(previewed(bob) == alley());
    CHECK(start_game(party, ann).maze(1).layout() == alley());

    sim::Player& late = party.enter("Cy", Role::Spectator);
    CHECK(previewed(late) == alley());
    CHECK(late.connection().match()->game().maze(1).layout() == alley());
    CHECK(previewed(party.enter("Di", Role::PacMan, false, "other")).name == "Arcade");
}

TEST_CASE("The largest maze goes up a lossy link, and the match waits for its check", "[mazes]") {
    Layout largest = open_field(max_maze_side);
    largest.name = std::string(max_maze_name_bytes, 'x');
    largest.marks.assign(max_marks, {MarkKind::Fruit, centre_of({1, 1})});
    for_each_tile(largest, [&](Tile tile) { largest.slow_tiles.push_back(tile); });
    largest.no_up_tiles = largest.slow_tiles;
    Party party;
    sim::Player& ann = party.enter({.join = request::Join{}, .link = each_way(50ms, 10ms, 0.1)});
    send_maze(ann, largest);
    CHECK(start_game(party, ann).maze(1).layout() == largest);
}

TEST_CASE("A refused upload names its cause and leaves the room's maze", "[mazes]") {
    Party party;
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    sim::Player& bob = party.enter("Bob", Role::Ghost);
    party.ask(ann, request::Configure{{.mazes = {"Garden"}}});

    Layout sealed = alley();
    cell_at(sealed, {5, 3}) = Cell::Dot;
    CHECK(mentions(upload(party, ann, sealed), "tile 5,3: this dot is unreachable"));
    CHECK(mentions(upload(party, ann, {"Thin", 65, 3}), "each side must be from 3 to 64"));
    CHECK(mentions(upload(party, ann, builtin_maze("crypt")->layout()), "it is a dungeon room"));
    party.ask(ann, request::UploadMaze{0, 3, {1, 2, 3}});
    CHECK(mentions(refusal(ann), "malformed"));
    party.ask(ann, request::UploadMaze{0, max_uploaded_maze_bytes + 1, {1}});
    CHECK(mentions(refusal(ann), "the limit is 21504"));

    CHECK(mentions(upload(party, bob, open_field(60)), "Only the room's owner"));
    CHECK(refusal(bob).empty());
    CHECK(maze_names(bob) == MazeNames{"Garden"});
}

TEST_CASE("A host can turn uploads off", "[mazes]") {
    Party party({.takes_uploads = false});
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    party.ask(ann, request::ListMazes{});
    CHECK_FALSE(ann.lobby().maze_list.value().takes_uploads);
    CHECK(mentions(upload(party, ann, alley()), "turned off"));
    party.ask(ann, request::Configure{{.mazes = {"uploaded"}}});
    CHECK(maze_names(ann).empty());
}

TEST_CASE("A client may upload five mazes at once, and then one every two seconds", "[mazes]") {
    Party party;
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    for (const char* name : {"1", "2", "3", "4", "5"}) send_maze(ann, alley(name));
    CHECK(mentions(upload(party, ann, alley("6")), "too fast"));
    CHECK(previewed(ann).name == "5");
    party.run_for(2s);
    CHECK(upload(party, ann, alley("7")).empty());
    CHECK(previewed(ann).name == "7");
}

TEST_CASE("Only the owner's pieces, in order, make a maze", "[mazes]") {
    Party party;
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    sim::Player& bob = party.enter("Bob", Role::Ghost);
    const auto pieces = maze_upload_pieces(open_field(40));
    REQUIRE(pieces.size() == 2);
    party.ask(ann, pieces[1]);
    party.ask(ann, pieces[0]);
    party.ask(bob, pieces[1]);
    CHECK(maze_names(ann).empty());
    party.ask(ann, pieces[1]);
    CHECK(previewed(bob) == open_field(40));
}

TEST_CASE("A maze's name is tidied, and a muted player's is dropped", "[mazes]") {
    FakeStore store;
    Party party({}, &store);
    sim::Player& ann =
        party.enter({.join = request::Join{}, .identity = key_pair_from_secret({1})});
    CHECK(upload(party, ann, alley("\x1b\u202e<b>{}\xff")).empty());
    CHECK(previewed(ann).name == "<b>{}");
    CHECK(upload(party, ann, alley("ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ")).empty());
    CHECK(previewed(ann).name == "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ");
    store.muted = key_pair_from_secret({1}).public_key;
    CHECK(upload(party, ann, alley("Rude")).empty());
    CHECK(previewed(ann).name == "Unnamed");
}

TEST_CASE("An upload lasts through a mode that it does not suit, until it is replaced", "[mazes]") {
    Party party;
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    upload(party, ann, alley());
    party.ask(ann, request::Configure{{{"pong"}, {"uploaded"}}});
    CHECK(previewed(ann).name == "Court");
    party.ask(ann, request::Configure{{{"classic"}}});
    CHECK(previewed(ann) == alley());
    party.ask(ann, request::Configure{{.mazes = {"uploaded", "daily", "Duel"}}});
    CHECK(maze_names(ann) == MazeNames{"Duel"});
    party.ask(ann, request::Configure{{.mazes = {"uploaded"}}});
    CHECK(previewed(ann).name == "Arcade");
}

TEST_CASE("A party screen may choose the maze, and nothing else", "[mazes]") {
    Party party;
    sim::Player& screen = party.enter(sim::party_screen());
    sim::Player& ann = party.enter(guest_of(screen, "Ann", Role::PacMan));
    RoomSettings settings = ann.lobby().room->settings;
    settings.mazes = {"Garden"};
    party.ask(screen, request::Configure{settings});
    CHECK(previewed(ann).name == "Garden");
    CHECK(upload(party, screen, alley()).empty());
    CHECK(previewed(ann) == alley());
    settings.locked = true;
    party.ask(screen, request::Configure{settings});
    CHECK(mentions(refusal(screen), "Only the room's owner"));
}

TEST_CASE("An uploaded maze's scores go by its tiles, and never by its name", "[mazes]") {
    FakeStore store;
    Party party({}, &store);
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    ann.hold(go_left);
    const auto table_of = [&](const Layout& layout) {
        upload(party, ann, layout);
        party.ask(ann, request::SetReady{true});
        const std::size_t saved = store.saved.size();
        REQUIRE(party.run_until([&] { return store.saved.size() > saved; }));
        CHECK(store.saved.back().maze == layout.name);
        CHECK(store.saved.back().rules == "1 life, " + ann.connection().match()->game().maze_table);
        return store.saved.back().rules;
    };
    const std::string table = table_of(alley("Arcade"));
    CHECK(score_kind(table) == ScoreKind::CustomMaze);
    Layout other = alley("Renamed");
    other.wall_colour = 0xff0000;
    CHECK(table_of(other) == table);
    cell_at(other, {1, 2}) = Cell::Energizer;
    CHECK(table_of(other) != table);
}

TEST_CASE("Uploads are checked in turn, at a fixed pace, from a bounded queue", "[mazes]") {
    using server::MazeUploads;
    const server::GameOptions options;
    MazeUploads uploads{options};
    std::vector<std::shared_ptr<server::MazeUpload>> sent;
    for (std::size_t i = 0; i < MazeUploads::max_waiting; ++i) {
        const auto sender = static_cast<std::uint8_t>(i / MazeUploads::max_waiting_per_address);
        sent.push_back(submit(uploads, alley(), sender));
        if (i == 3) CHECK(mentions(submit(uploads, alley(), sender)->refusal, "busy"));
    }
    CHECK(mentions(submit(uploads, alley(), 200)->refusal, "busy"));

    for (Time now; now < Time{} + 500ms; now += 1ms) uploads.update(now);
    for (std::size_t i = 0; i < sent.size(); ++i) CHECK((sent[i]->maze != nullptr) == (i < 10));
    sent.clear();
    CHECK(submit(uploads, alley(), 0)->is_waiting());
}

TEST_CASE("Uploaded mazes share a limit on tiles, for as long as they are held", "[mazes]") {
    const server::GameOptions options{.max_uploaded_tiles = 3 * max_tiles + 10};
    server::MazeUploads uploads{options};
    Time now;
    const auto checked = [&](int side, std::uint8_t sender) {
        const auto upload = submit(uploads, open_field(side), sender);
        uploads.update(now += 1s);
        return *upload;
    };
    std::vector held{checked(64, 1).maze, checked(64, 1).maze};
    CHECK(mentions(checked(3, 1).refusal, "your address would have more than 8192 tiles"));
    held.push_back(checked(64, 2).maze);
    CHECK(std::ranges::count(held, nullptr) == 0);
    CHECK(mentions(checked(4, 3).refusal, "it has 16 tiles, and the server has room for only 10"));
    held.pop_back();
    CHECK(checked(4, 3).maze != nullptr);
}

TEST_CASE("The replay of a match in an uploaded maze holds the maze, and plays", "[mazes]") {
    Party party;
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    upload(party, ann, alley());
    ann.hold(go_left);
    party.ask(ann, request::SetReady{true});
    party.wait_for_result(ann);
    ann.connection().fetch_replay(ReplayExtent::Ending);
    const auto file = [&] { return ann.connection().replay(ReplayExtent::Ending); };
    REQUIRE(party.run_until([&] { return file() != nullptr; }));
    ReplayReader reader = read_replay(*file(), "replay");
    const Game game = reader.game();
    CHECK(game.maze(1).layout() == alley());
    const World last = reader.frame(reader.frame_count() - 1, game).snapshots.back().world;
    CHECK(last.stage.phase == Phase::Over);
    CHECK(last.dots == party.world().dots);
}

TEST_CASE("The picker's list has the host's mazes, under names that are not taken", "[mazes]") {
    const auto maze = [](const char* name) { return std::make_shared<const Maze>(alley(name)); };
    Party party({.mazes = {maze("Arcade"), maze("daily"), builtin_maze("duel")}});
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    party.ask(ann, request::ListMazes{});
    const notice::MazeList& list = ann.lobby().maze_list.value();
    CHECK(list.names == MazeNames{"Arcade", "daily 2", "Arcade 2"});
    CHECK(list.mazes ==
          std::vector{alley("Arcade"), alley("daily"), builtin_maze("arcade")->layout()});
}

TEST_CASE("A random rotation has a new maze for each level, and for each match", "[mazes]") {
    Party party({.seed = 100, .mazes = {builtin_maze("duel"), nullptr, nullptr}});
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    CHECK(maze_names(ann) == MazeNames{"Duel", "random", "random"});
    std::set<std::string> seen;
    for (int match = 0; match < 2; ++match) {
        const Game& game = start_game(party, ann);
        CHECK(game.maze_table == "random mazes");
        REQUIRE(game.mazes.size() == 15);
        for (std::size_t level = 0; level < game.mazes.size(); ++level) {
            const std::string& name = game.mazes[level]->layout().name;
            CHECK((level % 3 == 0 ? name == "Duel" : seen.insert(name).second));
        }
        party.run_for(400ms);
        party.ask(ann, request::Abandon{});
    }
    CHECK(fails_saying("generated mazes do not suit the mode pong",
                       [] { const Party pong({.rules = {"pong"}, .mazes = {nullptr}}); }));
}

TEST_CASE("Mazes are generated at a fixed pace, however often rooms ask", "[mazes]") {
    SeededEntropy entropy{1};
    server::GeneratedMazes mazes{0, entropy};
    std::set<std::string> seen;
    for (Time now; now < Time{} + 100ms; now += 1ms) {
        for (const MazePtr& maze : mazes.deal()) seen.insert(maze->layout().name);
        mazes.update(now);
    }
    CHECK(seen.size() == max_rotation + 5);
}

TEST_CASE("The maze of the day changes at midnight UTC, but not during a match", "[mazes]") {
    using namespace std::chrono;
    constexpr sys_days day = 2027y / January / 31;
    sys_seconds now = day + 23h + 59min;
    Party party({.first_choice = {{"daily"}}, .utc_now = [&] { return now; }});
    sim::Player& ann = party.enter("Ann", Role::PacMan);
    sim::Player& bob = party.enter("Bob", Role::PacMan, false, "other");
    CHECK(previewed(bob) == daily_maze(day));
    const Game& game = start_game(party, ann);

    now += 1min;
    party.run_for(300ms);
    CHECK(game.maze(2).layout() == daily_maze(day));
    CHECK(party.room().match()->record().rules == "1 life, maze of the day 2027-01-31");
    CHECK(previewed(bob) == daily_maze(day + days{1}));
    party.ask(ann, request::Restart{});
    CHECK(ann.connection().match()->game().maze_table == "maze of the day 2027-02-01");
}

}  // namespace pacman::test
