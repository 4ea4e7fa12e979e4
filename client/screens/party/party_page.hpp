#pragma once

#include <string>
#include <vector>

#include "client/screens/party/join_code.hpp"

namespace pacman::client {

/// What a party screen's pages share. They are laid out on a stage of 640x360 units, however many
/// pixels the window has, so that the smallest text is a thirtieth of a television's height.
class PartyPage : public Screen {
public:
    PartyPage(App& app, ServerScreen& screen);

    /// Back, Accept and a tap open the menu.
    void handle(const UiEvent& event) final;
    void update() final;
    bool draw_match(Canvas& window) final;
    /// The page is drawn as the match is, so that it stays behind the menu.
    void draw(Canvas& /*window*/) final {}
    [[nodiscard]] std::string description() const final;

protected:
    /// `stage` is clear of what a television crops from the picture's edges.
    virtual void draw_stage(Canvas& canvas, Rect stage) = 0;
    /// For a screen reader.
    [[nodiscard]] virtual std::string summary() const = 0;

    /// How to get the sound while a browser withholds it, and otherwise the menu.
    void draw_hint(Canvas& canvas, Rect box, Align align) const;
    [[nodiscard]] bool awaits_sound() const { return awaits_sound_; }
    [[nodiscard]] const Lobby& lobby() const { return screen_.lobby(); }
    [[nodiscard]] const notice::RoomState& room() const { return *lobby().room; }

    ServerScreen& screen_;
    JoinCode join_code_;

private:
    bool awaits_sound_ = false;  ///< As of the last frame, so before the input that allowed it.
};

/// One line that shrinks to fit, down to what can be read from a sofa, before it is cut short.
void draw_fitted_line(Canvas& canvas, Rect box, std::string_view text, TextStyle style);

inline constexpr float grid_gap = 4;

/// Fills the box row by row from the top, with cells that are no taller than `tallest`.
[[nodiscard]] std::vector<Rect> grid_cells(Rect box, std::size_t count, std::size_t columns,
                                           float tallest);

}  // namespace pacman::client
