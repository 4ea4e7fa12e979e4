#include "server/store/data_folder.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/base/error.hpp"
#include "common/system/files.hpp"
#include "common/system/folders.hpp"
#include "protocol/net/key_file.hpp"
#include "protocol/transport/key_text.hpp"

namespace pacman::server {

std::filesystem::path chosen_data_dir(const std::filesystem::path& named) {
    return named.empty() ? data_folder() : named;
}

DataFolder::DataFolder(std::filesystem::path path) : path_(std::move(path)) {
    const std::filesystem::path key_file = path_ / key_file_name;
    try {
        lock();
        identity_ = load_or_create_key(key_file);
    } catch (const UserError& error) {
        // A key that is not stored would break every link and warn every player at the next start.
        if (std::error_code unknown; !std::filesystem::exists(key_file, unknown)) {
            throw UserError{fmt::format("the server's key cannot be stored: {}", error.what())};
        }
        identity_ = load_or_create_key(key_file);
    }
}

void DataFolder::lock() {
    create_private_folder(path_);
    lock_.emplace(path_ / lock_file_name, FileLock::Mode::Shared);
}

void DataFolder::create_missing_files() {
    std::error_code unknown;
    if (!lock_ || !std::filesystem::exists(path_ / lock_file_name, unknown)) lock();
    if (!std::filesystem::exists(path_ / key_file_name, unknown) && !unknown) {
        write_file_atomically(path_ / key_file_name, format_key_file(identity_),
                              FileAccess::OwnerOnly);
    }
}

}  // namespace pacman::server
