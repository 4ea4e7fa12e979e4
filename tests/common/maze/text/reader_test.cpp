#include "common/maze/text/reader.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "common/base/enum_size.hpp"
#include "common/base/error.hpp"
#include "common/game/random.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/text/writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/generated_maze.hpp"
#include "tests/support/shared_files.hpp"

namespace pacman {
namespace {

std::string refusal_of(const std::string& text, const std::optional<std::string>& format = {}) {
    try {
        return "read as " + read_maze(text, {format}).format;
    } catch (const UserError& error) {
        return error.what();
    }
}

TEST_CASE("A header gives the name, the colour and the special tiles") {
    const LoadedMaze loaded = read_maze(
        "pacman-maze: 1\nName: Zo\u00eb's #1\nColor: #F80\nslow: 1,1  2, 1\nno-up: 3,1\n"
        "start: fruit 2.5,1\nauthor: me\n\n######\n#P..G#\n######\n",
        {}, "unused");
    const Layout& layout = loaded.maze->layout();
    CHECK(layout.name == "Zo\u00eb's #1");
    CHECK(layout.wall_colour == 0xff8800);
    CHECK(layout.slow_tiles == std::vector<Tile>{{1, 1}, {2, 1}});
    CHECK(layout.no_up_tiles == std::vector<Tile>{{3, 1}});
    CHECK(loaded.maze->fruit_spot() == Pixel{3 * tile_units, centre_of({0, 1}).y});
    CHECK(loaded.warnings.front().starts_with("line 7, column 1: this line is skipped"));
}

TEST_CASE("A header reads the same with no-break spaces") {
    const LoadedMaze loaded =
        read_maze("pacman-maze:\u00a01\ncolour:\u00a0#F80\u00a0\n#####\n#P.G#\n#####");
    CHECK(loaded.maze->layout().wall_colour == 0xff8800);
}

TEST_CASE("A bare grid needs no header, and missing starts are placed with a warning") {
    const LoadedMaze loaded = read_maze("#####\n#...#\n#####", {}, "mine");
    CHECK(loaded.maze->layout().name == "mine");
    REQUIRE(loaded.warnings.size() == 2);
    CHECK(loaded.warnings[0].starts_with("line 2, column 3: no Pac-Man start"));
    CHECK(loaded.warnings[1].starts_with("no ghost start"));
}

TEST_CASE("A fifth Pac-Man start gets a warning") {
    const LoadedMaze loaded = read_maze("###########\n#P.P.P.P.P#\n###########");
    CHECK(loaded.warnings.front().starts_with("line 2, column 10: only four Pac-Men play"));
}

TEST_CASE("Only the first 40 warnings are given") {
    std::string text;
    for (int line = 0; line < 50; ++line) text += "author: me\n";
    CHECK(read_maze(text + "#####\n#P.G#\n#####").warnings.size() == 40);
}

TEST_CASE("A row too short to close the maze gets a warning") {
    CHECK(
        read_maze("######\n#P..\n######\n").warnings[0].starts_with("line 2, column 6: this row"));
}

TEST_CASE("Each notation is recognised from its content") {
    const std::vector<std::array<std::string, 2>> cases{
        {"pacman", "######\n#P.oG#\n######"},
        {"pacgo", "######\n#P.XG#\n######"},
        {"berkeley", "%%%%%%\n%P.o1%\n%%%%%%"},
        {"kennyyip", "XXXXXX\nXP OoX\nXXXXXX"},
        {"pacman4console", "1 1 1 1 1 1\n1 9 2 3 5 1\n1 1 1 1 1 1\n12\n"},
        {"codingwithadam", "[1,1,1,1,1,1],\n[1,4,0,7,6,1],\n[1,1,1,1,1,1]"},
        {"tutorial", "[0,0,0,0,0,0],\n[0,2,1,0,0,0],\n[0,0,0,0,0,0]"},
    };
    for (const auto& each : cases) {
        CAPTURE(each[0]);
        const LoadedMaze loaded = read_maze(each[1]);
        CHECK(loaded.format == each[0]);
        CHECK(loaded.maze->height() == 3);
        CHECK(loaded.maze->cell({2, 1}) == Cell::Dot);
        CHECK(std::ranges::count(loaded.maze->layout().cells, Cell::Dot) == 1);
    }
}

TEST_CASE("A format can be named") {
    const std::string boxed = "11111\n10001\n11111\n";
    CHECK(read_maze(boxed, {"codingwithadam"}).maze->dots().size() == 3);
    CHECK(read_maze(boxed, {"tutorial"}).maze->dots().size() == 12);
    CHECK(mentions(refusal_of(boxed, "nonesuch"), "--format pacman|berkeley|"));
}

TEST_CASE("A refusal names its cause, at the line and column that an editor shows") {
    const std::string wide = std::string(65, '#') + "\n";
    std::string tall;
    for (int row = 0; row < 65; ++row) tall += "#.#\n";
    const std::vector<std::array<std::string, 2>> cases{
        {"#####\n#P.?#\n#####", "line 2, column 4: unknown symbol '?'"},
        {"#####\n#P,.#\n#####", "line 2, column 3: unknown symbol ','"},
        {"##Z##\n#P..#\n#####", "line 1, column 3: unknown symbol 'Z'"},
        {"#####\n#P..#\noops\n#####", "line 3, column 3: unknown symbol 'p'"},
        {"#####\n#P.\x1b#\n#####", "line 2, column 4: unknown symbol '0x1B'"},
        {"\xef\xbb\xbf\r\n  #####\r\n  #P.\u2588#\r\n  #####",
         "line 3, column 6: unknown symbol '\u2588'"},
        {"######\n#PooX#\n######", "line 2, column 5: unknown symbol 'X'"},
        {"[0, 0, 0, 0],\n[0, 1, 9, 0],\n[0, 0, 0, 0]", "line 2, column 8: unknown symbol '9'"},
        {"0,0,0,0\n0,1,12,0\n0,0,0,0", "line 2, column 5: unknown symbol"},
        {R"([["n/a",0,0,0,0],[0,1,1,1,0],[0,0,0,0,0]])", "line 1, column 4: unknown symbol 'n/a'"},
        {"#\t#\t#\t#\tnote\n#\tP\t.\t#\n#\t#\t#\t#", "line 1, column 9: unknown symbol 'note'"},
        {"NaN,0,0,0\n0,1,1,0\n0,1,1,0\n0,0,0,0", "line 1, column 1: unknown symbol"},
        {"[[Infinity,0,0,0],[0,1,1,0],[0,1,1,0],[0,0,0,0]]", "line 1, column 3: unknown symbol"},
        {"0,0,0,0\n0,1,1,0\n0,1,1,0\n0,0,0,undefined", "line 4, column 7: unknown symbol"},
        {"#,#,#,#,top wall\n#,P,.,#,start here\n#,#,#,#,last wall",
         "line 1, column 9: unknown symbol"},
        {"0 0 0 0\n0 1 12 0\n0 0 0 0", "line 2, column 5: unknown symbol"},
        {"XXXXX\nXP: X\nXXXXX", "line 2, column 3: unknown symbol ':'"},
        {"XXXXX\nXP= X\nXXXXX", "line 2, column 3: unknown symbol '='"},
        {"WWWWW\nW...W\nWWWWW", "line 1, column 1: unknown symbol 'W'"},
        {"name: x\n\n######\n#P.#.#\n######", "line 4, column 5: this dot is unreachable"},
        {"\"######\",\n\"#P.#o#\",\n\"######\"", "line 2, column 6: this energizer is unreachable"},
        {"######\n#P.-.#\n######", "line 2, column 5: this dot is unreachable"},
        {"######\n#P #E#\n######", "line 2, column 5: this exit is unreachable"},
        {"######\n#P#..#\n######", "line 2, column 2: Pac-Man is walled in"},
        {"#####\n#P  #\n#####", "the maze has no dots"},
        {"1,1,1\n1," + std::string(16, '2') + ",1\n1,1,1", "line 2, column 3: too many kinds"},
        {"###\n#.#\n###", "the maze has no corridor"},
        {"#P.#", "the maze is 4x1 tiles"},
        {wide + wide + wide, "line 1, column 65: a maze is at most 64 tiles wide"},
        {tall, "line 65, column 1: a maze is at most 64 tiles high"},
        {"###\n" + std::string(33, 'G') + "\n###", "line 2, column 33: a maze has at most 32"},
        {"pacman-maze: 2\n#####\n#P..#\n#####", "line 1, column 14: this game reads version 1"},
        {"colour: plaid\n#####\n#P..#\n#####", "line 1, column 9: write the colour as"},
        {"slow: 1,1 5,1\n#####\n#P..#\n#####", "line 1, column 11: this place is outside"},
        {"no-up: 1\n#####\n#P..#\n#####", "line 1, column 8: write a place as"},
        {"start: sue 1,1\n#####\n#P..#\n#####", "line 1, column 8: write who starts"},
        {"", "there is no maze here"},
        {"Dear diary,\nnothing today.", "there is no maze here"},
        {std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16), "the maze is not UTF-8 text"},
        {std::string(max_maze_file_bytes + 1, '#'),
         "too large for a maze, which is at most 256 KiB"},
    };
    for (const auto& each : cases) CHECK(refusal_of(each[0]).substr(0, each[1].size()) == each[1]);
}

TEST_CASE("A maze with an exit, or meant for one mode, needs no dots") {
    CHECK(read_maze("#####\n#P E#\n#####").warnings.empty());
    CHECK(read_maze("mode: pong\n#####\n#P  #\n#####").mode == "pong");
    CHECK(read_maze("mode: pong\n#####\n#   #\n#####").warnings.empty());
}

TEST_CASE("A written maze reads back equal") {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const Maze maze(generate_layout(seed));
        const std::string text = write_maze(maze);
        CAPTURE(seed, text);
        REQUIRE((read_maze(text).maze->layout() == maze.layout()));
    }
    for (const std::string name : {"", "a,", "\"quoted\"", "a = [b] // c", "\u2026\u00a0"}) {
        Layout layout = builtin_maze("garden")->layout();
        layout.name = name;
        CHECK(read_maze(write_maze(Maze(layout)), {}, "file").maze->layout().name == name);
    }
}

