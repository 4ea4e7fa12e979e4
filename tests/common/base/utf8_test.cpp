#include "common/base/utf8.hpp"

#include "tests/support/catch.hpp"

namespace pacman {

TEST_CASE("Lines end in LF, CRLF or CR, and the last needs no ending") {
    using Lines = std::vector<std::string_view>;
    CHECK(split_lines("a\nb\r\nc\rd") == Lines{"a", "b", "c", "d"});
    CHECK(split_lines("a\r\r\n\n") == Lines{"a", "", ""});
    CHECK(split_lines("").empty());
}

}  // namespace pacman
