#include "client/settings/settings.hpp"

#include <future>

#include "client/backend/disk/disk_files.hpp"
#include "client/settings/records.hpp"
#include "common/base/error.hpp"
#include "common/system/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/memory_files.hpp"
#include "tests/support/temporary_folder.hpp"

namespace pacman::client {
namespace {

struct Player {
    explicit Player(const std::string& settings) { type(settings); }
    void type(const std::string& settings) { files.contents["settings.toml"] = settings; }
    Settings load() { return load_settings(files).settings; }
    void choose(const std::function<void(Settings&)>& change) {
        const Settings before = load();
        Settings after = before;
        change(after);
        save_settings(files, before, after);
    }

    test::MemoryFiles files;
};

TEST_CASE("every setting comes back as it was saved") {
    test::MemoryFiles files;
    CHECK(load_settings(files).problems.empty());
    CHECK(files.contents.empty());
    Settings changed{"Ζωή \"Z\"", 30, true, false, true, true, TouchPad::Never};
    changed.bindings.set_key(Action::Up, 0, Key::Space);
    changed.bindings.set_button(Action::Left, 7);
    changed.bindings.set_button(Action::Pause, Pad::numbered(7));
    changed.pads["0079:0006 \"Twin\" pad"] = {{2, Pad::A}, {40, Pad::Up}};
    save_settings(files, {}, changed);
    CHECK(load_settings(files).settings == changed);
    CHECK(load_settings(files).problems.empty());
}

TEST_CASE("a choice may be in any case, as a key's name may") {
    test::MemoryFiles files;
    files.contents["settings.toml"] = R"(touch_pad = "Always")";
    CHECK(load_settings(files).settings.touch_pad == TouchPad::Always);
}

TEST_CASE("settings are UTF-8, with or without a byte order mark") {
    for (const std::string mark : {"", "\xef\xbb\xbf"}) {
        const Settings settings = Player(mark + "name = 'Zoé'\r\n[keys]\r\nup = 'i'").load();
        CHECK(settings.name == "Zoé");
        CHECK(settings.bindings.of(Action::Up).keys == std::vector{Key::I});
    }
}

TEST_CASE("a broken settings file is reported with its cause and its last good values apply") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"name = \"Ann\"\nvolume = = 3", "line 2"},
        {"volume = 101", "from 0 to 100"},
        {"volume = 0.5", "from 0 to 100"},
        {"full_screen = \"yes\"", "true or false"},
        {"touch_pad = true", R"("auto", "always" or "never")"},
        {"keys = 3", "[section]"},
        {"[keys]\nup = \"Banana\"", "\"Banana\" is not a key"},
        {"[keys]\nup = \"Escape\"", "fixed use"},
        {"[gamepad]\npause = 64", "from 0 to 63"},
        {"[gamepad]\npause = 'Turbo'", R"(such as "A" or "Start")"},
        {"[pads]\nmine = 3", "a list of up to 64 buttons"},
        {"version = 2", "later version"},
        {"name = 'Zo\xe9'", "save it as UTF-8"},
        {std::string(100, '\0'), "save it as UTF-8"},
    };
    for (const auto& [text, cause] : cases) {
        CAPTURE(text);
        Player player("volume = 40");
        CHECK(player.load().volume == 40);
        player.type(text);
        player.choose([](Settings& settings) { settings.colour_blind = true; });
        const LoadedSettings loaded = load_settings(player.files);
        REQUIRE(loaded.problems.size() == 1);
        CHECK(mentions(loaded.problems[0], cause));
        CHECK(loaded.settings == Settings{.volume = 40, .colour_blind = true});
        CHECK(player.files.contents["settings.toml"] == text);
    }
}

TEST_CASE("saving leaves every byte that a person typed") {
    const std::string text = "# Mine\nkeys = { up = 'I', wave = 'Q' } # one line\r\nshimmer = 3";
    Player player(text);
    player.choose([](Settings& settings) { settings.bindings.set_keys(Action::Down, {Key::K}); });
    const LoadedSettings loaded = load_settings(player.files);
    CHECK(loaded.settings.bindings.label(Action::Up) == "I");
    CHECK(loaded.settings.bindings.label(Action::Down) == "K");
    CHECK(loaded.problems.size() == 2);
    CHECK(player.files.contents["settings.toml"] == text);
}

