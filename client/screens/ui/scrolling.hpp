#pragma once

#include <map>

#include "client/screens/ui/page.hpp"

namespace pacman::client {

/// How far each of a page's lists is scrolled. A list that a finger lets go of coasts to a stop.
class Scrolling {
public:
    /// Moves what is listed to where it is shown, with `revealed` in view if it is not null.
    void apply(Page& page, const Item* revealed);
    void scroll(std::size_t list, float by) { offsets_[list] += by; }

    /// A finger stops the coasting. Returns whether it was too fast to aim at.
    bool grab();
    void drag(std::size_t list, float by);
    void release() { is_held_ = false; }
    /// Once a frame.
    void advance(double seconds);

private:
    std::map<std::size_t, float> offsets_;
    std::size_t dragged_list_ = 0;
    float dragged_ = 0;  ///< Since the last frame.
    float speed_ = 0;    ///< In units a second.
    bool is_held_ = false;
    double advanced_at_ = 0;
};

/// The box round all that is in one of the page's lists, and the list itself.
[[nodiscard]] Rect content_of(const Page& page, std::size_t list);
[[nodiscard]] bool overflows(const Page& page, std::size_t list);
/// The part of an item that is not scrolled out of its list.
[[nodiscard]] std::optional<Rect> visible_part(const Page& page, const Item& item);

/// The list there, if it is long enough to scroll.
[[nodiscard]] std::optional<std::size_t> list_at(const Page& page, Vec2 point);
/// Only if the list overflows.
void draw_scroll_bar(Canvas& canvas, const Page& page, std::size_t list);

}  // namespace pacman::client
