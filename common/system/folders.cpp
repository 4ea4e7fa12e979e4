#include "common/system/folders.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <system_error>

#include "common/system/files.hpp"

namespace pacman {
namespace {

bool is_game_data(const std::filesystem::directory_entry& entry) {
    // lost+found is in every folder that is a volume of its own.
    constexpr std::array prefixes{"server.key",    "server.db",      "server.lock",   "admin-",
                                  "replays",       "replaced-",      "player.key",    "bot.key",
                                  "known_servers", "passwords.toml", "records.toml",  "my-replays",
                                  "my-mazes",      "lost+found",     folder_lock_name};
    const std::string name = entry.path().filename().string();
    return std::ranges::any_of(prefixes, [&](const char* each) { return name.starts_with(each); });
}

}  // namespace

void create_private_folder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw_file_error("create the folder", folder, error);
    const std::filesystem::directory_iterator entries{folder, error};
    if (!error && std::ranges::all_of(entries, is_game_data)) restrict_own_folder(folder);
}

std::filesystem::path create_folder_of(const std::filesystem::path& file) {
    auto folder = file.has_parent_path() ? file.parent_path() : ".";
    if (std::error_code error; !is_directory(folder, error)) create_private_folder(folder);
    return folder;
}

}  // namespace pacman
