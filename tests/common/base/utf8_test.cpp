#include "common/base/utf8.hpp"

#include "tests/support/catch.hpp"

namespace pacman {

TEST_CASE("Lines end in LF, CRLF or CR, and the last needs no ending") {
    using Lines = std::vector<std::string_view>;
    CHECK(split_lines("a\nb\r\nc\rd") == Lines{"a", "b", "c", "d"});
    CHECK(split_lines("a\r\r\n\n") == Lines{"a", "", ""});
    CHECK(split_lines("").empty());
}

TEST_CASE("Words end at a tab, at any kind of space and at a comment") {
    CHECK(split_words("\u00a0a\tb \u3000c#d") == std::vector<std::string>{"a", "b", "c"});
}

}  // namespace pacman
