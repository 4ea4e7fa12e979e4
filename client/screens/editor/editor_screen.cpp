#include <utility>

#include <fmt/core.h>

#include "client/editor/open_maze.hpp"
#include "client/screens/editor/drawing_board.hpp"
#include "client/screens/editor/editor.hpp"
#include "client/screens/editor/editor_menus.hpp"
#include "client/screens/editor/editor_toolbars.hpp"
#include "client/screens/editor/maze_status.hpp"
#include "client/screens/editor/tool_items.hpp"
#include "client/screens/import/maze_transfer.hpp"
#include "common/base/enum_size.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr const char* board_id = "Maze";
constexpr float zoom_step = 2.2F;

template <typename Enum>
Enum stepped(Enum value, int by) {
    constexpr int count = enum_size<Enum>;
    return static_cast<Enum>((static_cast<int>(value) + by + count) % count);
}

class EditorScreen final : public Menu {
public:
    EditorScreen(App& app, SavedMaze saved) : Menu(app), maze_(app.mazes, std::move(saved)) {}

    ~EditorScreen() override {
        document_.commit();
        maze_.save_if_due(app_.now());
    }

    Page page() override {
        Page page{.title = fmt::format("Editing {}", document_.layout().name), .focus = board_id};
        const Rect room = frame(page, {4000, 4000});
        const Rect box = toolbars_.add_to(page, room);
        board_.place(box, app_.fit());
        Item& board = page.add(
            list_row(board_id, box, [this](Canvas& canvas, Rect) { board_.draw(canvas); }));
        board.help = page.hint = hint(page.foot.height > 30);
        board.value = status_of(document_, board_.cursor()).text;
        return page;
    }

    void handle(const UiEvent& event) override {
        static_cast<void>(page());
        if (is_paste(event)) return paste(event.text);
        const bool is_for_board = board_.handle(event, app_.now());
        if (event.released) return;
        if (is_for_board) return form_.focus(board_id);
        if (event.pointer || event.command == Command::Back) return Menu::handle(event);
        form_.focus(board_id);
        press(event);
    }

    void update() override {
        board_.update(app_.now());
        toolbars_.update();
        save();
    }

    void release_input() override { board_.release(); }

    bool draw_match(Canvas& canvas) override {
        if (!is_on_top()) board_.draw(canvas);
        return true;
    }

    void draw(Canvas& canvas) override { form_.draw(canvas, page(), app_.device()); }

    [[nodiscard]] std::string description() const override {
        const Tile at = board_.cursor();
        return fmt::format("{}. {} at {},{}", Menu::description(), tool_name(board_.brush.tool),
                           at.x, at.y);
    }

private:
    void save() {
        if (const auto news = maze_.save_if_due(app_.now())) app_.toast(*news);
    }

    void back() override {
        board_.release();
        save();
        app_.close(*this);
    }

    void paste(const std::string& text) {
        import_maze_text(app_, text, "Pasted", [this](MazeDraft draft) {
            back();
            edit_as_new(app_, std::move(draft));
        });
    }

    void press(const UiEvent& event) {
        if (const auto command = command_for(event)) return perform(*command);
        Tool& tool = board_.brush.tool;
        if (event.key == Key::Equal || event.key == Key::Add) return board_.zoom(1.25F);
        if (event.key == Key::Hyphen || event.key == Key::Subtract) return board_.zoom(0.8F);
        if (event.repeated || event.control) return;
        if (event.key == Key::LeftBracket || event.button == Pad::LeftTrigger)
            tool = stepped(tool, -1);
        if (event.key == Key::RightBracket || event.button == Pad::RightTrigger)
            tool = stepped(tool, 1);
        if (event.key) tool = tool_for_key(*event.key).value_or(tool);
    }

    void perform(EditorCommand command) {
        board_.release();
        Brush& brush = board_.brush;
        MazeDraft draft = document_.draft();
        switch (command) {
            case EditorCommand::Play: return try_out(Trial::Play);
            case EditorCommand::Bots: return try_out(Trial::WatchBots);
            case EditorCommand::Undo: return document_.undo();
            case EditorCommand::Redo: return document_.redo();
            case EditorCommand::Fill: fill_with_dots(draft.layout); return document_.change(draft);
            case EditorCommand::RemoveDots:
                remove_dots(draft.layout);
                return document_.change(draft);
            case EditorCommand::Mirror: brush.mirror = stepped(brush.mirror, 1); return;
            case EditorCommand::Box: brush.shape = stepped(brush.shape, 1); return;
            case EditorCommand::Resize: return open_resize(app_, document_, brush.mirror);
            case EditorCommand::Zoom: return board_.zoom(board_.shows_all() ? zoom_step : 0);
            case EditorCommand::Tools: return open_tools(app_, brush.tool);
            case EditorCommand::NextProblem:
                return board_.move_cursor(
                    next_problem(document_.review(), board_.cursor()).value_or(board_.cursor()));
            case EditorCommand::Rename:
                return ask_for_maze_name(app_, draft.layout.name, [this](const std::string& name) {
                    document_.rename(name);
                });
            case EditorCommand::Export: return export_maze(app_, draft);
            case EditorCommand::Copy: return copy_maze(app_, draft);
            case EditorCommand::Menu:
                return open_maze_menu(app_, document_, [this] { return toolbars_.menu(); });
        }
    }

    void try_out(Trial trial) {
        const MazeReview& review = document_.review();
        if (review.maze) return open_trial(app_, review.maze, document_.draft().mode, trial);
        const Diagnostic& fault = review.faults.front();
        if (fault.tile) board_.move_cursor(*fault.tile);
        app_.refuse(fmt::format("It cannot be played yet: {}.", fault.text));
    }

    [[nodiscard]] std::string hint(bool has_two_lines) const {
        constexpr std::string_view dot = "  ·  ";
        const Device device = app_.device();
        const Tile at = board_.cursor();
        const std::string tool =
            fmt::format("{} at {},{}", tool_name(board_.brush.tool), at.x, at.y);
        const bool points = device == Device::Touch || device == Device::Mouse;
        const std::string draws =
            points ? "Drag to draw" : app_.hint(Action::Button, "hold to draw");
        std::string rest = device == Device::Touch ? "Two fingers zoom and move"
                                                   : "Right button erases  ·  Wheel zooms";
        if (!points) {
            rest = fmt::format(
                "{1}: tools{0}{2}: menu{0}{3}: play", dot, shortcut_for(app_, EditorCommand::Tools),
                shortcut_for(app_, EditorCommand::Menu), shortcut_for(app_, EditorCommand::Play));
        }
        return joined({joined({tool, draws}, dot), rest}, has_two_lines ? "\n" : dot);
    }

    OpenMaze maze_;
    Document& document_ = maze_.document;
    DrawingBoard board_{document_};
    EditorToolbars toolbars_{app_, maze_, board_,
                             [this](EditorCommand command) { perform(command); },
                             [this] { back(); }};
};

}  // namespace

void open_editor(App& app, SavedMaze saved) {
    app.open<EditorScreen>(std::move(saved));
}

void edit_as_new(App& app, MazeDraft draft) {
    open_editor(app, app.mazes.add(std::move(draft.layout), draft.mode));
}

}  // namespace pacman::client