TEST_CASE("A half-drawn maze is written and read back whole") {
    Random random{22};
    const auto below = [&](std::size_t limit) { return random.below(static_cast<int>(limit)); };
    for (int round = 0; round < 300; ++round) {
        MazeDraft draft{{.name = "Half", .width = 3 + below(8), .height = 3 + below(8)},
                        round % 2 == 0 ? "" : "pong"};
        Layout& layout = draft.layout;
        // From one kind of tile throughout, to any mixture.
        const int background = round % int{enum_size<Cell>};
        const int scatter = below(4);
        for_each_tile(layout, [&](Tile tile) {
            layout.cells.push_back(
                static_cast<Cell>(below(4) < scatter ? below(enum_size<Cell>) : background));
            if (below(40) >= scatter) return;
            layout.marks.push_back(
                {static_cast<MarkKind>(below(enum_size<MarkKind>)), centre_of(tile)});
        });
        const std::string text = write_maze(layout, draft.mode);
        CAPTURE(text);
        REQUIRE((read_draft(text) == draft));
    }
}

TEST_CASE("A built-in maze is written just as its file has it") {
    for (const auto name : builtin_maze_names()) {
        std::ifstream file("common/maze/builtin/" + std::string(name) + ".maze");
        const std::string text(std::istreambuf_iterator<char>{file}, {});
        CHECK(write_maze(*builtin_maze(name), builtin_maze_mode(name)) == text);
    }
}

