// An iteration reads the port, sends the answers and the inputs that it passes on, runs the rooms
// that are due and sends what they made. With few players every datagram wakes the loop, for the
// least delay. With many, waking would cost more than the datagrams do, so it wakes once a time
// slice and reads a batch.

#include "server/app/loop.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "common/system/stop_requests.hpp"
#include "protocol/net/native_socket.hpp"
#include "server/rooms/time_slices.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

constexpr Duration heartbeat_interval = 1s;
constexpr Duration min_heartbeat_interval = 100ms;
/// A flood cannot starve the rooms. With less, a saturated server would play its ticks on time
/// while their inputs waited in the socket.
constexpr Duration longest_read = to_duration(Ticks{1});
/// Datagrams a second: above the number of time slices. The gap keeps the choice steady.
constexpr std::uint64_t start_batching_above = 800;
constexpr std::uint64_t stop_batching_below = 500;

}  // namespace

class Loop::Impl {
public:
    Impl(GamePort& port, GameServer& game) : port_(port), game_(game) {}
    ~Impl() { port_.notify(nullptr); }

    void run() {
        for (Time wake = iterate(); !is_stopped_; wake = iterate()) {
            batching_ ? port_.notify(nullptr) : port_.notify([this] { waiter_.wake(); });
            waiter_.wait_until(wake, /*wakes_for_socket=*/!batching_);
            run_posted_tasks();
        }
    }

    void post(Task task) {
        const std::scoped_lock lock{posted_mutex_};
        posted_.push_back(std::move(task));
        waiter_.wake();
    }

    void stop() {
        is_stopped_ = true;
        waiter_.wake();
    }

    void catch_stop_requests(const StopTask& task) {
        stop_requests_.emplace(
            [this, task](bool is_urgent) { post([task, is_urgent] { task(is_urgent); }); });
    }

    std::vector<Task> heartbeat_tasks;
    LoadMeter meter{Time::clock::now()};

private:
    /// Differs whenever somebody has come or gone.
    using Census = std::array<std::size_t, 4>;

    /// Returns when the next iteration is due.
    Time iterate() {
        const Time start = Time::clock::now();
        const Duration delay = start - std::min(start, game_.next_update().value_or(start));
        const bool read_all = read_port(start);
        port_.flush();
        const Time now = Time::clock::now();
        game_.update(now);
        port_.flush();
        if (now - meter.second_began() >= heartbeat_interval) close_second(now);
        if (now >= next_heartbeat()) beat(now);
        meter.add_iteration(start, Time::clock::now(), delay, game_.counters());
        if (!read_all) return now;
        if (batching_) return next_slice_after(now);
        return std::min(next_heartbeat(), game_.next_update().value_or(Time::max()));
    }

    void run_posted_tasks() {
        std::unique_lock lock{posted_mutex_};
        const std::vector<Task> tasks = std::exchange(posted_, {});
        lock.unlock();
        for (const Task& task : tasks) task();
    }

    [[nodiscard]] Census census() const {
        return {game_.transport().connection_count(), game_.clients().size(),
                static_cast<std::size_t>(game_.connected_count()), game_.rooms().size()};
    }

    /// False if time ran out first.
    bool read_port(Time start) {
        for (Time now = start; now - start < longest_read; now = Time::clock::now()) {
            const std::span<const Datagram> batch = port_.receive();
            for (const Datagram& datagram : batch)
                game_.receive(datagram.bytes, datagram.path, now);
            datagrams_ += batch.size();
            if (batch.size() < datagrams_per_batch) return true;
        }
        return false;
    }

    void close_second(Time now) {
        meter.close_second(now, game_.counters());
        game_.set_overloaded(meter.load().overloaded);
        batching_ =
            std::exchange(datagrams_, 0) > (batching_ ? stop_batching_below : start_batching_above);
    }

    [[nodiscard]] Time next_heartbeat() const {
        if (last_beat_ < meter.second_began()) return meter.second_began();
        const Time regular = meter.second_began() + heartbeat_interval;
        return census() == last_census_ ? regular
                                        : std::min(regular, last_beat_ + min_heartbeat_interval);
    }

    void beat(Time now) {
        last_beat_ = now;
        last_census_ = census();
        for (const Task& task : heartbeat_tasks) task();
        port_.flush();
    }

    GamePort& port_;
    GameServer& game_;
    SocketWaiter waiter_{port_.udp().native_handle()};
    std::mutex posted_mutex_;
    std::vector<Task> posted_;
    std::atomic<bool> is_stopped_ = false;
    std::optional<StopRequests> stop_requests_;
    bool batching_ = false;
    std::uint64_t datagrams_ = 0;  ///< In this second.

    Time last_beat_;
    Census last_census_{};
};

Loop::Loop(GamePort& port, GameServer& game) : impl_(std::make_unique<Impl>(port, game)) {}

Loop::~Loop() = default;

void Loop::on_heartbeat(Task task) {
    impl_->heartbeat_tasks.push_back(std::move(task));
}

void Loop::on_stop_request(const StopTask& task) {
    impl_->catch_stop_requests(task);
}

void Loop::run() {
    impl_->run();
}

const Load& Loop::load() const {
    return impl_->meter.load();
}

void Loop::post(Task task) {
    impl_->post(std::move(task));
}

void Loop::stop() {
    impl_->stop();
}

}  // namespace pacman::server
