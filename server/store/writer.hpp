#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "server/log/log.hpp"

namespace pacman::server {

/// The one thread that waits for the disk. Posting never does.
class Writer {
public:
    /// What a job throws is logged.
    using Job = std::function<void()>;

    static constexpr std::size_t max_jobs = 8192;
    static constexpr std::size_t max_bytes = std::size_t{32} * 1024 * 1024;

    explicit Writer(Log log = {});
    /// Runs the jobs that are still waiting.
    ~Writer();
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    /// Jobs run in the order posted. `bytes` is the memory that this one holds. False, and the job
    /// is dropped, when the queue is full.
    [[nodiscard]] bool post(Job job, std::size_t bytes = 0);
    /// Goes ahead of all that post() has queued and has a queue of its own, so that replays can
    /// neither delay a result nor crowd it out.
    [[nodiscard]] bool post_urgent(Job job);

    /// Blocks until no job is waiting or running. Call it before destroying what the jobs use.
    void wait_until_idle();

private:
    struct Queued {
        Job job;
        std::size_t bytes = 0;
    };

    [[nodiscard]] bool has_jobs() const { return !urgent_.empty() || !ordinary_.empty(); }
    void run();

    Log log_;
    std::mutex mutex_;
    std::condition_variable posted_;
    std::condition_variable idle_;
    std::deque<Queued> urgent_;
    std::deque<Queued> ordinary_;
    std::size_t bytes_ = 0;
    bool working_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace pacman::server