TEST_CASE("of the file and the menu, the more recent change to each setting wins") {
    Player player("volume = 40");
    player.choose(
        [](Settings& settings) { settings = {.name = "Ann", .volume = 10, .full_screen = true}; });
    player.type("# A comment is no change.\nvolume = 40\ncolour_blind = true");
    CHECK(player.load() ==
          Settings{.name = "Ann", .volume = 10, .full_screen = true, .colour_blind = true});
    player.type("volume = 50\nfull_screen = false");
    CHECK(player.load() == Settings{.name = "Ann", .volume = 50});
    player.type("volume = 40");
    CHECK(player.load() == Settings{.name = "Ann", .volume = 40});
}

TEST_CASE("a key that is typed into the file is taken from the action that a menu gave it to") {
    Player player("");
    player.choose([](Settings& settings) { settings.bindings.set_key(Action::Down, 0, Key::K); });
    player.type("keys.up = 'K'");
    const Settings first = player.load();
    CHECK(first.bindings.action_of(Key::K) == Action::Up);
    CHECK(first.bindings.of(Action::Down).keys == std::vector{Key::S});
    CHECK(player.load() == first);
}

TEST_CASE("two windows' changes both survive") {
    test::MemoryFiles files;
    save_settings(files, {}, {.name = "Ann"});
    save_settings(files, {}, {.volume = 10});
    CHECK(load_settings(files).settings == Settings{.name = "Ann", .volume = 10});
}

TEST_CASE("a damaged menu file is reported and kept, and the player's own file still applies") {
    Player player("volume = 40");
    player.files.contents["menu-settings.toml"] = "[chosen";
    const LoadedSettings loaded = load_settings(player.files);
    CHECK(loaded.settings.volume == 40);
    CHECK(mentions(loaded.problems.at(0), "menu-settings.toml, line 1"));
    CHECK_THROWS_AS(save_settings(player.files, {}, {.volume = 10}), UserError);
    CHECK(player.files.contents["menu-settings.toml"] == "[chosen");
}

TEST_CASE("a key that is bound anew is taken from what had it") {
    Bindings bindings;
    bindings.set_key(Action::Pause, 1, Key::W);
    CHECK(bindings.of(Action::Up).keys == std::vector{Key::Up});
    CHECK(bindings.of(Action::Pause).keys == std::vector{Key::P, Key::W});
    bindings.set_key(Action::Pause, 0, Key::W);
    CHECK(bindings.of(Action::Pause).keys == std::vector{Key::W});
}

TEST_CASE("the ten best scores of each mode persist, with the latest servers") {
    test::MemoryFiles files;
    for (int score = 1; score <= 12; ++score) {
        update_records(files, [&](Records& records) {
            records.add_score({"Ann", score * 100, "classic"});
            records.add_server("host" + std::to_string(score % 10) + ":1");
        });
    }
    update_records(files, [](Records& records) { records.add_score({"Bob", 5, "other"}); });
    const Records records = load_records(files);
    REQUIRE(records.scores.size() == 11);
    CHECK(records.best_score("classic") == 1200);
    CHECK(records.scores[9].score == 300);
    CHECK(records.scores[10] == HighScore{"Bob", 5, "other"});
    CHECK(records.recent_servers.size() == 8);
    CHECK(records.recent_servers.front() == "host2:1");
}

TEST_CASE("games with custom rules are kept with their rules, and displace no standard game") {
    test::MemoryFiles files;
    update_records(files, [](Records& records) {
        records.add_score({"Ann", 5, "classic"});
        for (int score = 1; score <= 12; ++score)
            records.add_score({"Bob", score * 100, "classic", "99 lives"});
    });
    const Records records = load_records(files);
    CHECK(records.scores.size() == 11);
    CHECK(records.best_score("classic") == 5);
    CHECK(records.best_score("classic", "99 lives") == 1200);
    CHECK(records.best_score("classic", "random ghosts") == 0);
}

