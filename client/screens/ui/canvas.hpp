#pragma once

#include <limits>
#include <string_view>

#include "client/backend/key_layout.hpp"
#include "client/screens/ui/layout.hpp"
#include "client/view/paint/painter.hpp"

namespace pacman::client {

[[nodiscard]] TextStyle plain(float size, Colour colour = ink::text, Align align = Align::Left);
[[nodiscard]] TextStyle arcade(float size, Colour colour = ink::text, Align align = Align::Left);

/// The window in the units that screens are laid out in. A unit is a CSS pixel, or more in a large
/// window, and the origin is the window's top left corner.
struct PageFit {
    explicit PageFit(const Graphics& graphics);

    [[nodiscard]] Vec2 to_page(Vec2 pixel) const { return pixel / scale; }
    [[nodiscard]] Rect to_page(Rect pixels) const {
        return {pixels.left / scale, pixels.top / scale, pixels.width / scale,
                pixels.height / scale};
    }
    [[nodiscard]] bool is_upright() const { return edges.height > edges.width; }

    float scale;  ///< Pixels to a unit.
    Rect edges;
    Rect safe;           ///< Clear of notches and rounded corners.
    float keyboard_top;  ///< Where a phone's keyboard begins, or else the window's lower edge.
};

/// Takes coordinates in a PageFit's units, and draws at the window's own resolution.
class Canvas {
public:
    /// `seconds` is the clock for animations.
    Canvas(Painter& painter, const PageFit& fit, double seconds,
           const KeyLayout& key_layout = us_layout)
        : painter_(painter), fit_(fit), seconds_(seconds), key_layout_(key_layout) {}

    [[nodiscard]] Painter& painter() const { return painter_; }
    [[nodiscard]] const Appearance& appearance() const { return painter_.appearance(); }
    [[nodiscard]] const PageFit& fit() const { return fit_; }
    [[nodiscard]] const KeyLayout& key_layout() const { return key_layout_; }
    /// The whole window, in pixels and in units.
    [[nodiscard]] Rect window() const { return pixels(fit_.edges); }
    [[nodiscard]] Rect edges() const { return fit_.edges; }
    [[nodiscard]] Rect safe() const { return fit_.safe; }

    [[nodiscard]] float pixels(float length) const { return length * fit_.scale; }
    [[nodiscard]] Vec2 pixels(Vec2 at) const { return at * fit_.scale; }
    [[nodiscard]] Rect pixels(Rect box) const { return scaled_by(box, fit_.scale); }

    [[nodiscard]] double seconds() const { return seconds_; }
    /// Rises from 0 to 1, `per_second` times a second.
    [[nodiscard]] float cycle(double per_second) const;

    /// Darkens all that has been drawn.
    void dim(float opacity);
    void fill(Rect box, Colour colour);
    void panel(Rect box, Colour inside = ink::panel, Colour edge = ink::edge);
    /// One line, kept within `room`. Returns its width.
    float text(std::string_view utf8, Vec2 at, TextStyle style,
               float room = std::numeric_limits<float>::infinity());
    /// One line, kept within the box and aligned in it. Returns its width.
    float text(std::string_view utf8, Rect box, TextStyle style);
    [[nodiscard]] float width_of(std::string_view utf8, TextStyle style);
    /// One for each code point, for a caret and a selection.
    [[nodiscard]] std::vector<LetterEdges> letter_edges(std::string_view utf8, TextStyle style);
    [[nodiscard]] std::vector<std::string> wrapped(std::string_view utf8, float room,
                                                   TextStyle style);
    /// The height that a paragraph needs.
    [[nodiscard]] float height_of(std::string_view utf8, float room, TextStyle style);
    /// Wrapped in the middle of the box's height. If it is too long, its last line is cut short.
    void paragraph(std::string_view utf8, Rect box, TextStyle style);

    void pacman(Vec2 centre, float size, Colour colour, bool chomping = false);
    /// The Pac-Man or the ghost of a seat.
    void seat(Vec2 centre, float size, SeatId seat);
    void arrow(Vec2 centre, float size, Direction pointing, Colour colour);
    void disc(Vec2 centre, float size, Colour colour);

private:
    [[nodiscard]] TextStyle scaled(TextStyle style) const;

    Painter& painter_;
    PageFit fit_;
    double seconds_;
    const KeyLayout& key_layout_;
};

/// From one line of a paragraph to the next, as a share of its size.
inline constexpr float line_pitch = 1.35F;

}  // namespace pacman::client
