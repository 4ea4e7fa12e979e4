#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <utility>

namespace pacman::client {

/// Notices that wait for a screen to show them. When it is full, the oldest is dropped.
template <typename Item>
class Inbox {
public:
    void add(Item item) {
        if (unread_.size() == max_unread) unread_.pop_front();
        unread_.push_back(std::move(item));
    }

    /// The oldest.
    [[nodiscard]] std::optional<Item> take() {
        if (unread_.empty()) return std::nullopt;
        Item item = std::move(unread_.front());
        unread_.pop_front();
        return item;
    }

private:
    static constexpr std::size_t max_unread = 64;

    std::deque<Item> unread_;
};

}  // namespace pacman::client
