#include "server/store/writer.hpp"

#include <exception>
#include <utility>

namespace pacman::server {

Writer::Writer(Log log) : log_(std::move(log)), thread_([this] { run(); }) {}

Writer::~Writer() {
    {
        const std::lock_guard lock{mutex_};
        stopping_ = true;
    }
    posted_.notify_one();
    thread_.join();
}

bool Writer::post(Job job, std::size_t bytes) {
    {
        const std::lock_guard lock{mutex_};
        if (ordinary_.size() == max_jobs || bytes > max_bytes - bytes_) return false;
        ordinary_.push_back({std::move(job), bytes});
        bytes_ += bytes;
    }
    posted_.notify_one();
    return true;
}

bool Writer::post_urgent(Job job) {
    {
        const std::lock_guard lock{mutex_};
        if (urgent_.size() == max_jobs) return false;
        urgent_.push_back({std::move(job)});
    }
    posted_.notify_one();
    return true;
}

void Writer::wait_until_idle() {
    std::unique_lock lock{mutex_};
    idle_.wait(lock, [this] { return !working_ && !has_jobs(); });
}

void Writer::run() {
    std::unique_lock lock{mutex_};
    while (true) {
        posted_.wait(lock, [this] { return stopping_ || has_jobs(); });
        if (!has_jobs()) return;
        std::deque<Queued>& queue = urgent_.empty() ? ordinary_ : urgent_;
        Queued next = std::move(queue.front());
        queue.pop_front();
        working_ = true;
        lock.unlock();
        try {
            next.job();
        } catch (const std::exception& error) {
            log_.error(error.what());
        }
        next.job = nullptr;  // What it holds may close a file, so let go of that unlocked too.
        lock.lock();
        bytes_ -= next.bytes;
        working_ = false;
        if (!has_jobs()) idle_.notify_all();
    }
}

}  // namespace pacman::server
