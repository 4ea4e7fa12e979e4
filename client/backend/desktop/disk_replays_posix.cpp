#include <ctime>

#include "client/backend/desktop/disk_replays.hpp"
#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/system/files.hpp"
#include "common/system/folders.hpp"

namespace pacman::client {

std::chrono::seconds DiskReplays::utc_offset(std::chrono::sys_seconds when) const {
    const std::time_t time = when.time_since_epoch().count();
    std::tm local{};
    return std::chrono::seconds{localtime_r(&time, &local) != nullptr ? local.tm_gmtoff : 0};
}

std::filesystem::path downloads_folder() {
    const std::optional<std::filesystem::path> home = home_folder();
    if (!home) throw UserError("there is no Downloads folder, since HOME is not set");
    // The desktop names it in the user's language, as XDG_DOWNLOAD_DIR="$HOME/NAME" or "/PATH".
    constexpr std::string_view key = "XDG_DOWNLOAD_DIR=\"";
    constexpr std::string_view in_home = "$HOME/";
    const std::string names =
        read_file_if_present(config_folder().parent_path() / "user-dirs.dirs", max_text_file_bytes)
            .value_or("");
    for (const std::string_view line : split_lines(names)) {
        if (!line.starts_with(key)) continue;
        const std::string_view folder = line.substr(key.size(), line.rfind('"') - key.size());
        if (folder.starts_with('/')) return folder;
        if (folder.starts_with(in_home)) return *home / folder.substr(in_home.size());
    }
    return *home / "Downloads";
}

}  // namespace pacman::client
