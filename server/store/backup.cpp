#include "server/store/backup.hpp"

#include <array>
#include <vector>

#include <fmt/chrono.h>
#include <sodium.h>

#include "common/system/files.hpp"
#include "common/system/folders.hpp"
#include "common/system/utc.hpp"
#include "protocol/transport/key_text.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view backup_version = "1 ";

struct BackupContents {
    std::string_view key;
    std::string_view database;
};

std::string first_line_for(std::string_view body) {
    std::array<std::uint8_t, crypto_hash_sha256_BYTES> digest{};
    crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(body.data()),
                       body.size());
    return fmt::format("{}{}{}\n", backup_magic, backup_version, to_hex(digest));
}

BackupContents checked_contents(std::string_view backup, std::string_view name) {
    const auto refuse = [&](std::string_view why) {
        return UserError{fmt::format("{} {}; nothing was changed", name, why)};
    };
    if (!backup.starts_with(backup_magic)) throw refuse("was not made by `pacman-server backup`");
    if (!backup.substr(backup_magic.size()).starts_with(backup_version)) {
        throw refuse("is damaged, or is from a newer version of pacman-server");
    }
    const std::string_view body = backup.substr(backup.find('\n') + 1);
    const std::size_t key_size = body.find('\0');
    if (!backup.starts_with(first_line_for(body)) || key_size == std::string_view::npos) {
        throw refuse("is damaged or cut short, for its checksum is wrong");
    }
    const BackupContents contents{body.substr(0, key_size), body.substr(key_size + 1)};
    static_cast<void>(parse_key_file(contents.key, name));
    static_cast<void>(Database::in_memory(std::string(name), contents.database).read_tables());
    return contents;
}

void move_file(const fs::path& from, const fs::path& to) {
    if (const std::error_code error = rename_file(from, to)) throw_file_error("move", from, error);
}

std::optional<fs::path> set_old_files_aside(const fs::path& folder) {
    std::vector names{key_file_name, database_file_name};
    names.insert(names.end(), journal_file_names.begin(), journal_file_names.end());
    std::erase_if(names, [&](std::string_view name) { return !fs::exists(folder / name); });
    if (names.empty()) return std::nullopt;

    fs::path kept;
    for (auto time = utc_now(); kept.empty() || fs::exists(kept); time += std::chrono::seconds{1}) {
        kept = folder / fmt::format("replaced-{:%Y%m%d-%H%M%S}", fmt::gmtime(time));
    }
    create_private_folder(kept);
    give_to_folder_owner(kept);
    for (const std::string_view name : names) move_file(folder / name, kept / name);
    return kept;
}

}  // namespace

std::string make_backup(const fs::path& folder) {
    const fs::path key_file = folder / key_file_name;
    const fs::path database_file = folder / database_file_name;
    const KeyPair key = parse_key_file(read_text_file(key_file), key_file.string());
    const std::string image = Database::read_image(database_file);
    static_cast<void>(Database::in_memory(database_file.string(), image).read_tables());
    const std::string body = fmt::format("{}{}{}", format_key_file(key), '\0', image);
    return first_line_for(body).append(body);
}

std::optional<fs::path> restore_backup(std::string_view backup, std::string_view name,
                                       const fs::path& folder) {
    const BackupContents contents = checked_contents(backup, name);
    create_private_folder(folder);
    const FileLock lock{folder / lock_file_name, FileLock::Mode::Exclusive};
    if (!lock.is_held()) {
        throw UserError{fmt::format("a server is running on {}: stop it first", folder.string())};
    }
    // The new files are written first, so that a full disk leaves the old ones in place.
    const fs::path new_key = folder / "server.key.new";
    const fs::path new_database = folder / "server.db.new";
    write_file_atomically(new_database, contents.database, FileAccess::OwnerOnly);
    write_file_atomically(new_key, contents.key, FileAccess::OwnerOnly);
    for (const fs::path& file : {new_key, new_database, folder / lock_file_name}) {
        give_to_folder_owner(file);
    }
    std::optional<fs::path> kept = set_old_files_aside(folder);
    move_file(new_database, folder / database_file_name);
    move_file(new_key, folder / key_file_name);
    return kept;
}

}  // namespace pacman::server
