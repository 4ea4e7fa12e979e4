#include "server/store/disk_store.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/system/files.hpp"
#include "common/system/utc.hpp"
#include "server/store/change_log.hpp"

namespace pacman::server {
namespace {

constexpr std::chrono::seconds stuck_after{5};
constexpr std::size_t max_bans_file_bytes = std::size_t{1024} * 1024;

/// True only where the file is known not to exist, and not where that cannot be told.
bool is_missing(const std::filesystem::path& file) {
    std::error_code unknown;
    return !std::filesystem::exists(std::filesystem::symlink_status(file, unknown)) &&
           (unknown == std::errc::no_such_file_or_directory ||
            unknown == std::errc::not_a_directory);
}

const Sanction* find_in_force(const Sanctions& sanctions, const std::string& target) {
    const auto found = sanctions.find(target);
    const bool holds = found != sanctions.end() && found->second.is_in_force(utc_now());
    return holds ? &found->second : nullptr;
}

void apply_to(Tables& tables, const Change& change) {
    if (const auto* update = std::get_if<SanctionChange>(&change)) {
        tables.of(update->kind).erase(update->target);
        if (update->sanction) tables.of(update->kind).emplace(update->target, *update->sanction);
    }
}

}  // namespace

DiskStore::DiskStore(DataFolder& folder, Options options)
    : folder_(folder), options_(std::move(options)) {
    if (!options_.bans_file.empty()) {
        bans_text_ = read_text_file(options_.bans_file, max_bans_file_bytes);
        file_bans_ = parse_bans_file(bans_text_, options_.bans_file.string());
    }
    const std::filesystem::path file = folder_.path() / database_file_name;
    try {
        open_database();
        tables_ = database_->read_tables();
    } catch (const UserError& error) {
        // Play goes on with a database that cannot be written, but never with bans unknown.
        if (!is_missing(file)) tables_ = Database::peek(file);
        report_failure(error);
    }
    thread_ = std::thread([this] { run(); });
}

DiskStore::~DiskStore() {
    {
        const std::lock_guard lock{mutex_};
        is_stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

SaveReceipt DiskStore::submit(Change change) {
    const auto state = std::make_shared<std::atomic<SaveState>>(SaveState::Pending);
    const bool is_result = std::holds_alternative<MatchRecord>(change);
    if (is_result) log_change(options_.log, LogLevel::Info, "", change);
    std::unique_lock lock{mutex_};
    if (is_result && waiting_.size() >= max_waiting_changes) {
        lock.unlock();
        log_change(options_.log, LogLevel::Warning, "unsaved ", change);
        *state = SaveState::Failed;
        ++failed_writes_;
        return state;
    }
    apply_to(tables_, change);
    waiting_.push_back({std::move(change), state, Time::clock::now()});
    changed_.notify_all();
    return state;
}

bool DiskStore::flush(Duration timeout) {
    std::unique_lock lock{mutex_};
    if (changed_.wait_for(lock, timeout, [this] { return waiting_.empty(); })) return true;
    const std::vector<Waiting> unsaved = waiting_;
    lock.unlock();
    for (const Waiting& w : unsaved)
        log_change(options_.log, LogLevel::Error, "unsaved ", w.change);
    return false;
}

std::vector<HighScore> DiskStore::high_scores() const {
    const std::lock_guard lock{mutex_};
    std::vector<HighScore> scores;
    scores.reserve(tables_.scores.size());
    for (const ScoreRow& row : tables_.scores) scores.push_back(row.score);
    return scores;
}

int DiskStore::high_score(std::string_view mode, std::string_view rules) const {
    const std::lock_guard lock{mutex_};
    for (const ScoreRow& row : tables_.scores) {
        if (row.score.mode == mode && row.score.rules == rules) return row.score.score;
    }
    return 0;
}

std::optional<std::string> DiskStore::ban_reason(const PublicKey& key,
                                                 const Address& address) const {
    const std::lock_guard lock{mutex_};
    for (const std::string& target : {to_hex(key), to_string(host_of(address))}) {
        for (const Sanctions* bans : {&tables_.bans, &file_bans_}) {
            if (const Sanction* ban = find_in_force(*bans, target)) return ban->reason;
        }
    }
    return std::nullopt;
}

bool DiskStore::is_muted(const PublicKey& key) const {
    const std::lock_guard lock{mutex_};
    return find_in_force(tables_.mutes, to_hex(key)) != nullptr;
}

Tables DiskStore::tables() const {
    const auto has_expired = [](const auto& entry) { return !entry.second.is_in_force(utc_now()); };
    const std::lock_guard lock{mutex_};
    Tables copy = tables_;
    std::erase_if(copy.bans, has_expired);
    std::erase_if(copy.mutes, has_expired);
    return copy;
}

Sanctions DiskStore::file_bans() const {
    const std::lock_guard lock{mutex_};
    return file_bans_;
}

bool DiskStore::is_storing() const {
    const std::lock_guard lock{mutex_};
    return !is_failing_ &&
           (waiting_.empty() || Time::clock::now() - waiting_.front().since < stuck_after);
}

void DiskStore::run() {
    Time next_poll = Time::clock::now() + options_.poll_interval;
    for (bool is_last = false; !is_last;) {
        std::unique_lock lock{mutex_};
        // While the disk is failing, new changes wait for the next poll.
        changed_.wait_until(lock, next_poll,
                            [this] { return is_stopping_ || (!waiting_.empty() && !is_failing_); });
        is_last = is_stopping_;
        lock.unlock();
        if (is_last && is_failing_) return;
        poll_database();
        if (Time::clock::now() < next_poll) continue;
        if (!options_.bans_file.empty()) poll_bans_file();
        next_poll = Time::clock::now() + options_.poll_interval;
    }
}

void DiskStore::poll_database() {
    try {
        // A file that was read-only when it was opened stays so until it is opened again.
        if (is_failing_ || database_->connection().has_moved()) open_database();
        write_waiting();
        folder_.create_missing_files();
        const std::int64_t version = database_->connection().number("PRAGMA data_version");
        if (version != version_read_) publish(database_->read_tables());
        version_read_ = version;
        // This keeps server.db whole by itself, for anyone who copies or replaces it by hand.
        if (needs_checkpoint_) needs_checkpoint_ = !database_->connection().checkpoint();
        if (is_failing_.exchange(false)) options_.log.info("scores and bans are being saved again");
    } catch (const UserError& error) {
        report_failure(error);
    }
}

void DiskStore::open_database() {
    const std::filesystem::path file = folder_.path() / database_file_name;
    // Servers that start together would otherwise race to create the file and to migrate it.
    const FolderLock lock{file};
    if (is_missing(file)) {
        // A deleted file can still be read through the connection that had it open.
        const std::string image =
            database_ ? database_->connection().image() : Database::new_image();
        std::error_code absent;
        for (const auto name : journal_file_names) remove(folder_.path() / name, absent);
        write_file_atomically(file, image, FileAccess::OwnerOnly);
        if (database_) options_.log.warning("the database had vanished, and is written back");
    }
    const bool is_another_file = !database_ || database_->connection().has_moved();
    Database opened = Database::open(file);
    if (is_another_file) {
        // Whoever made that file, a server that was starting perhaps, may not have known our bans.
        Tables known = tables();
        Tables stored = opened.read_tables();
        std::vector<Change> missing;
        for (const SanctionKind kind : {SanctionKind::Ban, SanctionKind::Mute}) {
            for (const auto& [target, sanction] : known.of(kind)) {
                if (stored.of(kind).contains(target)) continue;
                missing.emplace_back(SanctionChange{kind, target, sanction});
            }
        }
        if (!missing.empty()) opened.apply(missing);
    }
    // 1.0.0 left it readable by all, and a folder with other files in it stays open.
    restrict_to_owner(file);
    // The first read has made these. On Windows they take their folder's access, not the
    // database's.
    for (const auto name : journal_file_names) restrict_to_owner(folder_.path() / name);
    database_ = std::move(opened);
    version_read_.reset();
}

void DiskStore::write_waiting() {
    std::vector<Change> batch;
    std::unique_lock lock{mutex_};
    batch.reserve(waiting_.size());
    for (const Waiting& waiting : waiting_) batch.push_back(waiting.change);
    lock.unlock();
    if (batch.empty()) return;
    database_->apply(batch);
    needs_checkpoint_ = true;

    // Receipts wait for the new tables, so that whoever sees "stored" also sees the score.
    std::optional<Tables> fresh;
    try {
        fresh = database_->read_tables();
    } catch (const UserError& error) {
        version_read_.reset();
        report_failure(error);
    }
    if (fresh) publish(std::move(*fresh));
    lock.lock();
    const auto end = waiting_.begin() + std::ssize(batch);
    std::for_each(waiting_.begin(), end, [](const Waiting& w) { *w.state = SaveState::Stored; });
    waiting_.erase(waiting_.begin(), end);
    changed_.notify_all();
}

void DiskStore::publish(Tables tables) {
    const std::lock_guard lock{mutex_};
    for (const Waiting& waiting : waiting_) apply_to(tables, waiting.change);
    if (tables.bans != tables_.bans) have_bans_changed_ = true;
    tables_ = std::move(tables);
}

void DiskStore::report_failure(const UserError& error) {
    if (!is_failing_.exchange(true)) {
        options_.log.error(fmt::format("scores and bans are not being saved: {}", error.what()));
    }
    if (dynamic_cast<const sql::DiskFull*>(&error) != nullptr && options_.on_disk_full) {
        options_.on_disk_full();
    }
    const std::lock_guard lock{mutex_};
    if (!waiting_.empty()) ++failed_writes_;
}

void DiskStore::poll_bans_file() {
    try {
        // Text counts only once two polls agree on it, so that a half-written file lifts no ban.
        const std::string text = read_text_file(options_.bans_file, max_bans_file_bytes);
        if (std::exchange(bans_text_, text) != text) return;
        Sanctions bans = parse_bans_file(text, options_.bans_file.string());
        bans_problem_.clear();
        const std::lock_guard lock{mutex_};
        if (bans != file_bans_) have_bans_changed_ = true;
        file_bans_.swap(bans);
    } catch (const UserError& error) {
        if (std::exchange(bans_problem_, error.what()) == error.what()) return;
        options_.log.error(fmt::format("keeping the bans as they were: {}", error.what()));
    }
}

}  // namespace pacman::server
