#include "server/store/database.hpp"

#include <algorithm>
#include <array>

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
};

}  // namespace

std::filesystem::path database_path(const std::filesystem::path& data_dir) {
    return data_dir / "server.db";
}

Database::Database(const std::filesystem::path& path) : sql_(path) {
    sql_.migrate(schema_steps);
}

void Database::add(std::span<const MatchRecord> records) {
    sql_.transaction([&] {
        for (const MatchRecord& record : records) insert(record);
        const std::int64_t too_old = sql_.number("SELECT max(id) FROM matches") - kept_matches;
        sql_.run("DELETE FROM placings WHERE match_id <= ?", {too_old});
        sql_.run("DELETE FROM matches WHERE id <= ?", {too_old});
    });
}

void Database::insert(const MatchRecord& record) {
    sql_.run("INSERT INTO matches (room, mode, maze, ticks, level, outcome) VALUES (?,?,?,?,?,?)",
             {record.room, record.mode, record.maze, record.length.count(), record.level,
              word_for(record.outcome)});
    const std::int64_t match = sql_.number("SELECT last_insert_rowid()");
    std::uint32_t place = 0;
    for (const auto& [placing, key] : record.entries) {
        const std::string hex = key ? to_hex(*key) : "";
        const bool left_early = ++place > record.seated;
        sql_.run("INSERT INTO placings VALUES (?,?,?,?,nullif(?, ''),?,?,?,?)",
                 {match, place, static_cast<int>(placing.seat), placing.name, hex, placing.score,
                  placing.standing, placing.won ? 1 : 0, left_early ? 1 : 0});
        if (!key || placing.score <= 0) continue;
        sql_.run(R"(INSERT INTO high_scores VALUES (?,?,?,?,?)
                    ON CONFLICT (mode, player_key, name)
                    DO UPDATE SET score = excluded.score, match_id = excluded.match_id
                    WHERE excluded.score > score)",
                 {record.mode, hex, placing.name, placing.score, match});
    }
    sql_.run(R"(DELETE FROM high_scores WHERE rowid IN (
                    SELECT rowid FROM high_scores WHERE mode = ?
                    ORDER BY score DESC, match_id LIMIT -1 OFFSET ?))",
             {record.mode, kept_scores_per_mode});
}

std::vector<HighScore> Database::high_scores() {
    std::vector<HighScore> scores;
    sql_.run(R"(SELECT name, score, mode FROM high_scores
                ORDER BY row_number() OVER (PARTITION BY mode ORDER BY score DESC, match_id), mode
                LIMIT ?)",
             {std::int64_t{max_listed_scores}}, [&](const sql::Row& row) {
                 scores.push_back({row.text(0), static_cast<int>(row.number(1)), row.text(2)});
             });
    std::ranges::stable_sort(scores, std::greater{}, &HighScore::score);
    return scores;
}

void Database::ban(const std::string& target, const std::string& reason) {
    sql_.run("INSERT OR REPLACE INTO bans (target, reason) VALUES (?,?)", {target, reason});
}

void Database::unban(const std::string& target) {
    sql_.run("DELETE FROM bans WHERE target = ?", {target});
}

Bans Database::bans() {
    Bans bans;
    sql_.run("SELECT target, reason FROM bans", {},
             [&](const sql::Row& row) { bans[row.text(0)] = row.text(1); });
    return bans;
}

}  // namespace pacman::server
