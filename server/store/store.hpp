#pragma once

#include <atomic>
#include <filesystem>
#include <future>
#include <memory>
#include <mutex>
#include <optional>

#include "server/log/log.hpp"
#include "server/rooms/archive.hpp"
#include "server/store/database.hpp"
#include "server/store/writer.hpp"

namespace pacman::server {

/// The archive on disk. Questions are answered from memory and changes are left to the writer, so
/// no call waits for the disk. Any thread may use it.
class Store final : public Archive {
public:
    /// Results that wait for the disk, or for it to recover. Any more are dropped.
    static constexpr std::size_t max_waiting_results = 4096;

    /// Throws UserError if the database is damaged or from a newer version. If it merely cannot be
    /// written, that is logged, and tried again with each change.
    Store(std::filesystem::path file, Writer& writer, Log log);
    ~Store() override;

    Receipt save(MatchRecord record) override;
    [[nodiscard]] std::vector<HighScore> high_scores() const override;
    [[nodiscard]] int high_score(std::string_view mode) const override;
    [[nodiscard]] std::optional<std::string> ban_on(const PublicKey& key,
                                                    const Address& address) const override;

    [[nodiscard]] Bans bans() const;
    /// With no reason, lifts the ban. Once the future is ready the change is in force, and its
    /// value says whether it is on the disk too.
    [[nodiscard]] std::future<bool> set_ban(std::string target, std::optional<std::string> reason);
    /// Whether the bans have changed since the last call.
    [[nodiscard]] bool take_ban_news() { return ban_news_.exchange(false); }

    /// Has the writer look for what other servers have written, or at a file that it could not
    /// open.
    void refresh();
    [[nodiscard]] std::uint64_t failed_writes() const { return failed_writes_; }

private:
    struct Tables {
        std::vector<HighScore> scores;
        Bans bans;
    };
    using Stamp = std::shared_ptr<std::atomic<SaveState>>;

    [[nodiscard]] std::shared_ptr<const Tables> tables() const;
    void write_results();
    bool write_changes();
    void catch_up();
    void read_tables();
    void publish(Tables fresh);

    std::filesystem::path file_;
    Writer& writer_;
    Log log_;
    std::atomic<bool> ban_news_ = false;
    std::atomic<bool> refreshing_ = false;
    std::atomic<std::uint64_t> failed_writes_ = 0;

    mutable std::mutex mutex_;  ///< Guards the next two, and is never held while the disk works.
    std::shared_ptr<const Tables> tables_ = std::make_shared<Tables>();
    std::vector<std::pair<MatchRecord, Stamp>> posted_;

    // The writer's alone.
    std::optional<Database> database_;
    std::vector<MatchRecord> unsaved_results_;
    std::map<std::string, std::optional<std::string>> unsaved_bans_;
    std::optional<std::int64_t> version_read_;  ///< Nothing while the tables are known to be stale.
    bool failing_ = false;
};

}  // namespace pacman::server
