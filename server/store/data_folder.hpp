#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string_view>

#include "common/system/file_lock.hpp"
#include "protocol/transport/keys.hpp"

namespace pacman::server {

inline constexpr std::string_view key_file_name = "server.key";
inline constexpr std::string_view database_file_name = "server.db";
/// What SQLite keeps beside the database. Beside any other database they would corrupt it.
inline constexpr std::array<std::string_view, 3> journal_file_names{
    "server.db-journal", "server.db-wal", "server.db-shm"};
/// Running servers share a lock on it, and `restore` needs it alone.
inline constexpr std::string_view lock_file_name = "server.lock";

/// The folder named or, for an empty path, the account's own.
[[nodiscard]] std::filesystem::path chosen_data_dir(const std::filesystem::path& named);

/// A running server's folder, with its key and its lock.
class DataFolder {
public:
    /// Throws UserError if the key is damaged or unreadable, or is missing and cannot be stored.
    explicit DataFolder(std::filesystem::path path);

    /// Makes the folder, the lock and the key's file if any is missing. Throws UserError.
    void create_missing_files();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const KeyPair& identity() const { return identity_; }

private:
    void lock();

    std::filesystem::path path_;
    std::optional<FileLock> lock_;
    KeyPair identity_;
};

}  // namespace pacman::server
