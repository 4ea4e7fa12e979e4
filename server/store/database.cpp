#include "server/store/database.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "common/modes/custom_rules.hpp"

namespace pacman::server {
namespace {

/// A released step never changes: add another. Times are seconds since 1970, UTC.
constexpr std::array schema_steps{
    R"(CREATE TABLE matches (
           id INTEGER PRIMARY KEY, ended_at INTEGER NOT NULL DEFAULT (strftime('%s')),
           room TEXT NOT NULL, mode TEXT NOT NULL, maze TEXT NOT NULL,
           ticks INTEGER NOT NULL, level INTEGER NOT NULL, outcome TEXT NOT NULL);
       CREATE TABLE placings (
           match_id INTEGER NOT NULL REFERENCES matches, place INTEGER NOT NULL,
           seat INTEGER NOT NULL, name TEXT NOT NULL, player_key TEXT,
           score INTEGER NOT NULL, standing INTEGER NOT NULL, won INTEGER NOT NULL,
           left_early INTEGER NOT NULL, PRIMARY KEY (match_id, place)) WITHOUT ROWID;
       CREATE TABLE high_scores (
           mode TEXT NOT NULL, player_key TEXT NOT NULL, name TEXT NOT NULL,
           score INTEGER NOT NULL, match_id INTEGER NOT NULL, UNIQUE (mode, player_key, name));
       CREATE INDEX high_scores_in_order ON high_scores (mode, score DESC, match_id);
       CREATE TABLE bans (
           target TEXT PRIMARY KEY, reason TEXT NOT NULL,
           banned_at INTEGER NOT NULL DEFAULT (strftime('%s')));)",
    R"(ALTER TABLE matches ADD COLUMN rules TEXT NOT NULL DEFAULT '';
       CREATE TABLE custom_scores (
           mode TEXT NOT NULL, player_key TEXT NOT NULL, name TEXT NOT NULL,
           score INTEGER NOT NULL, match_id INTEGER NOT NULL, rules TEXT NOT NULL,
           kind INTEGER NOT NULL DEFAULT 1, UNIQUE (mode, rules, player_key, name));
       ALTER TABLE bans ADD COLUMN name TEXT NOT NULL DEFAULT '';
       ALTER TABLE bans ADD COLUMN expires_at INTEGER;
       ALTER TABLE bans ADD COLUMN player_key TEXT;
       CREATE TABLE mutes (
           target TEXT PRIMARY KEY, reason TEXT NOT NULL, muted_at INTEGER NOT NULL,
           name TEXT NOT NULL, expires_at INTEGER, player_key TEXT);)",
};

static_assert(max_score_rows ==
              max_listed_scores + (enum_size<ScoreKind> - 1) * max_listed_custom_scores);

std::string_view table_of(ScoreKind kind) {
    return kind == ScoreKind::Standard ? "high_scores" : "custom_scores";
}

/// The scores of one kind, with the same columns whatever it is, and each row's `id`.
std::string rows_of(ScoreKind kind) {
    if (kind == ScoreKind::Standard) return "(SELECT rowid AS id, *, '' AS rules FROM high_scores)";
    return fmt::format("(SELECT rowid AS id, * FROM custom_scores WHERE kind = {})",
                       static_cast<int>(kind));
}

std::string_view table_of(SanctionKind kind) {
    return kind == SanctionKind::Ban ? "bans" : "mutes";
}

sql::Connection open_existing(const std::filesystem::path& file) {
    // Opening an empty file would make a database of it, and discard its write-ahead log.
    if (std::error_code error; std::filesystem::file_size(file, error) != 0) {
        sql::Connection connection{file};
        if (connection.number("PRAGMA user_version") != 0) return connection;
    }
    throw UserError{
        fmt::format("{} is empty, so its bans are unknown: restore a backup, or "
                    "delete it to start afresh",
                    file.string())};
}

