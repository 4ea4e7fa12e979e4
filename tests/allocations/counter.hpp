#pragma once

#include <cstddef>

namespace pacman::test {

/// What this thread has asked of operator new since the counter was made.
class AllocationCounter {
public:
    AllocationCounter();

    [[nodiscard]] std::size_t calls() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    std::size_t calls_before_;
    std::size_t bytes_before_;
};

}  // namespace pacman::test
