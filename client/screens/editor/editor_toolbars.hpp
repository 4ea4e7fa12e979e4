#pragma once

#include <functional>
#include <vector>

#include "client/editor/open_maze.hpp"
#include "client/screens/editor/drawing_board.hpp"
#include "client/screens/editor/editor_art.hpp"
#include "client/screens/editor/editor_commands.hpp"

namespace pacman::client {

/// The buttons round the editor's board.
class EditorToolbars {
public:
    using Perform = std::function<void(EditorCommand)>;

    EditorToolbars(const App& app, const OpenMaze& maze, DrawingBoard& board, Perform perform,
                   std::function<void()> back);

    /// Once a frame.
    void update();
    /// Returns the part of `room` that is left for the board.
    [[nodiscard]] Rect add_to(Page& page, Rect room);
    /// A button for each command, yet to be given its box.
    [[nodiscard]] std::vector<Item> menu();

private:
    /// A button with no face.
    [[nodiscard]] Item item_for(EditorCommand command, Rect box = {});
    void add_icon(Page& page, EditorCommand command, Icon icon, Rect box);
    void add_play(Page& page, Rect box);
    void add_back(Page& page, Rect box);
    /// The maze's name and whether it is saved, which open the menu.
    void add_name(Page& page, Rect box);
    void add_status(Page& page, Rect box);
    /// Above and below the board, for a phone.
    Rect add_bars(Page& page, Rect room);
    /// Left and right of the board.
    Rect add_sides(Page& page, Rect room);

    const App& app_;
    const OpenMaze& maze_;
    const Document& document_ = maze_.document;
    DrawingBoard& board_;
    Perform perform_;
    std::function<void()> back_;
    /// The last one used of those that a phone's bar has no room for.
    Tool spare_tool_ = Tool::PacMan;
};

}  // namespace pacman::client
