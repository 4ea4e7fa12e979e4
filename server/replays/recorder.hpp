#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>

#include "protocol/messages/snapshot.hpp"
#include "server/log/log.hpp"
#include "server/rooms/archive.hpp"

namespace pacman::server {

/// Records every match. On the tick's thread a match only adds to its own buffer; compressing and
/// writing are jobs for another.
class ReplayRecorder final : public Recorder {
public:
    /// Queues a job for one thread that runs them in order. It never waits: false when full.
    using Post = std::function<bool(std::function<void()> job, std::size_t bytes_held)>;

    /// The jobs may outlive the recorder; its recordings may not.
    ReplayRecorder(std::filesystem::path folder, std::uint64_t max_bytes, Post post, Log log);

    [[nodiscard]] std::unique_ptr<Recording> record(std::string_view room,
                                                    const notice::MatchStart& start) override;

private:
    class Shelf;
    class MatchRecording;

    std::shared_ptr<Shelf> shelf_;
    Post post_;
    SnapshotWriter writer_;
};

}  // namespace pacman::server
