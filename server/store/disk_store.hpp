#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "server/log/log.hpp"
#include "server/rooms/store.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"

namespace pacman::server {

/// The store in a data folder. Questions are answered from memory, and changes wait in a queue for
/// a thread that does nothing else, so no call waits for the disk. Any thread may call it.
///
/// Once a second that thread tries again whatever failed, writes back files that have vanished, and
/// reads what other servers have written and the bans file.
class DiskStore final : public Store {
public:
    /// Results beyond this many go only to the log.
    static constexpr std::size_t max_waiting_changes = 4096;

    struct Options {
        std::filesystem::path bans_file;  ///< Empty for none.
        Log log;
        std::function<void()> on_disk_full;  ///< Called on the store's thread.
        Duration poll_interval = std::chrono::seconds{1};
    };

    /// Throws UserError unless the bans can be read. A database that merely cannot be written is
    /// logged. `folder` must outlive the store.
    DiskStore(DataFolder& folder, Options options);
    ~DiskStore() override;

    /// Also logs the record.
    SaveReceipt save(MatchRecord record) override { return submit(std::move(record)); }
    /// A sanction is in force on return, whether or not the disk takes it.
    SaveReceipt submit(Change change);
    /// Waits for the queue to empty. If it does not, logs all that is left in full, and returns
    /// false.
    [[nodiscard]] bool flush(Duration timeout);

    [[nodiscard]] std::vector<HighScore> high_scores() const override;
    [[nodiscard]] int high_score(std::string_view mode, std::string_view rules) const override;
    [[nodiscard]] std::optional<std::string> ban_reason(const PublicKey& key,
                                                        const Address& address) const override;
    [[nodiscard]] bool is_muted(const PublicKey& key) const override;
    /// Without the sanctions that have expired.
    [[nodiscard]] Tables tables() const;
    [[nodiscard]] Sanctions file_bans() const;

    /// Whether the bans have changed since the last call.
    [[nodiscard]] bool take_bans_changed() { return have_bans_changed_.exchange(false); }
    /// False while the database cannot be written, or a change has waited for seconds.
    [[nodiscard]] bool is_storing() const;
    [[nodiscard]] std::uint64_t failed_writes() const { return failed_writes_; }

private:
    struct Waiting {
        Change change;
        std::shared_ptr<std::atomic<SaveState>> state;
        Time since;
    };

    void run();
    void poll_database();
    void open_database();
    void write_waiting();
    void publish(Tables tables);
    void report_failure(const UserError& error);
    void poll_bans_file();

    DataFolder& folder_;
    Options options_;
    std::atomic<bool> have_bans_changed_ = false;
    std::atomic<bool> is_failing_ = false;
    std::atomic<std::uint64_t> failed_writes_ = 0;

    mutable std::mutex mutex_;  ///< Guards this group, and is never held while the disk works.
    std::condition_variable changed_;
    Tables tables_;
    Sanctions file_bans_;
    std::vector<Waiting> waiting_;  ///< Oldest first. A change stays until it is committed.
    bool is_stopping_ = false;

    // The thread's alone.
    std::optional<Database> database_;
    std::optional<std::int64_t> version_read_;  ///< Nothing while `tables_` is known to be stale.
    bool needs_checkpoint_ = true;
    std::string bans_text_;
    std::string bans_problem_;
    std::thread thread_;
};

}  // namespace pacman::server
