#include "protocol/replay_files/writer.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "common/system/utc.hpp"

namespace pacman {
namespace {

constexpr std::chrono::minutes between_problems{1};

/// Counts a kilobyte for the header that a part keeps alive, so that end marks are limited too.
std::size_t queued_size(const ReplayPart& part) {
    return 1024 + (part.frame ? part.frame->bytes.size() : 0);
}

}  // namespace

class ReplayWriter::Worker {
public:
    explicit Worker(ReplayFolderOptions options) : folder_(std::move(options)) {}

    ~Worker() {
        folder_.stop_deleting();
        change([&] { is_stopping_ = true; });
        thread_.join();
    }

    void write(ReplayPart part) {
        change([&] {
            if (queued_bytes_ + queued_size(part) > max_queued_bytes) {
                return report("the disk cannot keep up, so some replays have gaps");
            }
            queued_bytes_ += queued_size(part);
            queue_.push_back(std::move(part));
        });
    }

    void give_way() {
        change([&] { must_give_way_ = true; });
    }

    void flush() {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [&] { return !has_work() && !is_working_; });
    }

    std::optional<std::string> take_problem() {
        const std::lock_guard lock{mutex_};
        return std::exchange(problem_, std::nullopt);
    }

private:
    template <typename Change>
    void change(const Change& apply) {
        const std::lock_guard lock{mutex_};
        apply();
        changed_.notify_all();
    }

    [[nodiscard]] bool has_work() const { return must_give_way_ || !queue_.empty(); }

    void report(const char* problem) {
        const auto now = std::chrono::steady_clock::now();
        if (next_problem_ && now < *next_problem_) return;
        next_problem_ = now + between_problems;
        problem_ = problem;
    }

    void run() {
        std::unique_lock lock{mutex_};
        while (true) {
            changed_.wait(lock, [&] { return is_stopping_ || has_work(); });
            if (!has_work()) return;
            std::optional<ReplayPart> part;
            if (!std::exchange(must_give_way_, false)) {
                queued_bytes_ -= queued_size(queue_.front());
                part = std::move(queue_.front());
                queue_.pop_front();
            }
            is_working_ = true;
            lock.unlock();
            try {
                part ? folder_.write(*part) : folder_.give_way();
            } catch (const std::exception& error) {
                change([&] { report(error.what()); });
            }
            lock.lock();
            is_working_ = false;
            changed_.notify_all();
        }
    }

    ReplayFolder folder_;
    std::mutex mutex_;  ///< Guards everything below.
    std::condition_variable changed_;
    std::deque<ReplayPart> queue_;
    std::size_t queued_bytes_ = 0;
    bool must_give_way_ = false;
    bool is_working_ = false;
    bool is_stopping_ = false;
    std::optional<std::string> problem_;
    std::optional<std::chrono::steady_clock::time_point> next_problem_;
    std::thread thread_{[this] { run(); }};
};

ReplayWriter::ReplayWriter(ReplayFolderOptions options)
    : worker_(std::make_unique<Worker>(std::move(options))) {}

ReplayWriter::~ReplayWriter() = default;

std::chrono::sys_seconds ReplayWriter::utc_now() const {
    return pacman::utc_now();
}

void ReplayWriter::write(ReplayPart part) {
    worker_->write(std::move(part));
}

void ReplayWriter::give_way() {
    worker_->give_way();
}

void ReplayWriter::flush() {
    worker_->flush();
}

std::optional<std::string> ReplayWriter::take_problem() {
    return worker_->take_problem();
}

}  // namespace pacman
