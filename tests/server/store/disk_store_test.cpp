#include "server/store/disk_store.hpp"

#include <algorithm>

#include "common/system/utc.hpp"
#include "protocol/net/key_file.hpp"
#include "protocol/net/resolve.hpp"
#include "tests/server/store/store_rig.hpp"

namespace pacman::server {
namespace {

constexpr Address pest_address = ipv4_address({192, 0, 2, 1});

TEST_CASE_METHOD(Disk, "A saved result is on the disk, in the tables and in the log") {
    DiskStore store{folder, options()};
    const SaveReceipt receipt = store.save(match_of({person("A\"nn", 300)}));
    REQUIRE(store.flush(patience));
    CHECK(*receipt == SaveState::Stored);
    CHECK(store.high_score("classic", "") == 300);
    CHECK(store.high_score("classic", "99 lives") == 0);
    CHECK(Database::peek(file).scores.at(0).score == store.high_scores().at(0));
    CHECK(has_logged(R"(result {"room":"","mode":"classic")"));
    CHECK(has_logged(R"("name":"A\"nn")"));
}

TEST_CASE_METHOD(Disk, "A database that others could read is closed to them") {
    using std::filesystem::perms;
    write_file_atomically(file, Database::new_image());
    permissions(file, perms::others_read, std::filesystem::perm_options::add);
    const DiskStore store{folder, options()};
    CHECK(status(file).permissions() == (perms::owner_read | perms::owner_write));
}

TEST_CASE_METHOD(Disk, "A reader does not block the writer") {
    DiskStore store{folder, options()};
    sql::Connection reader{file};
    reader.run("BEGIN");
    CHECK(reader.number("SELECT count(*) FROM matches") == 0);
    store.save(match_of({person("Ann", 300)}));
    CHECK(store.flush(patience));
    CHECK(store.failed_writes() == 0);
}

TEST_CASE_METHOD(Disk, "While another program writes, changes wait and are logged at a stop") {
    DiskStore store{folder, options()};
    SaveReceipt receipt;
    sql::Connection{file}.transaction([&] {
        receipt = store.save(match_of({person("Ann", 300)}));
        store.submit(ban_of("192.0.2.1", {.reason = "rude"}));
        CHECK(store.ban_reason({}, pest_address) == "rude");
        CHECK_FALSE(store.flush(0s));
        CHECK(*receipt == SaveState::Pending);
    });
    CHECK(has_logged("unsaved result {"));
    CHECK(has_logged(R"(unsaved ban {"target":"192.0.2.1")"));
    CHECK(store.flush(patience));
    CHECK(*receipt == SaveState::Stored);
}

TEST_CASE_METHOD(Disk, "Results beyond 4,096 that wait go to the log alone, and bans still wait") {
    DiskStore store{folder, options()};
    sql::Connection{file}.transaction([&] {
        for (int i = 1; i < 4096; ++i) store.save({});
        CHECK(*store.save({}) == SaveState::Pending);
        CHECK_FALSE(has_logged("unsaved"));
        CHECK(*store.save({}) == SaveState::Failed);
        CHECK(has_logged("unsaved result"));
        CHECK(*store.submit(ban_of("192.0.2.1")) == SaveState::Pending);
    });
}

TEST_CASE_METHOD(Disk, "A ban covers a key or a whole /64, and reaches a server on the same file") {
    DiskStore store{folder, options()};
    DiskStore other{folder, options()};
    const PublicKey pest{{1}};
    store.submit(ban_of(to_hex(pest), {.reason = "rude"}));
    store.submit(ban_of("2001:db8::/64"));
    REQUIRE(eventually([&] { return other.tables().bans.size() == 2; }));
    CHECK(other.take_bans_changed());
    CHECK_FALSE(other.take_bans_changed());
    CHECK(other.ban_reason(pest, {}) == "rude");
    CHECK(other.ban_reason({}, *parse_ip("2001:db8::77")).has_value());
    CHECK_FALSE(other.ban_reason({}, *parse_ip("2001:db8:0:1::77")));
    other.submit(SanctionChange{SanctionKind::Ban, to_hex(pest)});
    CHECK_FALSE(other.ban_reason(pest, {}));
}

TEST_CASE_METHOD(Disk, "A ban or a mute holds until it expires") {
    DiskStore store{folder, options()};
    const bool has_expired = GENERATE(false, true);
    const Sanction sanction{.until = utc_now() + (has_expired ? -1h : 1h)};
    store.submit(ban_of("192.0.2.1", sanction));
    store.submit(SanctionChange{SanctionKind::Mute, to_hex(PublicKey{}), sanction});
    CHECK(store.ban_reason({}, pest_address).has_value() != has_expired);
    CHECK(store.is_muted({}) != has_expired);
    CHECK(store.tables().bans.empty() == has_expired);
}

TEST_CASE_METHOD(Disk, "What a failed disk could not take is written by itself once it is mended") {
    const auto obstacle = temporary.path / "obstacle";
    DataFolder blocked{obstacle / "data"};
    rename(obstacle, temporary.path / "gone");
    write_file_atomically(obstacle, "");
    DiskStore store{blocked, options()};
    store.save(match_of({person("Ann", 300)}));
    store.submit(ban_of("192.0.2.1"));
    CHECK_FALSE(store.is_storing());
    CHECK(store.ban_reason({}, pest_address).has_value());

    remove(obstacle);
    REQUIRE(eventually([&] { return store.is_storing(); }));
    const Tables stored = Database::peek(blocked.path() / database_file_name);
    CHECK(scores_in(stored) == Scores{{"Ann", 300, "classic"}});
    CHECK(stored.bans.size() == 1);
}

TEST_CASE_METHOD(Disk, "A database or a folder that vanishes is written back, with its history") {
    DiskStore store{folder, options()};
    store.save(match_of({person("Ann", 300)}));
    store.submit(ban_of("192.0.2.1"));
    REQUIRE(store.flush(patience));
    // Moved away in one step, since the store would refill a folder that was being emptied.
    rename(GENERATE(false, true) ? folder.path() : file, temporary.path / "gone");

    const auto key_file = folder.path() / key_file_name;
    REQUIRE(eventually([&] { return exists(file) && exists(key_file); }));
    store.save(match_of({person("Bob", 200)}));
    REQUIRE(store.flush(patience));
    CHECK(scores_in(Database::peek(file)) ==
          Scores{{"Ann", 300, "classic"}, {"Bob", 200, "classic"}});
    CHECK(Database::peek(file).bans.size() == 1);
    CHECK(sql::Connection{file}.number("SELECT count(*) FROM matches") == 2);
    CHECK(load_or_create_key(key_file).public_key == folder.identity().public_key);
    CHECK(status(folder.path()).permissions() == std::filesystem::perms::owner_all);
}

TEST_CASE_METHOD(Disk, "A database that is replaced by a new one is given the bans") {
    DiskStore store{folder, options()};
    store.submit(ban_of("192.0.2.1"));
    REQUIRE(store.flush(patience));
    REQUIRE(eventually([&] { return file_size(folder.path() / "server.db-wal") == 0; }));
    write_file_atomically(file, Database::new_image());
    store.save(match_of({person("Bob", 200)}));
    CHECK(eventually([&] { return Database::peek(file).bans.size() == 1; }));
    CHECK(store.ban_reason({}, pest_address).has_value());
}

TEST_CASE_METHOD(Disk, "A database whose bans cannot be known is refused, and stays as it is") {
    const auto [kind, cause] =
        GENERATE(table<std::string, std::string>({{"empty", "is empty"},
                                                  {"junk", "backup"},
                                                  {"within", "backup"},
                                                  {"DELETE", "newer version"},
                                                  {"WAL", "newer version"}}));
    std::string bytes = kind == "empty" ? "" : Database::new_image();
    constexpr std::ptrdiff_t page_bytes = 4096;
    if (kind == "junk") std::ranges::fill(bytes, 'x');
    if (kind == "within") std::fill(bytes.begin() + page_bytes, bytes.end(), 'x');
    write_file_atomically(file, bytes);
    if (cause == "newer version") {
        sql::Connection newer{file};
        newer.run("PRAGMA journal_mode = " + kind);
        newer.run("PRAGMA user_version = 99");
    }
    const std::string before = read_file(file, any_size);
    CHECK(test::fails_saying(cause, [&] { return DiskStore{folder, options()}.is_storing(); }));
    CHECK((read_file(file, any_size) == before));
}

TEST_CASE_METHOD(Disk, "The bans file is read at the start and again when it changes") {
    const auto bans = temporary.path / "bans.txt";
    CHECK(test::fails_saying("bans.txt", [&] {
        return DiskStore{folder, options(bans)}.is_storing();
    }));
    write_file_atomically(bans,
                          "\xef\xbb\xbf# pests\r\n\r\n 192.0.2.1\tvery  rude # since May\r\n");
    DiskStore store{folder, options(bans)};
    CHECK(store.ban_reason({}, pest_address) == "very rude");

    write_file_atomically(bans, "\n192.0.2.0/24\n");
    REQUIRE(eventually([&] { return has_logged("bans.txt:2"); }));
    CHECK(store.ban_reason({}, pest_address).has_value());

    write_file_atomically(bans, "2001:DB8::7");
    REQUIRE(eventually([&] { return !store.ban_reason({}, pest_address); }));
    CHECK(store.take_bans_changed());
    CHECK(store.file_bans().contains("2001:db8::/64"));
}

TEST_CASE("A bans file that could hide a ban is refused with its line") {
    const std::string text =
        GENERATE("192.0.2.1 192.0.2.2", "Ann", "192.0.2.1:7256", "192.0.2.1,192.0.2.2");
    CHECK(test::fails_saying("bans:1", [&] { return parse_bans_file(text, "bans"); }));
}

}  // namespace
}  // namespace pacman::server
