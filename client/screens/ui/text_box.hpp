#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/screens/ui/canvas.hpp"
#include "client/screens/ui/ui_event.hpp"

namespace pacman::client {

/// A line of text being edited, with a caret and a selection.
class TextBox {
public:
    explicit TextBox(std::size_t max_letters, std::string_view text = {}, bool secret = false);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool is_secret() const { return secret_; }
    [[nodiscard]] std::string selection() const;
    void select_all();
    void clear();
    /// In place of the selection, as much as fits. Control characters are left out.
    void insert(std::string_view utf8);
    /// Returns false if the event is not an edit.
    bool edit(const UiEvent& event);
    /// Puts the caret at `x` in the text as it was last drawn. A second click there selects the
    /// word, and a third everything.
    void click(float x);

    void draw(Canvas& canvas, Rect box, std::string_view placeholder, bool focused) const;

private:
    /// The next boundary between letters, or between words, to the left (-1) or right (1).
    [[nodiscard]] std::size_t boundary(std::size_t from, int way, bool of_word) const;
    void move_caret(std::size_t to, bool selects);
    void erase_selection();

    std::size_t max_letters_;
    bool secret_;
    std::string text_;
    /// In bytes. What lies between the two is selected.
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
    std::size_t clicked_at_ = 0;
    int clicks_ = 0;  ///< At that place, with no edit since.
    /// Where each boundary between letters was last drawn.
    mutable std::vector<std::pair<std::size_t, float>> drawn_boundaries_;
};

}  // namespace pacman::client