TEST_CASE("each day's maze and each custom maze has its own ten scores, and the latest 30 stay") {
    using namespace std::chrono;
    Records records;
    for (int score = 1; score <= 10; ++score)
        records.add_score({"Bob", score * 100, "classic", "99 lives"});
    CHECK(records.add_score({"Ann", 5, "classic", "random mazes"}) == 1);
    CHECK(records.add_score({"Ann", 5, "classic", "maze of the day 2027-01-31"}) == 1);
    const auto table = [](int maze) { return "custom maze " + std::to_string(maze); };
    for (int maze = 1; maze <= 31; ++maze) {
        const HighScore score{"Ann", 1000 - maze, "classic",           table(maze),
                              1,     "",          sys_days{days{maze}}};
        CHECK(records.add_score(score) == 1);
    }
    CHECK(records.best_score("classic", table(1)) == 0);
    CHECK(records.best_score("classic", table(2)) == 998);
    for (int rank = 2; rank <= 10; ++rank)
        CHECK(records.add_score({"Ann", 1, "classic", table(2)}) == rank);
    CHECK(records.add_score({"Ann", 1, "classic", table(2)}) == 0);
    CHECK(records.scores.size() == 10 + 2 + 30 + 9);
}

TEST_CASE("a new score's rank counts only its own table, and a tie goes to the earlier") {
    Records records;
    CHECK(records.add_score({"Ann", 900, "classic", "99 lives"}) == 1);
    CHECK(records.add_score({"Ann", 800, "royale"}) == 1);
    for (int rank = 1; rank <= 10; ++rank) CHECK(records.add_score({"Bob", 50, "classic"}) == rank);
    CHECK(records.add_score({"Cat", 50, "classic"}) == 0);
    CHECK(records.add_score({"Cat", 60, "classic"}) == 1);
    CHECK(records.add_score({"Cat", 70, "classic", "random ghosts"}) == 1);
}

TEST_CASE("a score keeps its level, maze and date") {
    using namespace std::chrono;
    const HighScore score{
        "Ann", 5, "classic", "", 3, "Metro", sys_days{May / 22 / 2031} + 21h + 5min + 9s};
    test::MemoryFiles files;
    update_records(files, [&](Records& records) { records.add_score(score); });
    CHECK(mentions(files.contents["records.toml"], "date = 2031-05-22T21:05:09Z"));
    CHECK(load_records(files).scores == std::vector{score});
}

TEST_CASE("a damaged file of scores is kept") {
    test::MemoryFiles files;
    const std::string text = files.contents["records.toml"] = "[[scores]]\nname = 'Ann'\n";
    CHECK_THROWS_AS(update_records(files, [](Records&) {}), UserError);
    CHECK(files.contents["records.toml"] == text);
}

TEST_CASE("clients that update a file at the same moment lose nothing") {
    const test::TemporaryFolder home;
    DiskFiles files{home.path, home.path};
    std::vector<std::future<Records>> clients(8);
    for (auto& client : clients) {
        client =
            std::async(std::launch::async, update_records, std::ref(files), [](Records& records) {
                records.add_score({"Ann", 5, "pong"});
            });
    }
    for (auto& client : clients) client.get();
    CHECK(load_records(files).scores.size() == clients.size());
}

TEST_CASE("on a disk, settings and records go to their own private folders") {
    const test::TemporaryFolder home;
    DiskFiles files{home.path / "config", home.path / "data"};
    save_settings(files, {}, {.volume = 10});
    update_records(files, [](Records& records) { records.add_mode("pong"); });
    CHECK(load_settings(files).settings.volume == 10);
    CHECK(mentions(read_text_file(home.path / "config/menu-settings.toml"), "volume = 10"));
    CHECK(mentions(read_text_file(home.path / "data/records.toml"), "pong"));
    CHECK(status(home.path / "data").permissions() == std::filesystem::perms::owner_all);
}

}  // namespace
}  // namespace pacman::client
