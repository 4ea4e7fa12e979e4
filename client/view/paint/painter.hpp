#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "client/view/paint/appearance.hpp"
#include "client/view/paint/atlas.hpp"
#include "client/view/paint/batch.hpp"

namespace pacman::client {

class Raster;

enum class Face {
    Arcade,  ///< The pixel font: ASCII, in capitals, at whole multiples of 8 pixels.
    Plain,   ///< The system's font, for any script. Without one, the arcade face is used.
};

enum class Align { Left, Centre, Right };

struct TextStyle {
    Face face = Face::Arcade;
    float size = 16;  ///< In pixels. The arcade face rounds down to a multiple of 8, or up to 8.
    Colour colour = ink::text;
    Align align = Align::Left;
};

/// A picture drawn in code. It is rasterised once for each variant and size, then cached.
struct Sprite {
    void (*draw)(Raster&, int variant) = nullptr;
    int variant = 0;
    bool operator==(const Sprite&) const = default;
};

/// Draws shapes, sprites and text in the window's pixels, in the order asked. Keep one for as long
/// as the window: it caches every sprite and line of text in its atlases.
class Painter {
public:
    explicit Painter(Graphics& graphics);

    /// Sends what is batched. Call it at the end of each frame.
    void flush() { batch_.flush(); }

    [[nodiscard]] const Appearance& appearance() const { return appearance_; }
    void set_appearance(const Appearance& appearance) { appearance_ = appearance; }

    /// Clips everything to `area`, until it is called with nothing. Clips nest.
    void clip(std::optional<Rect> area) { batch_.clip(area); }

    void fill(Rect area, Colour colour);
    /// A rounded box, with an edge an eighth of the radius wide.
    void panel(Rect area, float radius, Colour inside, Colour edge = ink::transparent);
    /// A square picture `size` pixels wide, multiplied by `tint`.
    void sprite(Sprite picture, Vec2 centre, float size, Colour tint = ink::white);

    /// One line of UTF-8, with the middle of its capitals at `at.y`. Returns its width.
    float text(std::string_view utf8, Vec2 at, const TextStyle& style);
    [[nodiscard]] float width_of(std::string_view utf8, const TextStyle& style);
    /// One for each code point of a line with no isolate marks, for a caret and a selection.
    [[nodiscard]] std::vector<LetterEdges> letter_edges(std::string_view utf8,
                                                        const TextStyle& style);
    /// Cut short with "..." if it is wider than `width`.
    [[nodiscard]] std::string elided(std::string_view utf8, float width, const TextStyle& style);
    /// Broken into lines no wider than `width`, at spaces where it can be.
    [[nodiscard]] std::vector<std::string> wrapped(std::string_view utf8, float width,
                                                   const TextStyle& style);
    /// The style made smaller, as far as 8 pixels, until the text is no wider than `width`.
    [[nodiscard]] TextStyle fitted(std::string_view utf8, float width, TextStyle style);

private:
    using SizedSprite = std::pair<Sprite, int>;
    struct SpriteHash {
        std::size_t operator()(const SizedSprite& key) const;
    };
    using SizedText = std::pair<int, std::string>;
    /// Lets a line be looked up without copying it.
    struct TextOrder {
        using is_transparent = void;
        using View = std::pair<int, std::string_view>;
        bool operator()(const View& a, const View& b) const { return a < b; }
    };
    /// Part of a line of text. Only a line wider than the atlas has more than one.
    struct TextStrip {
        Vec2 offset;
        Rect in_atlas;
    };

    /// Makes the sprite's atlas the batch's texture, and returns where the sprite is in it.
    Rect use_sprite(Sprite picture, int size, Filter filter = Filter::Nearest);
    const std::vector<TextStrip>& cached_line(std::string_view utf8, int size);
    float cached_width(std::string_view utf8, int size);
    void stretch_panel(Rect area, float radius, int edge, Colour colour);
    [[nodiscard]] bool is_plain(const TextStyle& style) const;
    void write_plain(std::string_view utf8, Vec2 at, const TextStyle& style);
    void write_arcade(std::string_view utf8, Vec2 at, const TextStyle& style);

    Font* font_;
    Appearance appearance_;
    Batch batch_;
    Atlas sprite_atlas_;
    std::unordered_map<SizedSprite, Rect, SpriteHash> sprites_;
    /// Text changes often. In an atlas of its own, it never evicts sprites, which are slow to draw.
    Atlas text_atlas_;
    std::map<SizedText, std::vector<TextStrip>, TextOrder> lines_;
    /// In a browser, each measurement is a call into JavaScript.
    std::map<SizedText, float, TextOrder> widths_;
};

}  // namespace pacman::client
