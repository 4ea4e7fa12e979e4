#pragma once

#include <string_view>

#include "client/view/paint/painter.hpp"

namespace pacman::client {

/// Screens are laid out on a page of this size, which is scaled to fit the middle of the window.
inline constexpr float page_width = 640;
inline constexpr float page_height = 480;
inline constexpr float page_middle = page_width / 2;

using Box = sf::FloatRect;

[[nodiscard]] inline sf::Vector2f centre_of(Box box) {
    return {box.left + box.width / 2, box.top + box.height / 2};
}

[[nodiscard]] inline float right_of(Box box) {
    return box.left + box.width;
}

[[nodiscard]] inline float bottom_of(Box box) {
    return box.top + box.height;
}

/// A box in the middle of the page, from left to right.
[[nodiscard]] inline Box centred(float top, float width, float height) {
    return {page_middle - width / 2, top, width, height};
}

/// The box `steps` rows further down.
[[nodiscard]] inline Box below(Box box, std::size_t steps, float gap = 0) {
    box.top += static_cast<float>(steps) * (box.height + gap);
    return box;
}

[[nodiscard]] TextStyle plain(float size, sf::Color colour = ink::text, Align align = Align::Left);
[[nodiscard]] TextStyle arcade(float size, sf::Color colour = ink::text, Align align = Align::Left);

/// Where the page lies in a window.
struct PageFit {
    explicit PageFit(sf::Vector2f window_size);

    [[nodiscard]] sf::Vector2f to_page(sf::Vector2f pixel) const {
        return (pixel - corner) / scale;
    }

    float scale;
    sf::Vector2f corner;
};

/// Draws one frame in the page's units, and still in the window's own pixels.
class Canvas {
public:
    /// `seconds` runs on steadily, for animation.
    Canvas(Painter& painter, sf::Vector2f window_size, double seconds);

    [[nodiscard]] Painter& painter() const { return painter_; }
    [[nodiscard]] const Appearance& appearance() const { return painter_.appearance(); }
    /// The whole window, in pixels and in the page's units.
    [[nodiscard]] sf::FloatRect window() const { return {{}, size_}; }
    [[nodiscard]] Box edges() const { return {fit_.to_page({}), size_ / fit_.scale}; }

    [[nodiscard]] float pixels(float length) const { return length * fit_.scale; }
    [[nodiscard]] sf::Vector2f pixels(sf::Vector2f at) const {
        return fit_.corner + at * fit_.scale;
    }
    [[nodiscard]] sf::FloatRect pixels(Box box) const;

    /// From 0 to 1, so many times a second.
    [[nodiscard]] float cycle(double per_second) const;

    /// Darkens all that has been drawn.
    void dim(float opacity);
    void fill(Box box, sf::Color colour);
    void panel(Box box, sf::Color inside = ink::panel, sf::Color edge = ink::edge);
    /// One line, kept within `room`. Returns its width.
    float text(std::string_view utf8, sf::Vector2f at, TextStyle style, float room = page_width);
    [[nodiscard]] float width_of(std::string_view utf8, TextStyle style);
    [[nodiscard]] std::vector<std::string> wrapped(std::string_view utf8, float room,
                                                   TextStyle style);
    /// Wrapped from the top of the box, and made smaller until it fits. Returns its height.
    float paragraph(std::string_view utf8, Box box, TextStyle style);

    void pacman(sf::Vector2f centre, float size, sf::Color colour, bool chomping = false);
    /// The Pac-Man or the ghost of a seat.
    void seat(sf::Vector2f centre, float size, SeatId seat);
    void arrow(sf::Vector2f centre, float size, Direction pointing, sf::Color colour);

private:
    [[nodiscard]] TextStyle scaled(TextStyle style) const;

    Painter& painter_;
    sf::Vector2f size_;
    PageFit fit_;
    double seconds_;
};

/// From one line of a paragraph to the next, as a share of its size.
inline constexpr float line_pitch = 1.35F;

}  // namespace pacman::client
