#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace pacman {

/// A source of random bytes for keys, cookies and connection ids.
class Entropy {
public:
    virtual ~Entropy() = default;
    virtual void fill(std::span<std::uint8_t> bytes) = 0;

    template <std::size_t Size>
    [[nodiscard]] std::array<std::uint8_t, Size> bytes() {
        std::array<std::uint8_t, Size> result{};
        fill(result);
        return result;
    }

    [[nodiscard]] std::uint64_t number();
};

/// The operating system's randomness. Safe to share between threads.
[[nodiscard]] Entropy& system_entropy();

/// The same bytes on every run, for simulations. Keys made from it are no secret.
class SeededEntropy final : public Entropy {
public:
    explicit SeededEntropy(std::uint64_t seed);
    void fill(std::span<std::uint8_t> bytes) override;

private:
    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
};

}  // namespace pacman
