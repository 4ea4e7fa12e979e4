#include "server/store/store.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {

Store::Store(std::filesystem::path file, Writer& writer, Log log)
    : file_(std::move(file)), writer_(writer), log_(std::move(log)) {
    try {
        database_.emplace(file_);
        read_tables();
    } catch (const sql::Unavailable& error) {
        failing_ = true;
        log_.warning(std::string("scores and bans are not being saved: ") + error.what());
        database_.reset();
    }
}

Store::~Store() {
    const auto last_try = [this] {
        if (!unsaved_results_.empty() || !unsaved_bans_.empty()) write_changes();
    };
    static_cast<void>(writer_.post_urgent(last_try));
    writer_.wait_until_idle();
}

Receipt Store::save(MatchRecord record) {
    auto stamp = std::make_shared<std::atomic<SaveState>>(SaveState::Pending);
    const std::lock_guard lock{mutex_};
    // Results that arrive while the disk is busy share the next job, and so one commit.
    const bool has_job = !posted_.empty() || writer_.post_urgent([this] { write_results(); });
    if (has_job && posted_.size() < max_waiting_results) {
        posted_.emplace_back(std::move(record), stamp);
    } else {
        *stamp = SaveState::Failed;
        ++failed_writes_;
    }
    return stamp;
}

std::shared_ptr<const Store::Tables> Store::tables() const {
    const std::lock_guard lock{mutex_};
    return tables_;
}

std::vector<HighScore> Store::high_scores() const {
    return tables()->scores;
}

int Store::high_score(std::string_view mode) const {
    const auto known = tables();
    const auto best = std::ranges::find(known->scores, mode, &HighScore::mode);
    return best == known->scores.end() ? 0 : best->score;
}

std::optional<std::string> Store::ban_on(const PublicKey& key, const Address& address) const {
    const auto known = tables();
    for (const std::string& target : {to_hex(key), to_string(host_of(address))}) {
        if (const auto ban = known->bans.find(target); ban != known->bans.end()) return ban->second;
    }
    return std::nullopt;
}

Bans Store::bans() const {
    return tables()->bans;
}

std::future<bool> Store::set_ban(std::string target, std::optional<std::string> reason) {
    const auto stored = std::make_shared<std::promise<bool>>();
    std::future<bool> future = stored->get_future();
    const auto job = [this, stored, target = std::move(target), reason = std::move(reason)] {
        unsaved_bans_[target] = reason;
        stored->set_value(write_changes());
    };
    if (!writer_.post_urgent(job)) throw UserError{"the disk is too far behind: try again later"};
    return future;
}

void Store::refresh() {
    if (refreshing_.exchange(true)) return;
    const auto job = [this] {
        catch_up();
        refreshing_ = false;
    };
    if (!writer_.post_urgent(job)) refreshing_ = false;
}

void Store::write_results() {
    decltype(posted_) batch;
    {
        const std::lock_guard lock{mutex_};
        batch.swap(posted_);
    }
    for (auto& entry : batch) unsaved_results_.push_back(std::move(entry.first));
    const SaveState state = write_changes() ? SaveState::Stored : SaveState::Failed;
    for (const auto& entry : batch) *entry.second = state;
}

bool Store::write_changes() {
    version_read_.reset();
    try {
        // A file that was read-only when it was opened stays so until it is opened again.
        if (!database_ || failing_) database_.emplace(file_);
        if (!unsaved_results_.empty()) database_->add(unsaved_results_);
        unsaved_results_.clear();
        for (const auto& [target, reason] : unsaved_bans_) {
            reason ? database_->ban(target, *reason) : database_->unban(target);
        }
        if (std::exchange(failing_, false)) log_.info("scores and bans are being saved again");
    } catch (const UserError& error) {
        ++failed_writes_;
        if (!std::exchange(failing_, true)) {
            log_.error(std::string("scores and bans are not being saved: ") + error.what());
        }
        database_.reset();
        unsaved_results_.resize(std::min(unsaved_results_.size(), max_waiting_results));
    }
    publish(*tables());
    if (failing_) return false;
    unsaved_bans_.clear();
    catch_up();
    return true;
}

void Store::catch_up() {
    try {
        if (!database_) database_.emplace(file_);
        if (database_->outside_version() != version_read_) read_tables();
    } catch (const UserError&) {
        // The tables in memory will do until the next look. Writing is what reports faults.
        version_read_.reset();
    }
}

void Store::read_tables() {
    const std::int64_t version = database_->outside_version();
    publish({database_->high_scores(), database_->bans()});
    version_read_ = version;
}

/// A ban is in force whether or not the disk has taken it.
void Store::publish(Tables fresh) {
    for (const auto& [target, reason] : unsaved_bans_) {
        fresh.bans.erase(target);
        if (reason) fresh.bans[target] = *reason;
    }
    const bool bans_changed = fresh.bans != tables()->bans;
    auto shared = std::make_shared<const Tables>(std::move(fresh));
    const std::lock_guard lock{mutex_};
    tables_ = std::move(shared);
    if (bans_changed) ban_news_ = true;
}

}  // namespace pacman::server
