#include "protocol/replay_files/folder.hpp"

#include <algorithm>
#include <set>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/chrono.h>

#include "common/base/error.hpp"
#include "common/system/files.hpp"
#include "common/system/folders.hpp"
#include "protocol/replay_files/library.hpp"
#include "protocol/transport/entropy.hpp"
#include "protocol/transport/keys.hpp"
#include "protocol/transport/pasted_text.hpp"

namespace pacman {
namespace {

/// Files are counted in whole blocks, as a disk holds them. That limits their number too.
constexpr std::uint64_t disk_block_bytes = 4096;
/// Other programs may add and delete replays, so the folder is listed again each time that this
/// fraction of the cap has been written.
constexpr std::uint64_t scans_per_cap = 16;

std::uint64_t on_disk(std::uint64_t size) {
    return (size + disk_block_bytes - 1) / disk_block_bytes * disk_block_bytes;
}

/// Such as 2026-03-01_19-30-05Z_lounge_5f3a9c1e07b2.pacreplay.
std::string replay_name(const ReplayHeader& header) {
    std::string room;
    for (const char c : header.room) {
        if (is_alphanumeric_or("", c)) {
            room += c;
        } else if (!room.empty() && room.back() != '-') {
            room += '-';
        }
    }
    if (room.ends_with('-')) room.pop_back();
    return fmt::format(
        "{:%Y-%m-%d_%H-%M-%S}Z_{}_{}{}", fmt::gmtime(header.began.time_since_epoch().count()),
        room.empty() ? "room" : room, to_hex(system_entropy().bytes<6>()), replay_extension);
}

/// By how much `amount` is over `limit`.
std::uint64_t excess(std::uint64_t amount, std::uint64_t limit) {
    return amount - std::min(amount, limit);
}

}  // namespace

std::uint64_t free_disk_bytes(const std::filesystem::path& folder) {
    // An error gives the largest number. The write that follows then reports the cause.
    std::error_code error;
    return std::filesystem::space(folder, error).available;
}

void ReplayFolder::write(const ReplayPart& part) {
    if (options_.max_bytes == 0) return;
    File& file = in_progress_[part.header];
    if (!file.is_closed && (part.frame || file.size > 0)) {
        if (file.size == 0) file.name = replay_name(*part.header);
        try {
            append(file, packer_.pack(part, file.size == 0));
        } catch (const UserError&) {
            close(file);
            throw;
        }
    }
    if (part.frame) return;
    close(file);
    in_progress_.erase(part.header);
}

void ReplayFolder::close(File& file) {
    if (std::exchange(file.is_closed, true) || file.size == 0) return;
    if (std::error_code error; !std::filesystem::exists(options_.path / file.name, error)) {
        bytes_until_scan_ = 0;  // Someone has deleted or renamed it, so the totals are wrong.
        return;
    }
    finished_.push_back(file);
    finished_bytes_ += on_disk(file.size);
}

void ReplayFolder::append(File& file, ByteView bytes) {
    const bool is_new = file.size == 0;
    if (is_new) create_private_folder(options_.path);
    const std::uint64_t growth = on_disk(file.size + bytes.size()) - on_disk(file.size);
    make_room(growth);
    if (const std::error_code error =
            append_to_file(options_.path / file.name, std::as_bytes(bytes), is_new)) {
        const bool full = error == std::errc::no_space_on_device;
        throw UserError{fmt::format("cannot write a replay in {} ({}): {}", options_.path.string(),
                                    error.message(),
                                    full ? "free some space" : "check the folder and its disk")};
    }
    file.size += bytes.size();
    used_bytes_ += growth;
}

void ReplayFolder::make_room(std::uint64_t needed) {
    if (needed >= bytes_until_scan_) scan();
    bytes_until_scan_ = excess(bytes_until_scan_, needed);
    // If deleting every finished replay would not free the reserve, none is deleted for it.
    const std::uint64_t missing = missing_from_reserve(needed);
    delete_oldest(std::max(excess(used_bytes_ + needed, options_.max_bytes),
                           missing <= finished_bytes_ ? missing : 0));
    if (missing_from_reserve(needed) > 0) {
        throw UserError{
            fmt::format("no replays are saved in {} while its disk has less than {} MB "
                        "free: free some space",
                        options_.path.string(), options_.reserve_bytes / 1'000'000)};
    }
    if (may_delete_ && used_bytes_ + needed > options_.max_bytes) {
        throw UserError{
            fmt::format("the replays in {} fill their cap, and none can be deleted "
                        "yet: raise the cap",
                        options_.path.string())};
    }
}

void ReplayFolder::give_way() {
    scan();
    const std::uint64_t wanted = std::max(missing_from_reserve(0), min_bytes_given_up);
    if (wanted > finished_bytes_) {
        for (auto& [header, file] : in_progress_) close(file);
    }
    delete_oldest(wanted);
}

std::uint64_t ReplayFolder::missing_from_reserve(std::uint64_t needed) const {
    const std::uint64_t reserve = options_.reserve_bytes / (may_delete_ ? 1 : 2);
    return excess(reserve + needed, options_.free_bytes(options_.path));
}

void ReplayFolder::delete_oldest(std::uint64_t bytes) {
    while (bytes > 0 && !finished_.empty() && may_delete_) {
        const std::uint64_t size = on_disk(finished_.front().size);
        std::error_code error;
        std::filesystem::remove(options_.path / finished_.front().name, error);
        if (!error) {
            bytes = excess(bytes, size);
            used_bytes_ = excess(used_bytes_, size);
        }
        finished_bytes_ -= size;
        finished_.pop_front();
    }
}

/// Lists the folder. A replay that another program is still writing counts as finished, but it
/// was changed last, and so is the last to be deleted.
void ReplayFolder::scan() {
    std::erase_if(in_progress_, [](const auto& entry) { return entry.first.expired(); });
    std::set<std::string_view> growing;
    for (const auto& [header, file] : in_progress_) {
        if (!file.is_closed) growing.insert(file.name);
    }
    std::vector<std::tuple<std::filesystem::file_time_type, std::string, std::uint64_t>> found;
    used_bytes_ = finished_bytes_ = 0;
    std::error_code error;
    for (std::filesystem::directory_iterator file{options_.path, error}, end;
         !error && file != end && may_delete_; file.increment(error)) {
        std::string name = file->path().filename().string();
        std::error_code gone;
        const std::uint64_t size = file->file_size(gone);
        if (gone || !is_replay_name(name)) continue;
        used_bytes_ += on_disk(size);
        if (growing.contains(name)) continue;
        finished_bytes_ += on_disk(size);
        found.emplace_back(file->last_write_time(gone), std::move(name), size);
    }
    std::ranges::sort(found);
    finished_.clear();
    for (auto& [changed, name, size] : found) finished_.push_back({std::move(name), size});
    bytes_until_scan_ = std::max(options_.max_bytes / scans_per_cap, disk_block_bytes);
}

}  // namespace pacman
