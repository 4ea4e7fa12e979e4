#pragma once

#include <cstddef>
#include <optional>
#include <unordered_map>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "client/view/paint/painter.hpp"

namespace pacman::client {

/// One texture that holds every stamp at every size in use, so that a frame is a few batches.
class Atlas {
public:
    /// A larger picture is drawn at this size and stretched.
    static constexpr int max_stamp_pixels = 500;

    /// Throws UserError if the graphics driver cannot give it a texture.
    Atlas();

    [[nodiscard]] const sf::Texture& texture() const { return texture_; }
    void set_smooth(bool smooth) { texture_.setSmooth(smooth); }

    /// Where the picture is, drawing it if it is new; nothing if there is no room for it. It has
    /// a clear pixel all round.
    [[nodiscard]] std::optional<sf::FloatRect> find(Stamp picture, int size);

    /// Forgets everything, which is how the sizes that a resized window left behind are dropped.
    void clear();

private:
    struct Key {
        void (*draw)(Raster&, int);
        int variant;
        int size;
        bool operator==(const Key&) const = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const;
    };

    sf::Texture texture_;
    std::unordered_map<Key, sf::FloatRect, Hash> places_;
    sf::Vector2i next_;  ///< Pictures go left to right, in shelves.
    int shelf_height_ = 0;
};

}  // namespace pacman::client
