#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "server/rooms/archive.hpp"
#include "server/store/sqlite.hpp"

namespace pacman::server {

/// The reason for each ban, by its target: a key in hex, or a Host as text.
using Bans = std::map<std::string, std::string>;

[[nodiscard]] std::filesystem::path database_path(const std::filesystem::path& data_dir);

/// The store's tables. Every call waits for the disk, and fails as sql::Connection does.
class Database {
public:
    static constexpr std::int64_t kept_matches = 100'000;
    static constexpr std::int64_t kept_scores_per_mode = 1000;

    /// Creates the file, or brings it up to date.
    explicit Database(const std::filesystem::path& path);

    /// In one commit.
    void add(std::span<const MatchRecord> records);
    /// Each person's best in each mode, best first. Modes share the places evenly, so that one
    /// that counts in thousands cannot push out one that counts in ones.
    [[nodiscard]] std::vector<HighScore> high_scores();

    void ban(const std::string& target, const std::string& reason);
    void unban(const std::string& target);
    [[nodiscard]] Bans bans();

    /// Changes whenever another program has written to the file.
    [[nodiscard]] std::int64_t outside_version() { return sql_.number("PRAGMA data_version"); }

private:
    void insert(const MatchRecord& record);

    sql::Connection sql_;
};

}  // namespace pacman::server
