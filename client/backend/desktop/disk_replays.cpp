#include "client/backend/desktop/disk_replays.hpp"

#include "common/system/background.hpp"
#include "protocol/replay_files/library.hpp"

namespace pacman::client {
namespace {

Keeping keeping_of(std::string_view name) {
    if (is_replay_name(name)) return Keeping::No;
    return is_kept_name(name) ? Keeping::Kept : Keeping::Renamed;
}

}  // namespace

void DiskReplays::start_listing() {
    // Dropping an unfinished listing would wait for it, so the new task takes it over.
    listing_ = std::async(std::launch::async, [this, earlier = std::move(listing_)] {
        if (earlier.valid()) earlier.wait();
        writer_.flush();
        std::vector<ListedReplay> replays;
        for (const SavedReplay& saved : list_replays(folder_)) {
            const std::string name = saved.path.filename().string();
            replays.push_back({name, saved.summary, saved.winners, keeping_of(name)});
        }
        return replays;
    });
}

std::optional<std::vector<ListedReplay>> DiskReplays::take_listing() {
    return is_ready(listing_) ? std::optional(listing_.get()) : std::nullopt;
}

ReplayReader DiskReplays::open(const std::string& name) {
    return open_replay(folder_ / name);
}

std::string DiskReplays::set_kept(const std::string& name, bool is_kept) {
    return set_replay_kept(folder_ / name, is_kept).filename().string();
}

void DiskReplays::remove(const std::string& name) {
    delete_replay(folder_ / name);
}

std::string DiskReplays::export_file(const std::string& name) {
    return copy_replay(folder_ / name, downloads_folder()).string();
}

}  // namespace pacman::client
