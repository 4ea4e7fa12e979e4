#include "client/replay/saver.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace pacman::client {

/// The thread that writes.
class ReplaySaver::Scribe {
public:
    Scribe(std::filesystem::path folder, std::uint64_t max_bytes)
        : folder_(std::move(folder), max_bytes) {}

    ~Scribe() {
        {
            const std::lock_guard lock{mutex_};
            stopping_ = true;
        }
        changed_.notify_all();
        thread_.join();
    }

    void post(ReplayPiece piece) {
        const std::lock_guard lock{mutex_};
        if (pieces_.size() == max_waiting) {
            problem_ = "the disk is too slow, so part of the replay was lost";
            return;
        }
        pieces_.push_back(std::move(piece));
        changed_.notify_all();
    }

    void wait() {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [&] { return pieces_.empty(); });
    }

    std::optional<std::string> take_problem() {
        const std::lock_guard lock{mutex_};
        return std::exchange(problem_, std::nullopt);
    }

private:
    /// Five minutes of play.
    static constexpr std::size_t max_waiting = 60;

    void run() {
        std::unique_lock lock{mutex_};
        while (true) {
            changed_.wait(lock, [&] { return stopping_ || !pieces_.empty(); });
            if (pieces_.empty()) return;
            const ReplayPiece piece = std::move(pieces_.front());
            lock.unlock();
            std::optional<std::string> problem = write(piece);
            lock.lock();
            if (problem) problem_ = std::move(problem);
            pieces_.pop_front();
            changed_.notify_all();
        }
    }

    std::optional<std::string> write(const ReplayPiece& piece) {
        try {
            folder_.write(piece);
            return std::nullopt;
        } catch (const std::exception& error) {
            return error.what();
        }
    }

    ReplayFolder folder_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<ReplayPiece> pieces_;
    std::optional<std::string> problem_;
    bool stopping_ = false;
    std::thread thread_{[this] { run(); }};
};

ReplaySaver::ReplaySaver(std::filesystem::path folder, std::uint64_t max_bytes) {
    if (max_bytes > 0) scribe_ = std::make_unique<Scribe>(std::move(folder), max_bytes);
}

ReplaySaver::~ReplaySaver() {
    finish();
}

void ReplaySaver::add(const Lobby& lobby, const LiveMatch& match, const Snapshot& snapshot) {
    if (!scribe_) return;
    const bool is_over = snapshot.world.stage.phase == Phase::Over;
    if (std::exchange(match_serial_, match.serial()) != match.serial()) {
        finish();
        // Someone who arrives for the results has seen nothing of the match.
        if (is_over) return;
        draft_ = std::make_shared<ReplayDraft>(
            ReplayHeader{std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()),
                         lobby.room ? lobby.room->name : "",
                         lobby.welcome ? lobby.welcome->name : "", match.start()});
        encoder_.emplace(writer_, match.start().epoch);
    }
    if (!encoder_) return;
    encoder_->seat(lobby.seat_names(), match.seat());
    if (auto frame = encoder_->add(snapshot.world, snapshot.events)) {
        scribe_->post({draft_, std::move(frame)});
    }
    if (is_over) finish();
}

void ReplaySaver::finish() {
    if (!encoder_) return;
    const bool is_whole = !encoder_->is_full();
    scribe_->post({std::move(draft_), encoder_->flush(), is_whole});
    encoder_.reset();
}

void ReplaySaver::wait() {
    if (scribe_) scribe_->wait();
}

std::optional<std::string> ReplaySaver::take_problem() {
    return scribe_ ? scribe_->take_problem() : std::nullopt;
}

}  // namespace pacman::client
