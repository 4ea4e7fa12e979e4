#include "common/system/files.hpp"

#include <cstdlib>
#include <iterator>
#include <optional>
#include <string>

#include "common/system/folders.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/error_text.hpp"
#include "tests/support/scratch_file.hpp"

namespace pacman::test {
namespace {

using std::filesystem::perms;

TEST_CASE("A file is read whole up to its limit, and each failure names its cause") {
    const Scratch scratch;
    CHECK_FALSE(read_file_if_present(scratch.file, 5));
    CHECK(fails_saying("No such file", [&] { return read_file(scratch.file, 5); }));
    write_file_atomically(scratch.file, "12345");
    CHECK(read_file(scratch.file, 5) == "12345");
    CHECK(fails_saying("limit of 4", [&] { return read_file(scratch.file, 4); }));
    CHECK(fails_saying("limit of 4", [&] { return read_file("/dev/zero", 4); }));
    CHECK(fails_saying("directory", [&] { return read_file(scratch.folder, 4); }));
    CHECK(fails_saying("cannot create", [&] { write_file_atomically(scratch.file / "a/b", ""); }));
}

TEST_CASE("Renaming replaces a file, and a missing one replaces nothing") {
    const Scratch scratch;
    write_file_atomically(scratch.file, "old");
    write_file_atomically(scratch.folder / "draft", "new");
    CHECK_FALSE(rename_file(scratch.folder / "draft", scratch.file));
    const std::error_code again = rename_file(scratch.folder / "draft", scratch.file);
    CHECK((again == std::errc::no_such_file_or_directory));
    CHECK(contents_of(scratch.file) == "new");
}

TEST_CASE("Writing keeps a link a link, and leaves nothing behind when it fails") {
    const Scratch scratch;
    write_file_atomically(scratch.file, "old");
    std::filesystem::create_symlink(scratch.file, scratch.folder / "link");
    write_file_atomically(scratch.folder / "link", "new");
    CHECK(contents_of(scratch.file) == "new");
    CHECK(
        fails_saying("cannot write", [&] { write_file_atomically(scratch.folder / "deep", ""); }));
    CHECK(std::distance(std::filesystem::recursive_directory_iterator{scratch.folder}, {}) == 3);
}

TEST_CASE("A data folder is private, unless it holds things that are not the game's") {
    const Scratch scratch;
    const auto data = scratch.folder / "new" / "data";
    const auto mode_after_start = [&] {
        create_private_folder(data);
        return status(data).permissions();
    };
    CHECK(mode_after_start() == perms::owner_all);

    const perms open = perms::owner_all | perms::others_read | perms::others_exec;
    for (const char* name : {"server.db", "player.key", "bot.key", "passwords.toml"})
        write_file_atomically(data / name, "");
    permissions(data, open);
    CHECK(mode_after_start() == perms::owner_all);

    write_file_atomically(data / "index.html", "");
    permissions(data, open);
    CHECK(mode_after_start() == open);
}

class ScopedVariable {
public:
    ScopedVariable(const char* name, const char* value) : name_(name) {
        if (const char* const before = std::getenv(name)) before_ = before;
        set(value);
    }
    ~ScopedVariable() { set(before_ ? before_->c_str() : nullptr); }

private:
    void set(const char* value) const {
        value != nullptr ? ::setenv(name_, value, 1) : ::unsetenv(name_);
    }

    const char* name_;
    std::optional<std::string> before_;
};

TEST_CASE("Folders follow the XDG variables, then HOME, and exist without either") {
    const ScopedVariable home{"HOME", "/home/a"};
    const ScopedVariable config{"XDG_CONFIG_HOME", "/settings"};
    const ScopedVariable data{"XDG_DATA_HOME", "relative"};
    CHECK(config_folder().string() == "/settings/pacman");
    CHECK(data_folder().string() == "/home/a/.local/share/pacman");
    const ScopedVariable homeless{"HOME", nullptr};
    CHECK(data_folder().is_absolute());
}

}  // namespace
}  // namespace pacman::test
