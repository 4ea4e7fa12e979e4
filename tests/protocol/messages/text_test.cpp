#include "protocol/messages/text.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "common/game/random.hpp"
#include "tests/support/catch.hpp"

namespace pacman::test {

TEST_CASE("Text in any script stays as it is") {
    for (const char* text : {"Zoë O'Neill", "Ελένη", "Дмитрий", "שָׁלוֹם", "مُحَمَّد", "می\u200cخواهم",
                             "नमस्ते", "ශ්\u200dරී", "น้ำแข็ง", "山田 たろう", "김민준", "Nguyễn",
                             "👩🏽\u200d🚀", "❤\ufe0f\u200d🔥", "1\ufe0f\u20e3", "<b>&%s{}"}) {
        CHECK(tidy_text(text, 16) == text);
    }
}

TEST_CASE("What could hide, scribble or steer a terminal is taken out") {
    const std::initializer_list<std::pair<std::string, std::string>> cases{
        {"  a \t\r\n b\u00a0\u3000c\u2028", "a b c"},
        {std::string("a\0b", 3), "ab"},
        {"\x1b[31m\x7f\u009b", "[31m"},
        {"a\u202eb\u202c\u2066c\u2069\u200f\u061c", "abc"},
        {"\ufeffa\u200b\u2060\u00ad\U000e0041b", "ab"},
        {"\u3164\u115f\uffa0\u2800", ""},
        {"\u200d\ufe0f \u034f\u0301", ""},
        {"x\u0316\u0316\u0316\u0316\u0316", "x\u0316\u0316\u0316"},
        {"x\u0316\u0316\u200d\u0316\u200d\u0316", "x\u0316\u0316\u200d"},
        {"x\u20dd\u20dd\u20dd\u20dd\u20dd", "x\u20dd\u20dd\u20dd"},
        // A stray byte, an overlong slash, a surrogate, one past the last code point, a cut.
        {"x\xff\xc0\xaf\xed\xa0\x80\xf4\x90\x80\x80y\xe2\x82", "xy"}};
    for (const auto& [text, tidy] : cases) CHECK(tidy_text(text, 32) == tidy);
}

TEST_CASE("Text is composed, and then cut by characters") {
    CHECK(tidy_text("e\u0301e\u0301e\u0301", 2) == "éé");
    CHECK(tidy_text("👻👻👻", 2) == "👻👻");
    CHECK(tidy_text("ab cd", 3) == "ab");
}

TEST_CASE("Tidy text is short enough, visible, and stays the same when tidied again") {
    constexpr std::array pieces{"a",      "e",      " ",      "\n",     "\u0301",
                                "\u0316", "\u0344", "\u200d", "\u202e", "\u034f",
                                "\u1100", "\u1161", "\u11a8", "\u0958", "\ufb2c",
                                "\u2126", "\xff",   "\xe2",   "\x82",   "👻"};
    const auto begins_character = [](char byte) { return (byte & 0xc0) != 0x80; };
    Random random{1980};
    for (int round = 0; round < 5000; ++round) {
        std::string text;
        for (int i = 0; i < 12; ++i) text += pieces.at(random.next() % pieces.size());
        const std::size_t limit = random.next() % 12;
        const std::string tidy = tidy_text(text, limit);
        CAPTURE(text, limit, tidy);
        REQUIRE(std::cmp_less_equal(std::ranges::count_if(tidy, begins_character), limit));
        REQUIRE(tidy_text(tidy, limit) == tidy);
        REQUIRE(name_key(tidy).empty() == tidy.empty());
    }
}

TEST_CASE("Names that differ only in case, width or joiners have one key") {
    CHECK(name_key("Straße") == name_key("STRASSE"));
    CHECK(name_key("Ｐａｃ") == name_key("p\u200dac"));
    CHECK(name_key("ΟΔΥΣΣΕΥΣ") == name_key("οδυσσευς"));
    CHECK(name_key("Zoë") != name_key("Zoe"));
}

TEST_CASE("A name that is taken gets a number, within the same length") {
    std::set<std::string> taken;
    std::string name;
    for (int i = 0; i < 12; ++i) {
        name = distinct_name("Александра", 10,
                             [&](std::string_view n) { return taken.contains(std::string(n)); });
        CHECK(taken.insert(name).second);
    }
    CHECK(name == "Алексан 12");
}

}  // namespace pacman::test
