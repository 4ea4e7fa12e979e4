#include "client/screens/ui/text_box.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/view/paint/text_flow.hpp"
#include "common/base/utf8.hpp"

namespace pacman::client {
namespace {

constexpr Colour selection_colour{48, 80, 200};

}  // namespace

TextBox::TextBox(std::size_t max_letters, std::string_view text, bool secret)
    : max_letters_(max_letters), secret_(secret) {
    insert(text);
}

std::string TextBox::selection() const {
    const auto [from, to] = std::minmax(caret_, anchor_);
    return text_.substr(from, to - from);
}

void TextBox::select_all() {
    anchor_ = 0;
    caret_ = text_.size();
}

void TextBox::clear() {
    select_all();
    erase_selection();
}

void TextBox::erase_selection() {
    const std::size_t from = std::min(caret_, anchor_);
    text_.erase(from, std::max(caret_, anchor_) - from);
    move_caret(from, false);
}

void TextBox::move_caret(std::size_t to, bool selects) {
    caret_ = to;
    if (!selects) anchor_ = to;
}

void TextBox::insert(std::string_view utf8) {
    erase_selection();
    while (!utf8.empty() && characters_in(text_) < max_letters_) {
        const bool is_control = static_cast<unsigned char>(utf8.front()) < ' ';
        const std::string letter = to_utf8(take_letter(utf8));
        if (is_control) continue;
        text_.insert(caret_, letter);
        move_caret(caret_ + letter.size(), false);
    }
}

std::size_t TextBox::boundary(std::size_t from, int way, bool of_word) const {
    const std::size_t end = way < 0 ? 0 : text_.size();
    // A password is one word, so that its spaces do not show.
    if (from == end || (of_word && secret_)) return end;
    if (!of_word) {
        // A letter goes with its accents, and an emoji with its parts.
        for (std::size_t start = 0;;) {
            const std::size_t next =
                start + first_grapheme_bytes(std::string_view(text_).substr(start));
            if (way < 0 ? next >= from : next > from) return way < 0 ? start : next;
            start = next;
        }
    }
    const auto is_boundary = [&](std::size_t at) {
        return text_[way < 0 ? at - 1 : at] == ' ' && text_[way < 0 ? at : at - 1] != ' ';
    };
    do {
        from = way < 0 ? from - 1 : from + 1;
    } while (from != end && !is_boundary(from));
    return from;
}

bool TextBox::edit(const UiEvent& event) {
    clicks_ = 0;
    if (event.control && event.shortcut == Key::A) {
        select_all();
        return true;
    }
    const int way = event.command == Command::Left || event.command == Command::Erase ? -1 : 1;
    const bool has_selection = caret_ != anchor_;
    switch (event.command) {
        case Command::Left:
        case Command::Right:
            if (has_selection && !event.shift && !event.control) {
                move_caret(way < 0 ? std::min(caret_, anchor_) : std::max(caret_, anchor_), false);
            } else {
                move_caret(boundary(caret_, way, event.control), event.shift);
            }
            break;
        case Command::Home: move_caret(0, event.shift); break;
        case Command::End: move_caret(text_.size(), event.shift); break;
        case Command::Erase:
        case Command::Delete:
            if (!has_selection) move_caret(boundary(caret_, way, event.control), true);
            erase_selection();
            break;
        default:
            if (event.text.empty()) return false;
            insert(event.text);
    }
    return true;
}

void TextBox::click(float x) {
    const auto nearest = std::ranges::min_element(
        drawn_boundaries_, {}, [x](const auto& drawn) { return std::abs(drawn.second - x); });
    std::size_t at = nearest == drawn_boundaries_.end() ? text_.size() : nearest->first;
    // The text may have changed since it was drawn.
    if (at >= text_.size() || !begins_character(text_[at])) at = text_.size();
    clicks_ = std::exchange(clicked_at_, at) == at ? clicks_ % 3 + 1 : 1;
    move_caret(at, false);
    if (clicks_ == 2) {
        anchor_ = boundary(boundary(at, 1, false), -1, true);
        caret_ = boundary(anchor_, 1, true);
    }
    if (clicks_ == 3) select_all();
}

void TextBox::draw(Canvas& canvas, Rect box, std::string_view placeholder, bool focused) const {
    constexpr float padding = 10;
    const TextStyle style = plain(16);
    canvas.panel(box, ink::black, focused ? ink::yellow : ink::edge);
    const Rect inside{box.left + padding, box.top, box.width - 2 * padding, box.height};
    const float middle = box.centre().y;
    if (text_.empty()) {
        canvas.text(placeholder, {inside.left + 3, middle}, plain(14, ink::faint),
                    inside.width - 3);
    }

    const std::string shown = secret_ ? std::string(characters_in(text_), '*') : text_;
    const std::vector<LetterEdges> edges = canvas.letter_edges(shown, style);
    const auto letters_before = [&](std::size_t at) {
        return std::min(characters_in(std::string_view(text_).substr(0, at)), edges.size());
    };
    // The caret follows the letter before it, which in Hebrew is on its right.
    const auto x_of = [&](std::size_t at) {
        if (edges.empty()) return 0.0F;
        return at == 0 ? edges.front().leading : edges[letters_before(at) - 1].trailing;
    };
    const float caret = x_of(caret_);
    const float left = inside.left - (focused ? std::max(0.0F, caret - inside.width) : 0);
    drawn_boundaries_.assign(1, {0, left + x_of(0)});
    for (std::size_t at = 0; at < text_.size();) {
        at = boundary(at, 1, false);
        drawn_boundaries_.emplace_back(at, left + x_of(at));
    }
    canvas.painter().clip(canvas.pixels(inside));
    // A selection that mixes directions is in several pieces.
    const auto [from, to] = std::minmax(caret_, anchor_);
    for (std::size_t letter = letters_before(from); focused && letter < letters_before(to);
         ++letter) {
        const auto [start, end] = std::minmax(edges[letter].leading, edges[letter].trailing);
        canvas.fill({left + start, middle - 11, end - start, 22}, selection_colour);
    }
    canvas.text(shown, {left, middle}, style);
    canvas.painter().clip(std::nullopt);
    if (focused && (canvas.appearance().reduced_flashing || canvas.cycle(1) < 0.6F)) {
        canvas.fill({left + caret, middle - 9, 2, 18}, ink::yellow);
    }
}

}  // namespace pacman::client
