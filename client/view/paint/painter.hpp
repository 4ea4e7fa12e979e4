#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/System/Vector2.hpp>

#include "client/view/paint/appearance.hpp"

namespace sf {
class RenderTarget;
}

namespace pacman::client {

class Raster;

enum class Face {
    Arcade,  ///< The pixel font: ASCII, in capitals, at whole multiples of 8 pixels.
    Plain,   ///< For whatever people type. The arcade face stands in if the system has no font.
};

enum class Align { Left, Centre, Right };

struct TextStyle {
    Face face = Face::Arcade;
    float size = 16;  ///< In pixels. The arcade face rounds down to a multiple of 8, or up to 8.
    sf::Color colour = ink::text;
    Align align = Align::Left;
};

/// A picture drawn in code. It is drawn once for each variant and size, then kept.
struct Stamp {
    void (*draw)(Raster&, int variant) = nullptr;
    int variant = 0;
};

/// Draws in a target's real pixels, in the order asked, in a few batches a frame. Make one after
/// the window and keep it: it holds every picture and letter drawn so far.
class Painter {
public:
    Painter();
    ~Painter();
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    /// Starts a frame, and sets the target's view to one unit a pixel.
    void begin(sf::RenderTarget& target, const Appearance& appearance);
    /// Sends what is batched. Call it before display(), and before drawing on the target directly.
    void flush();

    [[nodiscard]] const Appearance& appearance() const;

    /// Cuts everything but lines to `area`, until it is called with nothing.
    void clip(std::optional<sf::FloatRect> area);

    void fill(sf::FloatRect area, sf::Color colour);
    void line(sf::Vector2f from, sf::Vector2f to, float width, sf::Color colour);
    /// A rounded box, with an edge an eighth of the radius wide.
    void panel(sf::FloatRect area, float radius, sf::Color inside,
               sf::Color edge = sf::Color::Transparent);
    /// A square picture `size` pixels wide, multiplied by `tint`.
    void stamp(Stamp picture, sf::Vector2f centre, float size, sf::Color tint = sf::Color::White);

    /// One line of UTF-8, with the middle of its capitals at `at.y`. Returns its width.
    float text(std::string_view utf8, sf::Vector2f at, const TextStyle& style);
    [[nodiscard]] float width_of(std::string_view utf8, const TextStyle& style);
    /// Cut short with "..." if it is wider than `width`.
    [[nodiscard]] std::string elided(std::string_view utf8, float width, const TextStyle& style);
    /// Broken into lines no wider than `width`, at spaces where it can be.
    [[nodiscard]] std::vector<std::string> wrapped(std::string_view utf8, float width,
                                                   const TextStyle& style);
    /// The style made smaller, as far as 8 pixels, until the text is no wider than `width`.
    [[nodiscard]] TextStyle fitted(std::string_view utf8, float width, TextStyle style);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace pacman::client
