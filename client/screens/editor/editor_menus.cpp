#include "client/screens/editor/editor_menus.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app/dialog.hpp"
#include "client/screens/editor/editor.hpp"
#include "client/screens/editor/editor_art.hpp"
#include "client/screens/room/game_text.hpp"
#include "client/screens/ui/widgets.hpp"
#include "client/view/maze_art.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/layout_check.hpp"

namespace pacman::client {
namespace {

class EditorMenu final : public Menu {
public:
    EditorMenu(App& app, Document& document, std::function<std::vector<Item>()> commands)
        : Menu(app), document_(document), commands_(std::move(commands)) {
        for (const std::string_view name : builtin_maze_names())
            colours_.push_back(builtin_maze(name)->layout().wall_colour);
        // Going round the colours comes back to the maze's own.
        if (std::ranges::count(colours_, document.layout().wall_colour) == 0)
            colours_.push_back(document.layout().wall_colour);
        for (const Mode* mode : all_modes()) modes_.emplace_back(mode->info().name);
    }

    Page page() override {
        std::vector<Item> items = commands_();
        for (Item& item : items) item.activate = closing(std::move(item.activate));
        Page page;
        const std::size_t columns = app_.fit().is_upright() ? 2 : 3;
        const float height = height_of_rows(3 + (items.size() + columns - 1) / columns);
        List list(page, add_heading(page, "MAZE", {540, height}), gap);

        Item& colour = list.add(choice("Colour", "", list.row(), [this](int step) {
            MazeDraft draft = document_.draft();
            draft.layout.wall_colour = cycled(colours_, draft.layout.wall_colour, step);
            document_.change(std::move(draft));
        }));
        colour.help = "The colour of the walls.";
        colour.paint = [this, box = value_box(colour)](Canvas& canvas, Rect row) {
            const Colour walls = wall_colour(document_.layout());
            canvas.panel(inset({box.left, row.top, box.width, row.height}, 36, 13),
                         faded(walls, 0.5F), walls);
        };
        const std::string& mode = document_.draft().mode;
        list.add(choice("Meant for", mode.empty() ? "Any mode" : mode_title(mode), list.row(),
                        [this](int step) {
                            MazeDraft draft = document_.draft();
                            draft.mode = cycled(modes_, draft.mode, step);
                            document_.change(std::move(draft));
                        }))
            .help = "The mode that it is checked against, and that Play starts.";
        list.add_grid(std::move(items), columns);
        return page;
    }

private:
    Document& document_;
    std::function<std::vector<Item>()> commands_;
    std::vector<std::uint32_t> colours_;
    std::vector<std::string> modes_{""};
};

class ResizePage final : public Menu {
public:
    ResizePage(App& app, Document& document, Mirror mirror)
        : Menu(app), document_(document), mirror_(mirror), art_(document.layout()) {}

    Page page() override {
        Page page{.hint = "The outer wall moves. Undo brings back what is cut."};
        Rect room = add_heading(page, "RESIZE");
        const bool is_low = room.height < 300;
        Rect rows = is_low ? cut_right(room, room.width / 2) : cut_bottom(room, height_of_rows(3));
        page.draw(room, [this](Canvas& canvas, Rect box) { draw_thumbnail(canvas, box, art_); });
        const Layout& layout = art_.layout();
        const int across = mirror_ == Mirror::Off ? 1 : 2;
        const int down = mirror_ == Mirror::FourWay ? 2 : 1;
        page.add(choice("Width", std::to_string(layout.width), cut_top(rows, touch_target),
                        [this, across](int step) { grow(step * across, 0); }));
        page.add(choice("Height", std::to_string(layout.height), cut_top(rows, touch_target),
                        [this, down](int step) { grow(0, step * down); }));
        page.add(button("DONE", cut_top(rows, touch_target), [this] { back(); }));
        return page;
    }

private:
    /// Always from the maze as it was, so that going too far and back loses nothing.
    void grow(int across, int down) {
        const int width = art_.layout().width + across;
        const int height = art_.layout().height + down;
        if (std::min(width, height) < min_maze_side || std::max(width, height) > max_maze_side)
            return;
        MazeDraft draft = document_.committed();
        draft.layout = resized(draft.layout, width, height, mirror_);
        document_.preview(std::move(draft));
        art_ = DraftArt(document_.layout());
    }

    void back() override {
        document_.commit();
        app_.close(*this);
    }

    Document& document_;
    Mirror mirror_;
    DraftArt art_;
};

class MazeNameDialog final : public Dialog {
public:
    MazeNameDialog(App& app, const std::string& name, std::function<void(std::string)> chosen)
        : Dialog(app, "RENAME", "What is this maze called?",
                 {{"CANCEL", [&app] { app.close(); }}, {"OK", [this] { accept(); }}}),
          chosen_(std::move(chosen)),
          typed_(max_maze_name_bytes, name) {
        typed_.select_all();
    }

    Page page() override {
        Item entry = field("", typed_, {}, [this] { accept(); });
        entry.id = entry.value = "Name";
        return page_with(std::move(entry));
    }

private:
    void accept() {
        app_.close(*this);
        const std::string name = clean_maze_name(typed_.text());
        if (!name.empty()) chosen_(name);
    }

    std::function<void(std::string)> chosen_;
    TextBox typed_;
};

}  // namespace

void open_maze_menu(App& app, Document& document, std::function<std::vector<Item>()> commands) {
    app.open<EditorMenu>(document, std::move(commands));
}

void open_resize(App& app, Document& document, Mirror mirror) {
    app.open<ResizePage>(document, mirror);
}

void ask_for_maze_name(App& app, const std::string& name, std::function<void(std::string)> chosen) {
    app.open<MazeNameDialog>(name, std::move(chosen));
}

}  // namespace pacman::client
