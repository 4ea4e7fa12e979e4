#include "client/screens/editor/tool_items.hpp"

#include <array>

#include <fmt/core.h>

#include "client/screens/editor/editor_art.hpp"
#include "common/base/enum_size.hpp"

namespace pacman::client {
namespace {

struct ToolWords {
    const char* name;
    const char* help;
};

constexpr auto tool_words = std::to_array<ToolWords>({
    {"Wall", "Gaps that face each other on two edges make a tunnel."},
    {"Dot", "It cuts through walls, so it draws corridors too."},
    {"Energizer", "It turns the ghosts blue."},
    {"Erase", "It leaves an empty tile."},
    {"House", "A whole house, with its door and four ghosts."},
    {"House door", "The empty space behind it is the ghosts' house."},
    {"Pac-Man", "Moves his start."},
    {"Extra Pac-Man", "Adds a start for another player, up to four."},
    {"Fruit", "Moves the place where fruit appears."},
    {"Blinky", "Moves the red ghost's start."},
    {"Pinky", "Moves the pink ghost's start."},
    {"Inky", "Moves the blue ghost's start."},
    {"Clyde", "Moves the orange ghost's start."},
    {"Slow", "Marks or clears tiles where ghosts are slow, as in tunnels."},
    {"No turning up", "Marks or clears tiles where hunting ghosts cannot turn up."},
    {"Exit", "A maze with an exit is a dungeon room."},
    {"Side door", "In a dungeon, it opens when you walk into it."},
    {"Lantern", "In a dungeon, a wall that gives light."},
    {"Fire pot", "In a dungeon, it blocks the way."},
    {"Slicer", "A dungeon's enemy that moves from side to side."},
    {"Skeleton", "A dungeon's enemy that moves up and down."},
});
static_assert(tool_words.size() == enum_size<Tool>);

constexpr int tools_with_keys = 9;

class ToolsPage final : public Menu {
public:
    ToolsPage(App& app, Tool& chosen) : Menu(app), chosen_(chosen) {}

    Page page() override {
        std::vector<Item> items;
        for (std::size_t i = 0; i < tool_words.size(); ++i) {
            Item& item = items.emplace_back(tool_button(app_, static_cast<Tool>(i), chosen_));
            item.activate = closing(std::move(item.activate));
        }
        Page page{.focus = tool_name(chosen_)};
        const Rect room = add_heading(page, "TOOLS", {480, height_of_rows(8)});
        List(page, room, gap).add_grid(std::move(items), 3);
        return page;
    }

private:
    Tool& chosen_;
};

}  // namespace

std::string tool_name(Tool tool) {
    return tool_words.at(static_cast<std::size_t>(tool)).name;
}

std::optional<Tool> tool_for_key(Key key) {
    const int index = static_cast<int>(key) - static_cast<int>(Key::Digit1);
    if (index < 0 || index >= tools_with_keys) return std::nullopt;
    return static_cast<Tool>(index);
}

Item tool_button(const App& app, Tool tool, Tool& chosen) {
    const auto paint = [tool, &chosen](Canvas& canvas, Rect box) {
        if (tool == chosen) draw_chosen(canvas, box);
        if (box.width < 2.2F * touch_target) return draw_tool(canvas, box.centre(), tool);
        draw_tool(canvas, cut_left(box, touch_target, 0).centre(), tool);
        canvas.paragraph(tool_name(tool), box, plain(12));
    };
    Item item = icon_button(tool_name(tool), {}, paint, [tool, &chosen] { chosen = tool; });
    const int index = static_cast<int>(tool);
    const bool has_keys = app.device() == Device::Keyboard || app.device() == Device::Mouse;
    const std::string key =
        has_keys && index < tools_with_keys ? fmt::format(" ({})", index + 1) : "";
    item.help = fmt::format("{}{}: {}", item.id, key, tool_words.at(index).help);
    return item;
}

void open_tools(App& app, Tool& chosen) {
    app.open<ToolsPage>(chosen);
}

}  // namespace pacman::client
