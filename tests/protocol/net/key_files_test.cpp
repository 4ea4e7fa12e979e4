#include <cstdlib>
#include <future>
#include <iterator>
#include <set>
#include <vector>

#include "common/system/files.hpp"
#include "protocol/net/key_file.hpp"
#include "protocol/transport/key_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/error_text.hpp"
#include "tests/support/scratch_file.hpp"

namespace pacman::test {
namespace {

using std::filesystem::perms;

std::string as_notepad_saves(const std::string& text) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char c : text) saved += c == '\n' ? std::string{" \r\n"} : std::string{c};
    return saved.substr(0, saved.size() - 2);
}

TEST_CASE("Programs that start together get one key, which only its owner can read") {
    const Scratch scratch;
    std::vector<std::future<KeyPair>> programs(8);
    for (auto& program : programs) {
        program = std::async(std::launch::async, load_or_create_key, scratch.file);
    }
    std::set<PublicKey> keys;
    for (auto& program : programs) keys.insert(program.get().public_key);
    CHECK(keys.size() == 1);
    const perms owner_only = perms::owner_read | perms::owner_write;
    CHECK(std::filesystem::status(scratch.file).permissions() == owner_only);

    write_file_atomically(scratch.file, as_notepad_saves(contents_of(scratch.file)));
    CHECK(keys.contains(load_or_create_key(scratch.file).public_key));
    CHECK(std::filesystem::status(scratch.file).permissions() == owner_only);
}

TEST_CASE("A key file of the first version always reads") {
    const Scratch scratch;
    // Alice's keys in RFC 7748.
    const std::string key = "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a";
    write_file_atomically(
        scratch.file,
        "pacman-key 1\nsecret 77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a\n"
        "public " +
            key + "\n");
    CHECK(to_hex(load_or_create_key(scratch.file).public_key) == key);
}

TEST_CASE("A damaged or newer key file is reported and left alone") {
    const Scratch scratch;
    static_cast<void>(load_or_create_key(scratch.file));
    const std::string good = contents_of(scratch.file);
    std::string altered = good;
    char& digit = altered[good.find("secret ") + 20];
    digit = digit == '0' ? '1' : '0';
    for (const std::string& text : {std::string{}, good.substr(0, good.size() - 5), altered}) {
        write_file_atomically(scratch.file, text);
        CHECK(fails_saying("damaged", [&] { return load_or_create_key(scratch.file); }));
        CHECK(contents_of(scratch.file) == text);
    }
    write_file_atomically(scratch.file, "pacman-key 2\n");
    CHECK(fails_saying("newer", [&] { return load_or_create_key(scratch.file); }));
}

TEST_CASE("A server's key is remembered by host and port, and other lines are kept") {
    const std::string server = "example.org:7256";
    const auto key_in = [&](const std::optional<std::string>& text) {
        return find_known_server(text, server, "file");
    };
    const std::string others = "# mine\nexample.org:7256 future-key abc\n";
    CHECK_FALSE(key_in(std::nullopt));
    CHECK_FALSE(key_in(others));

    const std::string first = with_known_server(others, server, PublicKey{{1}}, "file");
    const std::string line = "example.org:7256 x25519 " + to_hex(PublicKey{{2}}) + "\n";
    CHECK(with_known_server(first, server, PublicKey{{2}}, "file") == others + line);
    CHECK_FALSE(find_known_server(line, "example.org:1", "file"));
    CHECK(key_in(as_notepad_saves(line + others)) == PublicKey{{2}});
    CHECK(key_in("# mine\r" + line) == PublicKey{{2}});

    CHECK(fails_saying("as UTF-8", [&] { return key_in("\xff\xfe" + line); }));
    CHECK(fails_saying("damaged", [&] { return key_in(line.substr(0, 40)); }));
}

}  // namespace
}  // namespace pacman::test
