#pragma once

#include <memory>

#include "client/netcode/scene.hpp"
#include "client/view/board.hpp"
#include "client/view/hud.hpp"
#include "client/view/paint/painter.hpp"

namespace pacman::client {

/// Draws a match of any mode. Give it each scene once, since it takes its pop-ups from the cues.
/// One view serves match after match, and a replay that seeks.
class MatchView {
public:
    MatchView();
    ~MatchView();
    MatchView(const MatchView&) = delete;
    MatchView& operator=(const MatchView&) = delete;

    /// `area` should already be black.
    void draw(Painter& painter, sf::FloatRect area, const Scene& scene, const SeatNames& names,
              const Hud& hud);

    /// The board and its actors alone, to go behind a menu.
    void draw_backdrop(Painter& painter, sf::FloatRect area, const Scene& scene);

    /// Where the maze was last drawn.
    [[nodiscard]] const Board& board() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace pacman::client
