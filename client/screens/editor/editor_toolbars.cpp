#include "client/screens/editor/editor_toolbars.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/screens/editor/maze_status.hpp"
#include "client/screens/editor/tool_items.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/enum_size.hpp"

namespace pacman::client {
namespace {

constexpr float palette_width = 3 * touch_target + 2 * gap;

}  // namespace

EditorToolbars::EditorToolbars(const App& app, const OpenMaze& maze, DrawingBoard& board,
                               Perform perform, std::function<void()> back)
    : app_(app), maze_(maze), board_(board), perform_(std::move(perform)), back_(std::move(back)) {}

void EditorToolbars::update() {
    if (board_.brush.tool > Tool::House) spare_tool_ = board_.brush.tool;
}

Rect EditorToolbars::add_to(Page& page, Rect room) {
    return app_.fit().is_upright() ? add_bars(page, room) : add_sides(page, room);
}

Item EditorToolbars::item_for(EditorCommand command, Rect box) {
    Item item = command_item(app_, command);
    item.box = box;
    item.activate = [this, command] { perform_(command); };
    if (command == EditorCommand::Undo) item.enabled = document_.can_undo();
    if (command == EditorCommand::Redo) item.enabled = document_.can_redo();
    return item;
}

std::vector<Item> EditorToolbars::menu() {
    std::vector<Item> items;
    for (int i = 0; i < static_cast<int>(EditorCommand::Menu); ++i) {
        Item& item = items.emplace_back(item_for(static_cast<EditorCommand>(i)));
        item.kind = Item::Kind::Key;
        item.label = item.id;
    }
    return items;
}

void EditorToolbars::add_icon(Page& page, EditorCommand command, Icon icon, Rect box) {
    const Brush& brush = board_.brush;
    const bool is_on = (command == EditorCommand::Mirror && brush.mirror != Mirror::Off) ||
                       (command == EditorCommand::Box && brush.shape == Shape::Box) ||
                       (command == EditorCommand::Zoom && !board_.shows_all());
    Item& item = page.add(item_for(command, box));
    const bool is_four_way = command == EditorCommand::Mirror && brush.mirror == Mirror::FourWay;
    const Colour colour = item.enabled ? ink::text : faded(ink::faint, 0.5F);
    item.paint = [=, name = is_four_way ? "4-way" : item.id](Canvas& canvas, Rect at) {
        if (is_on) draw_chosen(canvas, at);
        draw_icon(canvas, at.centre() - Vec2{0, 7}, icon, colour);
        canvas.text(name, at.centre() + Vec2{0, 12}, plain(12, colour, Align::Centre));
    };
}

void EditorToolbars::add_play(Page& page, Rect box) {
    const Colour colour = document_.review().maze ? ink::yellow : faded(ink::faint, 0.6F);
    page.add(item_for(EditorCommand::Play, box)).paint =
        paint_line("PLAY", arcade(16, colour, Align::Centre));
}

void EditorToolbars::add_back(Page& page, Rect box) {
    page.add(icon_button("BACK", box, draw_back_icon, back_)).help = "Back to your mazes.";
}

void EditorToolbars::add_name(Page& page, Rect box) {
    page.add(item_for(EditorCommand::Menu, box)).paint = [this](Canvas& canvas, Rect at) {
        const Layout& layout = document_.layout();
        const bool is_saved = maze_.saved().save_problem.empty();
        draw_menu_icon(canvas, cut_right(at, 34, 0));
        cut_left(at, item_padding, 0);
        draw_two_lines(
            canvas, at, layout.name, plain(14),
            is_saved ? fmt::format("{}x{}, saved", layout.width, layout.height) : "Not saved",
            is_saved ? ink::faint : ink::red);
    };
}

void EditorToolbars::add_status(Page& page, Rect box) {
    page.add(item_for(EditorCommand::NextProblem, box)).paint = [this](Canvas& canvas, Rect at) {
        const MazeStatus status = status_of(document_, board_.cursor());
        canvas.panel(at, mixed(ink::panel, status.colour, 0.12F), faded(status.colour, 0.7F));
        canvas.paragraph(status.text, inset(at, item_padding, 1), plain(12));
    };
}

Rect EditorToolbars::add_bars(Page& page, Rect room) {
    Rect top = cut_top(room, touch_target, 2);
    add_back(page, cut_left(top, touch_target));
    add_icon(page, EditorCommand::Redo, Icon::Redo, cut_right(top, touch_target));
    add_icon(page, EditorCommand::Undo, Icon::Undo, cut_right(top, touch_target));
    add_name(page, top);

    constexpr std::size_t columns = 7;
    const Rect commands = cut_bottom(room, touch_target);
    const Rect tools = cut_bottom(room, touch_target);
    add_status(page, cut_bottom(room, 50, 2));
    std::size_t column = 0;
    for (const Tool tool :
         {Tool::Wall, Tool::Dot, Tool::Energizer, Tool::Erase, Tool::House, spare_tool_}) {
        page.add(tool_button(app_, tool, board_.brush.tool)).box =
            column_of(tools, column++, columns);
    }
    add_icon(page, EditorCommand::Tools, Icon::More, column_of(tools, column, columns));
    add_icon(page, EditorCommand::Mirror, Icon::Mirror, column_of(commands, 0, columns));
    add_icon(page, EditorCommand::Box, Icon::Box, column_of(commands, 1, columns));
    add_icon(page, EditorCommand::Fill, Icon::Fill, column_of(commands, 2, columns));
    add_icon(page, EditorCommand::Zoom, Icon::Zoom, column_of(commands, 3, columns));
    add_icon(page, EditorCommand::Bots, Icon::Bots, column_of(commands, 4, columns));
    Rect play = commands;
    cut_left(play, column_of(commands, 5, columns).left - play.left, 0);
    add_play(page, play);
    const Rect safe = app_.fit().safe;
    return {safe.left, room.top, safe.width, room.height};
}

Rect EditorToolbars::add_sides(Page& page, Rect room) {
    Rect left = cut_left(room, palette_width);
    Rect row = cut_top(left, touch_target, 2 * gap);
    add_back(page, column_of(row, 0, 3));
    add_icon(page, EditorCommand::Undo, Icon::Undo, column_of(row, 1, 3));
    add_icon(page, EditorCommand::Redo, Icon::Redo, column_of(row, 2, 3));
    std::vector<Item> tools;
    tools.reserve(enum_size<Tool>);
    for (std::size_t i = 0; i < enum_size<Tool>; ++i)
        tools.push_back(tool_button(app_, static_cast<Tool>(i), board_.brush.tool));
    List(page, left, gap).add_grid(std::move(tools), 3);

    Rect right = cut_right(room, room.width > 460 ? 168 : palette_width);
    add_name(page, cut_top(right, touch_target, right.height > 400 ? 2 * gap : gap));
    row = cut_top(right, touch_target);
    add_icon(page, EditorCommand::Mirror, Icon::Mirror, column_of(row, 0, 3));
    add_icon(page, EditorCommand::Box, Icon::Box, column_of(row, 1, 3));
    add_icon(page, EditorCommand::Fill, Icon::Fill, column_of(row, 2, 3));
    row = cut_top(right, touch_target);
    add_icon(page, EditorCommand::Resize, Icon::Size, column_of(row, 0, 3));
    add_icon(page, EditorCommand::Zoom, Icon::Zoom, column_of(row, 1, 3));
    add_icon(page, EditorCommand::Bots, Icon::Bots, column_of(row, 2, 3));
    add_play(page, cut_top(right, touch_target));
    add_status(page, cut_top(right, std::min(right.height, 144.0F)));
    return room;
}

}  // namespace pacman::client