void read_scores(sql::Connection& sql, ScoreKind kind, std::vector<ScoreRow>& scores) {
    const std::size_t limit =
        kind == ScoreKind::Standard ? max_listed_scores : max_listed_custom_scores;
    const auto first = std::ssize(scores);
    sql.run(fmt::format(R"(SELECT name, score, s.mode, s.rules, player_key, level,
                               coalesce(maze, ''), ended_at FROM (
                               SELECT *, row_number() OVER (PARTITION BY mode, rules, player_key
                                   ORDER BY score DESC, match_id) AS of_key FROM {}) AS s
                           LEFT JOIN matches ON matches.id = match_id
                           WHERE of_key <= ? ORDER BY
                               row_number() OVER (PARTITION BY s.mode, s.rules
                                   ORDER BY score DESC, match_id),
                               row_number() OVER (PARTITION BY player_key ORDER BY match_id DESC),
                               match_id DESC
                           LIMIT ?)",
                        rows_of(kind)),
            {Database::rows_per_key, static_cast<std::int64_t>(limit)}, [&](const sql::Row& row) {
                scores.push_back({{row.text(0), static_cast<int>(row.number(1)), row.text(2),
                                   row.text(3), static_cast<int>(row.number(5)), row.text(6),
                                   std::chrono::sys_seconds{std::chrono::seconds{row.number(7)}}},
                                  row.text(4)});
            });
    std::ranges::stable_sort(scores.begin() + first, scores.end(), std::greater{},
                             [](const ScoreRow& row) { return row.score.score; });
}

}  // namespace

Database::Database(sql::Connection connection) : sql_(std::move(connection)) {
    sql_.migrate(schema_steps);
}

Database Database::open(const std::filesystem::path& file) {
    sql::Connection connection = open_existing(file);
    // A damaged file is refused as it is, so a copy is checked before anything is written.
    const bool is_current =
        std::cmp_equal(connection.number("PRAGMA user_version"), schema_steps.size()) &&
        connection.number("SELECT journal_mode = 'wal' FROM pragma_journal_mode") != 0;
    if (!is_current) static_cast<void>(in_memory(file.string(), connection.image()));
    Database database{std::move(connection)};
    // With a write-ahead log, readers do not block the writer.
    database.sql_.run("PRAGMA journal_mode = WAL");
    return database;
}

Database Database::in_memory(std::string name, std::string_view image) {
    return Database{sql::Connection{std::move(name), image}};
}

std::string Database::read_image(const std::filesystem::path& file) {
    return open_existing(file).image();
}

Tables Database::peek(const std::filesystem::path& file) {
    return in_memory(file.string(), read_image(file)).read_tables();
}

void Database::apply(std::span<const Change> changes) {
    sql_.transaction([&] {
        for (const Change& change : changes)
            std::visit([this](const auto& c) { write(c); }, change);
        const std::int64_t too_old = sql_.number("SELECT max(id) FROM matches") - kept_matches;
        sql_.run("DELETE FROM placings WHERE match_id <= ?", {too_old});
        // A high score's date, level and maze are its match's.
        sql_.run(R"(DELETE FROM matches WHERE id <= ? AND id NOT IN (
                        SELECT match_id FROM high_scores UNION SELECT match_id FROM custom_scores))",
                 {too_old});
        sql_.run("DELETE FROM bans WHERE expires_at <= unixepoch()");
        sql_.run("DELETE FROM mutes WHERE expires_at <= unixepoch()");
    });
}

