#include "client/view/paint/raster.hpp"

#include <array>
#include <cstddef>

namespace pacman::client {

Raster::Raster(int size) : size_(size), bytes_(static_cast<std::size_t>(size) * size * 4) {}

void Raster::blend(int x, int y, sf::Color colour, float amount) {
    const int alpha = static_cast<int>(std::min(amount, 1.0F) * static_cast<float>(colour.a));
    std::size_t at = (static_cast<std::size_t>(y) * size_ + x) * 4;
    for (const int channel : std::array<int, 4>{colour.r, colour.g, colour.b, 255}) {
        bytes_[at] =
            static_cast<std::uint8_t>((channel * alpha + bytes_[at] * (255 - alpha) + 127) / 255);
        ++at;
    }
}

std::vector<std::uint8_t> Raster::straight() const {
    std::vector<std::uint8_t> bytes = bytes_;
    for (std::size_t at = 0; at < bytes.size(); at += 4) {
        const int alpha = std::max<int>(bytes[at + 3], 1);
        for (std::size_t i = at; i < at + 3; ++i) {
            bytes[i] = static_cast<std::uint8_t>(bytes[i] * 255 / alpha);
        }
    }
    return bytes;
}

}  // namespace pacman::client
