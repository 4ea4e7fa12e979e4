#include "server/store/database.hpp"

#include <algorithm>
#include <array>

#include "common/system/utc.hpp"
#include "tests/server/store/store_rig.hpp"

namespace pacman::server {
namespace {

struct NewDatabase {
    void apply(const std::vector<Change>& changes) { database.apply(changes); }
    Scores scores() { return scores_in(database.read_tables()); }
    std::int64_t number(const std::string& query) { return database.connection().number(query); }

    Database database = Database::in_memory("test", {});
};

TEST_CASE_METHOD(NewDatabase, "High scores hold each person's best, but no bot's and no zero") {
    const std::string odd = "'); DROP TABLE x";
    apply({match_of({person("Ann", 300), person("Nil", 0), {{.score = 900}}}),
           match_of({person(odd, 500), person("Ann", 100)})});
    CHECK(scores() == Scores{{odd, 500, "classic"}, {"Ann", 300, "classic"}});
    CHECK(number("SELECT count(*) FROM placings") == 5);
    CHECK(number("SELECT count(*) FROM matches WHERE outcome = 'undecided'") == 2);
}

TEST_CASE_METHOD(NewDatabase, "A private room's match is stored, and is in no table of scores") {
    MatchRecord record = match_of({person("Ann", 300)}, "classic", GENERATE("", "99 lives"));
    record.is_private = true;
    apply({record});
    CHECK(database.read_tables().scores.empty());
    CHECK(number("SELECT score FROM placings") == 300);
}

TEST_CASE_METHOD(NewDatabase, "A high score has its match's date, level and maze, however old") {
    MatchRecord record = match_of({person("Ann", 300)}, "classic", GENERATE("", "99 lives"));
    record.level = 7;
    record.maze = "Garden";
    apply({record});
    database.connection().run("UPDATE matches SET ended_at = 86400");
    database.connection().run("INSERT INTO matches VALUES (200000, 0, '', '', '', 0, 1, '', '')");
    apply({match_of({person("Ann", 100)}, "pong", record.rules)});

    const HighScore best = database.read_tables().scores.at(0).score;
    CHECK(best.level == 7);
    CHECK(best.maze == "Garden");
    CHECK(best.date.time_since_epoch().count() == 86'400);
}

TEST_CASE_METHOD(NewDatabase, "A mode with small scores keeps its place in a full table") {
    apply({match_of({person("Pat", 7)}, "pong")});
    for (int i = 1; i <= 150; ++i) apply({match_of({person(std::to_string(i), 100 * i)})});
    REQUIRE(scores().size() == max_listed_scores);
    CHECK(scores().front() == HighScore{"150", 15'000, "classic"});
    CHECK(scores().back() == HighScore{"Pat", 7, "pong"});
}

TEST_CASE_METHOD(NewDatabase, "One key holds its best four rows of a table, under any names") {
    const std::string rules = GENERATE("", "99 lives");
    for (int i = 1; i <= 100; ++i) {
        apply({match_of({person(std::to_string(i), 100 + i, PublicKey{})}, "classic", rules)});
    }
    apply({match_of({person("Ann", 10)}, "classic", rules)});
    REQUIRE(scores().size() == 5);
    CHECK(scores()[3] == HighScore{"97", 197, "classic", rules});
    CHECK(scores()[4].name == "Ann");
    CHECK(number("SELECT (SELECT count(*) FROM high_scores) + count(*) FROM custom_scores") == 5);
}

TEST_CASE_METHOD(NewDatabase, "Rows that one key held before there was a limit are not listed") {
    for (int i = 0; i < 10; ++i) {
        database.connection().run("INSERT INTO high_scores VALUES ('classic', 'k', ?, 10, 1)", {i});
    }
    CHECK(scores().size() == 4);
}

TEST_CASE_METHOD(NewDatabase, "Games with changed rules are kept apart, each with its rules") {
    apply({match_of({person("Ann", 300)}), match_of({person("Ann", 9000)}, "classic", "99 lives"),
           match_of({person("Ann", 50)}, "classic", "1 life")});
    CHECK(scores() == Scores{{"Ann", 300, "classic"},
                             {"Ann", 9000, "classic", "99 lives"},
                             {"Ann", 50, "classic", "1 life"}});
    CHECK(number("SELECT max(score) FROM high_scores") == 300);
}

TEST_CASE_METHOD(NewDatabase, "One key cannot fill the custom list by changing the rules") {
    apply({match_of({person("Ann", 10)}, "classic", "1 life")});
    for (int i = 4; i < 60; ++i) {
        apply({match_of({person("Pest", 900)}, "classic", std::to_string(i) + " lives")});
    }
    REQUIRE(scores().size() == max_listed_custom_scores);
    CHECK(scores().back().name == "Ann");
}

TEST_CASE_METHOD(NewDatabase,
                 "Uploaded mazes have limits of their own, and push out no other score") {
    apply({match_of({person("Ann", 10)}), match_of({person("Ann", 20)}, "classic", "1 life"),
           match_of({person("Ann", 30)}, "classic", "random mazes"),
           match_of({person("Ann", 40)}, "classic", "maze of the day 2027-01-31"),
           match_of({person("Ann", 45)}, "classic", "host's maze 0123456789ab")});
    database.connection().run(R"(
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
        INSERT INTO custom_scores SELECT 'classic', i, 'Pest', 900, 4, 'custom maze ' || i, 4 FROM n)");
    apply({match_of({person("Bob", 50)}, "classic", "9 lives, custom maze 0123456789ab")});
    CHECK(number("SELECT count(*) FROM custom_scores") == 4 + Database::kept_scores_per_mode);
    const Scores listed = scores();
    CHECK(listed.size() == 5 + max_listed_custom_scores);
    CHECK(std::ranges::count(listed, "Ann", &HighScore::name) == 5);
    CHECK(std::ranges::count(listed, "Bob", &HighScore::name) == 1);
}

TEST_CASE_METHOD(NewDatabase, "Each day's maze has a table, and the latest two are kept") {
    const std::string daily = "maze of the day 2027-01-0";
    apply({match_of({person("Ann", 900)}, "classic", daily + "1"),
           match_of({person("Ann", 30)}, "classic", daily + "3"),
           match_of({person("Ann", 200)}, "classic", daily + "2")});
    CHECK(scores() ==
          Scores{{"Ann", 200, "classic", daily + "2"}, {"Ann", 30, "classic", daily + "3"}});
}

TEST_CASE_METHOD(NewDatabase, "Scores are removed by key, and by name and mode within it") {
    const PublicKey key;
    apply({match_of({person("Rude", 500, key), person("Kin", 400, key), person("Ann", 300)}),
           match_of({person("Rude", 7, key)}, "pong"),
           match_of({person("Rude", 600, key)}, "classic", "99 lives")});
    apply({ScoreRemoval{to_hex(key), "Rude", "classic"}});
    CHECK(scores() ==
          Scores{{"Kin", 400, "classic"}, {"Ann", 300, "classic"}, {"Rude", 7, "pong"}});
    apply({ScoreRemoval{to_hex(key)}});
    CHECK(scores() == Scores{{"Ann", 300, "classic"}});
}

TEST_CASE_METHOD(NewDatabase, "It keeps the last 100,000 matches and a mode's best 1,000 scores") {
    std::vector<MatchRecord::Entry> crowd;
    for (int i = 1; i <= 1001; ++i) crowd.push_back(person(std::to_string(i), i));
    apply({match_of(crowd), match_of({person("Pat", 1)}, "pong")});
    CHECK(number("SELECT min(score) FROM high_scores WHERE mode = 'classic'") == 2);

    database.connection().run(
        "INSERT INTO matches VALUES (100000, 0, '', '', '', 0, 1, 'won', '')");
    apply({match_of({})});
    CHECK(number("SELECT min(id) FROM matches") == 1);  // It holds high scores.
    CHECK(number("SELECT min(match_id) FROM placings") == 2);
    CHECK(number("SELECT count(*) FROM high_scores") == 1001);
    database.connection().run("DELETE FROM high_scores");
    apply({match_of({})});
    CHECK(number("SELECT min(id) FROM matches") == 100'000);
}

TEST_CASE_METHOD(NewDatabase, "A sanction is read back whole, and is deleted once it expires") {
    const Sanction lasting{"Ann", "rude", utc_now(), utc_now() + 24h, "key"};
    apply({ban_of("a", lasting), ban_of("b", {.until = utc_now() - 1s}),
           SanctionChange{SanctionKind::Mute, "c", Sanction{}}});
    CHECK(database.read_tables().bans == Sanctions{{"a", lasting}});
    CHECK(database.read_tables().mutes == Sanctions{{"c", {}}});
}

TEST_CASE("A migration keeps the rows, and applies all of its steps or none") {
    const char* first = "CREATE TABLE t (a); INSERT INTO t VALUES (40)";
    const char* second = "ALTER TABLE t ADD COLUMN b DEFAULT 2";
    sql::Connection connection{"test", {}};
    connection.migrate(std::array{first});
    CHECK_THROWS(connection.migrate(std::array{first, second, "NONSENSE"}));
    CHECK(connection.number("PRAGMA user_version") == 1);
    connection.migrate(std::array{first, second});
    CHECK(connection.number("PRAGMA user_version") == 2);
    CHECK(connection.number("SELECT sum(a + b) FROM t") == 42);
}

}  // namespace
}  // namespace pacman::server