void Database::write(const MatchRecord& record) {
    sql_.run(R"(INSERT INTO matches (room, mode, maze, ticks, level, outcome, rules)
                VALUES (?,?,?,?,?,?,?))",
             {record.room, record.mode, record.maze, record.length.count(), record.level,
              word_for(record.outcome), record.rules});
    const std::int64_t match = sql_.number("SELECT last_insert_rowid()");
    std::uint32_t place = 0;
    for (const auto& [placing, key] : record.entries) {
        const std::string hex = key ? to_hex(*key) : "";
        const bool left_early = ++place > record.seated;
        sql_.run("INSERT INTO placings VALUES (?,?,?,?,nullif(?, ''),?,?,?,?)",
                 {match, place, static_cast<int>(placing.seat), placing.name, hex, placing.score,
                  placing.standing, placing.won ? 1 : 0, left_early ? 1 : 0});
        if (key && placing.score > 0 && !record.is_private) add_score(record, placing, hex, match);
    }
    const ScoreKind kind = score_kind(record.rules);
    if (kind == ScoreKind::DailyMaze) {
        sql_.run(R"(DELETE FROM custom_scores WHERE kind = ?1 AND rules NOT IN (
                        SELECT DISTINCT rules FROM custom_scores WHERE kind = ?1
                        ORDER BY rules DESC LIMIT ?2))",
                 {static_cast<int>(kind), kept_days});
    }
    sql_.run(fmt::format(R"(DELETE FROM {} WHERE rowid IN (
                                SELECT id FROM {} WHERE mode = ? ORDER BY row_number() OVER (
                                    PARTITION BY rules ORDER BY score DESC, match_id), match_id DESC
                                LIMIT -1 OFFSET ?))",
                         table_of(kind), rows_of(kind)),
             {record.mode, kept_scores_per_mode});
}

void Database::add_score(const MatchRecord& record, const Placing& placing, const std::string& key,
                         std::int64_t match) {
    const ScoreKind kind = score_kind(record.rules);
    const std::string custom_columns =
        kind == ScoreKind::Standard ? "" : fmt::format(", ?1, {}", static_cast<int>(kind));
    sql_.run(fmt::format(R"(INSERT INTO {} VALUES (?2, ?3, ?4, ?5, ?6{}) ON CONFLICT
                            DO UPDATE SET score = excluded.score, match_id = excluded.match_id
                            WHERE excluded.score > score)",
                         table_of(kind), custom_columns),
             {record.rules, record.mode, key, placing.name, placing.score, match});
    sql_.run(fmt::format(R"(DELETE FROM {} WHERE rowid IN (
                                SELECT id FROM {} WHERE rules = ? AND mode = ? AND player_key = ?
                                ORDER BY score DESC, match_id LIMIT -1 OFFSET ?))",
                         table_of(kind), rows_of(kind)),
             {record.rules, record.mode, key, rows_per_key});
}

void Database::write(const SanctionChange& change) {
    const std::string_view table = table_of(change.kind);
    sql_.run(fmt::format("DELETE FROM {} WHERE target = ?", table), {change.target});
    if (!change.sanction) return;
    const auto& [name, reason, since, until, player_key] = *change.sanction;
    sql_.run(fmt::format("INSERT INTO {} VALUES (?,?,?,?,nullif(?, 0),nullif(?, ''))", table),
             {change.target, reason, since.time_since_epoch().count(), name,
              until ? until->time_since_epoch().count() : 0, player_key});
}

void Database::write(const ScoreRemoval& removal) {
    for (const std::string_view table : {"high_scores", "custom_scores"}) {
        sql_.run(fmt::format("DELETE FROM {} WHERE player_key = ? AND ? IN ('', name) AND "
                             "? IN ('', mode)",
                             table),
                 {removal.player_key, removal.name, removal.mode});
    }
}

Tables Database::read_tables() {
    Tables tables;
    for (std::size_t kind = 0; kind < enum_size<ScoreKind>; ++kind)
        read_scores(sql_, static_cast<ScoreKind>(kind), tables.scores);
    for (const SanctionKind kind : {SanctionKind::Ban, SanctionKind::Mute}) {
        sql_.run(fmt::format("SELECT * FROM {}", table_of(kind)), {}, [&](const sql::Row& row) {
            const auto time = [&](int column) {
                return std::chrono::sys_seconds{std::chrono::seconds{row.number(column)}};
            };
            tables.of(kind)[row.text(0)] = {
                row.text(3), row.text(1), time(2),
                row.number(4) != 0 ? std::optional{time(4)} : std::nullopt, row.text(5)};
        });
    }
    return tables;
}

}  // namespace pacman::server
