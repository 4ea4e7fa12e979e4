#pragma once

#include <chrono>
#include <future>
#include <thread>
#include <utility>

namespace pacman {

/// Runs `work`, which must own all that it uses, on a thread that nobody waits for. A name lookup
/// cannot be interrupted, and must hold up neither a frame nor quitting.
template <typename Work>
[[nodiscard]] auto in_background(Work work) {
    std::packaged_task<decltype(work())()> task(std::move(work));
    auto result = task.get_future();
    std::thread(std::move(task)).detach();
    return result;
}

template <typename T>
[[nodiscard]] bool is_ready(const std::future<T>& result) {
    return result.valid() && result.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

}  // namespace pacman
