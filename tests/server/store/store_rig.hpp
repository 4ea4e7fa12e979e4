#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "common/system/files.hpp"
#include "server/store/disk_store.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/error_text.hpp"
#include "tests/support/temporary_folder.hpp"

namespace pacman::server {

using namespace std::chrono_literals;
using Scores = std::vector<HighScore>;

inline constexpr std::size_t any_size = 10'000'000;
/// Only a failing test waits this long.
inline constexpr Duration patience = 60s;

inline bool eventually(const std::function<bool()>& condition) {
    const Time deadline = Time::clock::now() + patience;
    while (!condition() && Time::clock::now() < deadline) std::this_thread::sleep_for(1ms);
    return condition();
}

/// By default the key is made from the name, so that different names are different people.
inline MatchRecord::Entry person(const std::string& name, int score,
                                 std::optional<PublicKey> key = {}) {
    PublicKey own;
    std::copy_n(name.begin(), std::min(name.size(), key_bytes), own.bytes.begin());
    return {{.name = name, .person = true, .score = score}, key.value_or(own)};
}

inline MatchRecord match_of(std::vector<MatchRecord::Entry> entries, std::string mode = "classic",
                            std::string rules = "") {
    const std::size_t seated = entries.size();
    return {.mode = std::move(mode),
            .rules = std::move(rules),
            .entries = std::move(entries),
            .seated = seated};
}

inline SanctionChange ban_of(std::string target, Sanction sanction = {}) {
    return {SanctionKind::Ban, std::move(target), std::move(sanction)};
}

/// Without their dates, levels and mazes.
inline Scores scores_in(const Tables& tables) {
    Scores scores;
    for (const ScoreRow& row : tables.scores) {
        scores.push_back({row.score.name, row.score.score, row.score.mode, row.score.rules});
    }
    return scores;
}

/// A data folder, with a log that can be read back.
struct Disk {
    [[nodiscard]] DiskStore::Options options(std::filesystem::path bans_file = {}) {
        const auto keep = [this](LogLevel, std::string_view message, std::string_view record) {
            const std::lock_guard lock{mutex};
            log.append(message).append(" ").append(record).append("\n");
        };
        return {.bans_file = std::move(bans_file), .log = {keep}, .poll_interval = 10ms};
    }

    [[nodiscard]] bool has_logged(std::string_view text) {
        const std::lock_guard lock{mutex};
        return log.find(text) != std::string::npos;
    }

    test::TemporaryFolder temporary;
    DataFolder folder{temporary.path / "data"};
    std::filesystem::path file = folder.path() / database_file_name;
    std::mutex mutex;
    std::string log;
};

}  // namespace pacman::server
