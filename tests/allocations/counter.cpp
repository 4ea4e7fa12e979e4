#include "tests/allocations/counter.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t total_calls = 0;
thread_local std::size_t total_bytes = 0;

}  // namespace

// Replacing these is the portable way to count. They are kept out of line, or GCC pairs the
// standard `new` with our free() and warns.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++total_calls;
    total_bytes += size;
    return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* const memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace pacman::test {

AllocationCounter::AllocationCounter() : calls_before_(total_calls), bytes_before_(total_bytes) {}

std::size_t AllocationCounter::calls() const {
    return total_calls - calls_before_;
}

std::size_t AllocationCounter::bytes() const {
    return total_bytes - bytes_before_;
}

}  // namespace pacman::test
