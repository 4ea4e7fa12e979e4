#include <optional>
#include <utility>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/app/dialog.hpp"
#include "client/screens/editor/editor.hpp"
#include "client/screens/editor/maze_row.hpp"
#include "client/screens/import/maze_transfer.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

MazeImported editing_as_new(App& app) {
    return [&app](MazeDraft draft) { edit_as_new(app, std::move(draft)); };
}

/// A file that cannot be read as it is stays untouched, and is offered for import.
void open_saved(App& app, const SavedMaze& saved) {
    if (saved.draft) return open_editor(app, saved);
    if (saved.text.empty()) return show_failure(app, "CANNOT OPEN", saved.problem);
    import_maze_text(app, saved.text, saved.name, editing_as_new(app));
}

MazeRow row_for(const SavedMaze& saved) {
    if (!saved.draft) return {saved.name, "Cannot be read as it is", ink::red};
    MazeRow row{saved.name, size_text(saved.draft->layout), ink::faint,
                DraftArt(saved.draft->layout)};
    if (!saved.save_problem.empty()) {
        row.detail += ", not saved";
        row.detail_colour = ink::red;
    } else if (!saved.maze) {
        row.detail += ", not playable yet";
        row.detail_colour = ink::yellow;
    }
    return row;
}

/// What can be done with one maze. Each choice closes it.
class MazeOptionsScreen final : public Menu {
public:
    MazeOptionsScreen(App& app, SavedMaze saved, std::optional<SavedMaze>& deleted)
        : Menu(app), saved_(std::move(saved)), deleted_(deleted) {}

    Page page() override {
        const std::string file =
            saved_.save_problem.empty()
                ? fmt::format("{} in {}", saved_.file, app_.backend().mazes().location())
                : fmt::format("Not saved: {}.", saved_.save_problem);
        const std::string text = joined(
            {saved_.name, file, saved_.problem.empty() ? "" : as_sentence(saved_.problem)}, "\n");
        return options_page("MAZE", text, 460, choices(), app_.fit().safe.height < 420 ? 4 : 2);
    }

private:
    [[nodiscard]] std::vector<Item> choices() {
        std::vector<Item> items;
        const auto add = [&](const char* label, bool enabled, const std::function<void()>& act) {
            add_button(items, label, "", closing(act)).enabled = enabled;
        };
        const bool is_read = saved_.draft.has_value();
        add("EDIT", true, [this] { open_saved(app_, saved_); });
        add("PLAY", saved_.maze != nullptr,
            [this] { open_trial(app_, saved_.maze, saved_.draft.value().mode, Trial::Play); });
        add("RENAME", is_read, [this] { rename(); });
        add("DUPLICATE", is_read, [this] {
            const MazeDraft& draft = saved_.draft.value();
            app_.toast(fmt::format("The copy is called {}.",
                                   isolated(app_.mazes.add(draft.layout, draft.mode).name)));
        });
        add("EXPORT", is_read, [this] { export_maze(app_, saved_.draft.value()); });
        add("COPY", is_read, [this] { copy_maze(app_, saved_.draft.value()); });
        add("DELETE", true, [this] { ask_to_delete(); });
        add("BACK", true, [] {});
        return items;
    }

    void rename() {
        ask_for_maze_name(app_, saved_.name, [&app = app_, saved = saved_](std::string name) {
            MazeDraft draft = saved.draft.value();
            draft.layout.name = std::move(name);
            app.mazes.save(saved, std::move(draft));
        });
    }

    void ask_to_delete() {
        const auto remove = [&app = app_, saved = saved_, &deleted = deleted_] {
            reporting_failure(app, "CANNOT DELETE", [&] {
                app.mazes.remove(saved);
                deleted = saved;
            });
        };
        ask_to_confirm(app_, "DELETE IT?",
                       fmt::format("{} will be deleted.", isolated(saved_.name)), "CANCEL",
                       {"DELETE", remove});
    }

    SavedMaze saved_;
    std::optional<SavedMaze>& deleted_;
};

class MazesScreen final : public Menu {
public:
    explicit MazesScreen(App& app) : Menu(app) { reload(); }

    void handle(const UiEvent& event) override {
        if (is_stale_) reload();
        if (!is_paste(event)) return Menu::handle(event);
        import_maze_text(app_, event.text, "Pasted", editing_as_new(app_));
    }

    void update() override {
        const bool is_top = is_on_top();
        if (!std::exchange(was_top_, is_top) && is_top) reload();
    }

    /// While another window has the focus, it may change the folder.
    void release_input() override { is_stale_ = true; }

    Page page() override {
        Page page{.hint = "Your mazes are in every lobby's list of mazes too."};
        Rect room = add_heading(page, "YOUR MAZES");
        const Rect top = cut_top(room, touch_target);
        const auto add = [&](const char* label, std::size_t column, const char* help,
                             std::function<void()> act) -> Item& {
            Item& item = page.add(button(label, column_of(top, column, 3), std::move(act)));
            item.help = help;
            item.in_grid = true;
            return item;
        };
        add("NEW", 0, "Start from a blank, a generated or a built-in maze.", [this] {
            open_new_maze(app_);
        }).hotkey = Key::N;
        add("IMPORT", 1, "Add a maze from a file.",
            [this] { import_maze_file(app_, editing_as_new(app_)); });
        add("PASTE", 2, "Add the maze that is on the clipboard.",
            [this] { paste_maze(app_, editing_as_new(app_)); });
        add_list(page, page.add_panel(room));
        return page;
    }

private:
    void reload() {
        is_stale_ = false;
        mazes_ = app_.mazes.list();
        rows_.clear();
        for (const SavedMaze& saved : mazes_) rows_.push_back(row_for(saved));
        problem_ = app_.mazes.list_problem();
    }

    /// Rows go by their place, so the focus stays put when one is renamed or deleted.
    void add_list(Page& page, Rect room) {
        List list(page, room, 2);
        if (!problem_.empty())
            list.add_paragraph(app_.canvas(), as_sentence(problem_), plain(14, ink::red));
        if (deleted_) {
            const std::string label = fmt::format("Bring back {}", isolated(deleted_->name));
            list.add(key_button(label, list.row(), [this] { restore(); })).id = "Bring back";
        }
        for (std::size_t i = 0; i < mazes_.size(); ++i) {
            Item options =
                icon_button(fmt::format("Options for maze {}", i + 1), {}, draw_more_icon,
                            [this, i] { app_.open<MazeOptionsScreen>(mazes_[i], deleted_); });
            options.help = "Play, rename, duplicate, export or delete this maze.";
            add_maze_row(
                list, fmt::format("Maze {}", i + 1), rows_[i],
                [this, i] { open_saved(app_, mazes_[i]); }, std::move(options));
        }
        if (!mazes_.empty()) return;
        list.add_paragraph(app_.canvas(),
                           fmt::format("No mazes yet. Choose New to draw one. It is saved as you "
                                       "go, in {}.",
                                       app_.backend().mazes().location()),
                           plain(14, ink::faint, Align::Centre));
    }

    void restore() {
        reporting_failure(app_, "CANNOT SAVE", [this] {
            app_.mazes.restore(deleted_.value());
            deleted_.reset();
            reload();
        });
    }

    std::vector<SavedMaze> mazes_;
    std::vector<MazeRow> rows_;
    std::string problem_;
    std::optional<SavedMaze> deleted_;  ///< The last one, until this screen closes.
    bool is_stale_ = false;
    bool was_top_ = true;
};

}  // namespace

void open_mazes(App& app) {
    app.open<MazesScreen>();
}

}  // namespace pacman::client