TEST_CASE("Public mazes read with the right counts", "[.shared]") {
    const std::filesystem::path folder = test::shared_path("mazes");
    struct Public {
        std::string file;
        std::string format;
        std::array<std::ptrdiff_t, 5> counts;  ///< Width, height, dots, energizers, ghost marks.
    };
    for (const Public& each : std::vector<Public>{
             {"originalClassic.lay", "berkeley", {28, 27, 229, 4, 4}},
             {"mediumClassic.lay", "berkeley", {20, 11, 97, 2, 2}},
             {"openClassic.lay", "berkeley", {25, 9, 86, 1, 1}},
             {"level01.dat", "pacman4console", {28, 29, 239, 4, 4}},
             {"level03.dat", "pacman4console", {28, 29, 360, 6, 4}},
             {"tilemap.txt", "kennyyip", {19, 21, 184, 0, 4}},
             {"tilemap.txt", "codingwithadam", {13, 11, 58, 3, 3}},
             {"maze01.txt", "pacgo", {28, 24, 210, 4, 12}},
         }) {
        CAPTURE(each.format, each.file);
        std::ifstream file(folder / each.format / each.file, std::ios::binary);
        const LoadedMaze loaded = read_maze(std::string(std::istreambuf_iterator(file), {}));
        const Layout& layout = loaded.maze->layout();
        CHECK(loaded.format == each.format);
        CHECK(each.counts ==
              decltype(each.counts){layout.width, layout.height,
                                    std::ranges::count(layout.cells, Cell::Dot),
                                    std::ranges::count(layout.cells, Cell::Energizer),
                                    std::ranges::count_if(layout.marks, is_ghost, &Mark::kind)});
        CHECK((read_maze(write_maze(*loaded.maze)).maze->layout() == layout));
    }
}

}  // namespace
}  // namespace pacman
