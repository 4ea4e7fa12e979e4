#include "client/backend/web/web_replays.hpp"

#include <sstream>

#include <fmt/core.h>

#include "client/backend/web/script.hpp"
#include "client/backend/web/web_transfer.hpp"
#include "common/base/error.hpp"
#include "common/base/utf8.hpp"

namespace pacman::client {

PACMAN_SCRIPT(Offer, js_name_replay, (double began), replays.newName)
PACMAN_SCRIPT(void, js_append_replay, (Slice name, Slice bytes, bool is_new), replays.append)
PACMAN_SCRIPT(Offer, js_read_replay, (Slice name), replays.read)
PACMAN_SCRIPT(void, js_start_listing, (), replays.startListing)
PACMAN_SCRIPT(Offer, js_take_listing, (), replays.takeListing)
PACMAN_SCRIPT(bool, js_is_kept, (Slice name), replays.isKept)
PACMAN_SCRIPT(bool, js_set_kept, (Slice name, bool is_kept), replays.setKept)
PACMAN_SCRIPT(void, js_remove_replay, (Slice name), replays.remove)
PACMAN_SCRIPT(int, js_utc_offset, (double seconds), replays.utcOffset)
PACMAN_SCRIPT(Offer, js_take_problem, (), storage.takeProblem)
PACMAN_SCRIPT(void, js_ask_to_persist, (), storage.askToPersist)

namespace {

double seconds_of(const ReplayHeader& header) {
    return static_cast<double>(count_of(header.began));
}

std::string stored_replay(const std::string& name) {
    std::optional<std::string> bytes = take(js_read_replay(name));
    if (!bytes) throw UserError(fmt::format("{} was deleted to make room for newer replays", name));
    return std::move(*bytes);
}

ReplayReader reader_of(std::string bytes, const std::string& name) {
    return {std::make_unique<std::istringstream>(std::move(bytes)), name};
}

}  // namespace

std::chrono::sys_seconds WebReplays::utc_now() const {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

void WebReplays::write(ReplayPart part) {
    const auto [named, is_new] = names_.try_emplace(part.header);
    if (is_new) named->second = take(js_name_replay(seconds_of(*part.header))).value();
    if (part.frame || !is_new) js_append_replay(named->second, packer_.pack(part, is_new), is_new);
    if (part.frame) return;
    names_.erase(named);
    // The match is over for this player, who now has a score to lose.
    js_ask_to_persist();
}

std::optional<std::string> WebReplays::take_problem() {
    return take(js_take_problem());
}

std::chrono::seconds WebReplays::utc_offset(std::chrono::sys_seconds when) const {
    return std::chrono::seconds{js_utc_offset(static_cast<double>(count_of(when)))};
}

void WebReplays::start_listing() {
    js_start_listing();
}

std::optional<std::vector<ListedReplay>> WebReplays::take_listing() {
    const std::optional<std::string> names = take(js_take_listing());
    if (!names) return std::nullopt;
    std::vector<ListedReplay> replays;
    for (const std::string_view line : split_lines(*names)) {
        const std::string name(line);
        ListedReplay& replay = replays.emplace_back(
            ListedReplay{.name = name, .keeping = js_is_kept(name) ? Keeping::Kept : Keeping::No});
        try {
            ReplayReader reader = open(name);
            replay.summary = reader.summary();
            replay.winners = reader.winners();
        } catch (const UserError&) {
            continue;  // It is listed with what could be read, and playing it gives the cause.
        }
    }
    return replays;
}

ReplayReader WebReplays::open(const std::string& name) {
    return reader_of(stored_replay(name), name);
}

std::string WebReplays::set_kept(const std::string& name, bool is_kept) {
    if (js_set_kept(name, is_kept)) return name;
    throw UserError("this browser has no room to keep it: export or delete some kept replays");
}

void WebReplays::remove(const std::string& name) {
    js_remove_replay(name);
}

std::string WebReplays::export_file(const std::string& name) {
    return WebTransfer().export_file(name, stored_replay(name));
}

void WebReplays::ask_to_open() {
    WebTransfer().ask_for_file();
}

std::optional<ReplayReader> WebReplays::take_opened() {
    std::optional<Received> file = WebTransfer().take_received();
    if (!file || file->is_cancelled) return std::nullopt;
    return reader_of(std::move(file->bytes), file->name);
}

}  // namespace pacman::client
