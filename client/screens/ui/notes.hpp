#pragma once

#include <deque>
#include <string>

#include "client/screens/ui/canvas.hpp"
#include "common/game/time.hpp"

namespace pacman::client {

/// Sentences that show at the top of any screen, each for long enough to be read.
class Notes {
public:
    struct Note {
        std::string text;
        Time until;
    };

    void add(std::string text, Time now);
    void expire(Time now);
    [[nodiscard]] const std::deque<Note>& showing() const { return notes_; }
    void draw(Canvas& canvas) const;

private:
    std::deque<Note> notes_;
};

/// A sentence in a box that is as large as it needs. Returns the box's lower edge.
float draw_note(Canvas& canvas, std::string_view text, float top, sf::Color edge);

}  // namespace pacman::client
