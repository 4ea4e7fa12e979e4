#include "client/screens/ui/notes.hpp"

#include <algorithm>
#include <utility>

namespace pacman::client {
namespace {

constexpr std::size_t most_notes = 3;
constexpr std::chrono::seconds time_to_notice{3};
constexpr std::chrono::milliseconds time_per_letter{45};

}  // namespace

void Notes::add(std::string text, Time now) {
    std::erase_if(notes_, [&](const Note& note) { return note.text == text; });
    if (notes_.size() == most_notes) notes_.pop_front();
    const Time until = now + time_to_notice + time_per_letter * std::ssize(text);
    notes_.push_back({std::move(text), until});
}

void Notes::expire(Time now) {
    std::erase_if(notes_, [&](const Note& note) { return now >= note.until; });
}

void Notes::draw(Canvas& canvas) const {
    float top = canvas.edges().top + 6;
    for (const Note& note : notes_) top = draw_note(canvas, note.text, top, ink::pink) + 4;
}

float draw_note(Canvas& canvas, std::string_view text, float top, sf::Color edge) {
    constexpr float widest = 560;
    const TextStyle style = plain(13, ink::text, Align::Centre);
    float width = 0;
    float height = 1;
    for (const std::string& line : canvas.wrapped(text, widest, style)) {
        width = std::max(width, canvas.width_of(line, style));
        height += style.size * line_pitch;
    }
    canvas.panel(centred(top, width + 28, height + 12), ink::panel, edge);
    canvas.paragraph(text, centred(top + 6, widest, height), style);
    return top + height + 12;
}

}  // namespace pacman::client
