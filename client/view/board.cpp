#include "client/view/board.hpp"

#include <algorithm>
#include <cmath>

namespace pacman::client {

Point point_of(Tile tile) {
    return point_of_pixel(centre_of(tile));
}

Point point_of_pixel(Pixel at) {
    return {static_cast<float>(at.x) / tile_units, static_cast<float>(at.y) / tile_units};
}

float Board::centred_size(float tiles) const {
    return std::max(tile + 2 * std::round((tiles - 1) * tile / 2), 2 - std::fmod(tile, 2.0F));
}

Board fit_board(sf::FloatRect area, int columns, int rows) {
    const sf::Vector2f tiles(sf::Vector2i(columns, rows));
    const float tile =
        std::max(1.0F, std::floor(std::min(area.width / tiles.x, area.height / tiles.y)));
    return {{std::round(area.left + (area.width - tile * tiles.x) / 2),
             std::round(area.top + (area.height - tile * tiles.y) / 2)},
            tile,
            columns,
            rows};
}

}  // namespace pacman::client
