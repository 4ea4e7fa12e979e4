#pragma once

#include <optional>
#include <vector>

#include "client/backend/graphics.hpp"

namespace pacman::client {

/// Gathers consecutive quads that share a texture into one draw call. Its colours are not
/// premultiplied.
class Batch {
public:
    explicit Batch(Graphics& graphics) : graphics_(graphics) {}

    /// Narrows the clip to `area`, or with nothing undoes the last narrowing.
    void clip(std::optional<Rect> area);

    /// Sets the texture of the quads to come; null for plain colour.
    void use(Texture* texture, Filter filter = Filter::Nearest);
    /// Draws the texture's `from` on the window's `to`.
    void add(Rect to, Rect from, Colour colour);
    void flush();

private:
    Graphics& graphics_;
    Texture* texture_ = nullptr;
    Filter filter_ = Filter::Nearest;
    std::vector<Rect> clips_;
    std::vector<Vertex> vertices_;
};

}  // namespace pacman::client
