#include "common/maze/text/legend.hpp"

#include <array>
#include <string>
#include <vector>

#include "common/base/words.hpp"
#include "common/maze/text/reader.hpp"
#include "common/maze/text/writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/error_text.hpp"

namespace pacman {
namespace {

/// The grid as the game would write it.
std::string converted(const std::string& text, const std::string& legend) {
    const std::string file = write_maze(*read_maze(text, {.legend = parse_legend(legend)}).maze);
    return file.substr(file.find("\n\n") + 2);
}

std::string legend_in_refusal(const std::string& text, const Reading& reading = {}) {
    try {
        return "read as " + read_maze(text, reading).format;
    } catch (const LegendNeeded& refusal) {
        std::vector<std::string> pairs;
        pairs.reserve(refusal.symbols.size());
        for (const SymbolUse& use : refusal.symbols) {
            pairs.push_back(spelling(use.symbol) + "=" + std::string(use.meaning->name));
        }
        return joined(pairs, ",");
    }
}

TEST_CASE("A grid whose legend is not certain is refused, with the likeliest") {
    const std::vector<std::array<std::string, 2>> cases{
        {"11111\n15221\n11111", "1=wall,2=dot,5=pacman"},
        {"11111\n10001\n11111", "1=wall,0=dot"},
        {"11111111111\n14400000441\n11111111111", "1=wall,0=dot,4=energizer"},
        {"1111111\n1000241\n1111111", "1=wall,0=dot,2=pacman,4=empty"},
        {"0000000\n0111330\n0000000", "0=wall,1=dot,3=empty"},
        {"000000\n012220\n000000", "0=wall,2=dot,1=pacman"},
        {"1100\n1100\n1100", "1=wall,0=dot"},
        {"WWWWWW\nW..@oW\nWWWWWW", "W=wall,.=dot,@=pacman,o=energizer"},
        {"BBBBB\nBP..B\nBBBBB", "B=wall,.=dot,P=pacman"},
        {"XXXXX\nXP..X\nXXXXX", "X=wall,.=dot,P=pacman"},
        {"XXXXXXXX\nXPo   oX\nXXXXXXXX", "X=wall,space=dot,o=clyde,P=pacman"},
        {"######\n#P   #\n######", "#=wall,space=empty,P=pacman"},
    };
    for (const auto& each : cases) {
        CAPTURE(each[0]);
        CHECK(legend_in_refusal(each[0]) == each[1]);
    }
}

TEST_CASE("A documented notation may repeat a ghost") {
    CHECK(legend_in_refusal("XXXXXXX\nXr P rX\nXXXXXXX") == "read as kennyyip");
    CHECK(legend_in_refusal("XXXXXXXX\nXoo P bX\nXXXXXXXX") == "read as kennyyip");
    CHECK(legend_in_refusal("%%%%%%%\n%1.P.1%\n%%%%%%%") == "read as berkeley");
}

TEST_CASE("A walled-off dot in the game's own symbols is not blamed on the legend") {
    CHECK(test::fails_saying("unreachable",
                             [] { return legend_in_refusal("######\n#P.#.#\n######"); }));
}

TEST_CASE("A legend that leaves a symbol in doubt is refused too") {
    CHECK(legend_in_refusal("111111\n152201\n111111", {.legend = parse_legend("5=pacman")}) ==
          "1=wall,2=dot,5=pacman,0=empty");
}

TEST_CASE("A legend reads any symbols") {
    const std::vector<std::array<std::string, 2>> cases{
        {"111111\n150031\n111111", "1=wall,0=dot,3=energizer,4=empty,2=empty,5=pacman"},
        {"10 10 10 10 10 10\n10 -1  0  0  3 10\n10 10 10 10 10 10",
         "10=wall,-1=pacman,0=dot,3=energizer"},
        {"[[MUR,MUR,MUR,MUR,MUR,MUR],\n[MUR,me,d,d,big,MUR],\n[MUR,MUR,MUR,MUR,MUR,MUR]]",
         "MUR=Wall, me = pacman, d=dot, big=energizer,"},
        {"wwwwww\nwsddew\nwwwwww", "w=wall,s=pacman,d=dot,e=energizer"},
        {"||||||\n|@..*|\n||||||", "|=wall,@=pacman,*=energizer"},
        {"+----+\n|C..O|\n+----+", "+=wall,-=wall,|=wall,C=pacman,O=energizer"},
        {"======\n=@,,\"=\n======", "==wall,,=dot,@=pacman,0x22=energizer"},
        {"██████\n█C  •█\n██████", "█=wall,C=pacman,space=dot,•=energizer"},
        {"######\n#P  o#\n######", " =dot"},
    };
    for (const auto& each : cases) {
        CAPTURE(each[0]);
        CHECK(converted(each[0], each[1]) == "######\n#P..o#\n######\n");
    }
}

TEST_CASE("A legend overrides the file's own notation, and leaves the rest of it") {
    CHECK(converted("%%%%%%\n%P.o1%\n%%%%%%", "o=dot") == "######\n#P..B#\n######\n");
    CHECK(converted("111111\n140761\n111111", "7=fruit") == "######\n#P.FB#\n######\n");
    CHECK(converted("pacman-maze: 1\n######\n#P.?G#\n######", "?=dot,G=empty") ==
          "######\n#P.. #\n######\n");
    CHECK(converted("XXXXXX\nXP. .X\nXXXXXX", "X=wall,.=dot") == "######\n#P. .#\n######\n");
}

TEST_CASE("A legend that is badly written says how to write it") {
    const std::vector<std::array<std::string, 2>> cases{
        {"", "SYMBOL=MEANING"},
        {"wall", "SYMBOL=MEANING"},
        {"1,2=wall", "SYMBOL=MEANING"},
        {"1=wall,2", "SYMBOL=MEANING"},
        {"1=lava", "'1' must be one of wall, dot"},
        {"1=fire", "fire-pot, side-door, exit"},
        {"\n=", "'0x0A' must be one of"},
        {"1=wall,1=dot", "gives '1' two meanings"},
        {"\xff=wall", "UTF-8"},
    };
    for (const auto& each : cases) {
        CAPTURE(each[0]);
        CHECK(test::fails_saying(each[1], [&] { return parse_legend(each[0]); }));
    }
}

}  // namespace
}  // namespace pacman
