#include "client/screens/import/maze_transfer.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/editor/maze_library.hpp"
#include "client/screens/app/app.hpp"
#include "client/screens/app/dialog.hpp"
#include "client/screens/import/file_chooser.hpp"
#include "client/screens/import/legend_screen.hpp"
#include "common/maze/text/writer.hpp"

namespace pacman::client {
namespace {

constexpr const char* import_failed = "CANNOT IMPORT";

void import_received(App& app, const Received& received, MazeImported imported) {
    const std::string stem = received.name.substr(0, received.name.rfind('.'));
    import_maze_text(app, received.bytes, stem.empty() ? "Pasted maze" : stem, std::move(imported));
}

/// Stays up while a browser has the player choose a file or allow a paste.
class AwaitingTransfer final : public Dialog {
public:
    AwaitingTransfer(App& app, std::string title, std::string text, MazeImported imported)
        : Dialog(app, std::move(title), std::move(text), {{"CANCEL", [&app] { app.close(); }}}),
          imported_(std::move(imported)) {}

    void update() override {
        try {
            const std::optional<Received> received = app_.backend().transfer().take_received();
            if (!received) return;
            app_.close(*this);
            if (!received->is_cancelled) import_received(app_, *received, imported_);
        } catch (const UserError& error) {
            app_.close(*this);
            show_failure(app_, import_failed, error.what());
        }
    }

private:
    MazeImported imported_;
};

}  // namespace

void import_maze_file(App& app, MazeImported imported) {
    if (app.backend().is_page()) {
        app.backend().transfer().ask_for_file();
        return app.open<AwaitingTransfer>("IMPORT", "Choose a maze file.", std::move(imported));
    }
    const auto chosen = [&app, imported = std::move(imported)](const Screen& chooser,
                                                               const Received& file) {
        import_received(app, file, [&app, &chooser, imported](MazeDraft draft) {
            app.close(chooser);
            imported(std::move(draft));
        });
    };
    app.open<FileChooser>(max_maze_file_bytes, chosen);
}

void paste_maze(App& app, MazeImported imported) {
    app.backend().transfer().ask_for_clipboard();
    app.open<AwaitingTransfer>("PASTE", "Let the browser paste the maze that you copied.",
                               std::move(imported));
}

void import_maze_text(App& app, std::string text, const std::string& name, MazeImported imported) {
    reporting_failure(app, import_failed, [&] {
        const SymbolSurvey survey = survey_symbols(text);
        if (survey.format == own_format) return imported(read_draft(text, {}, name));
        app.open<LegendScreen>(std::move(text), name, survey, std::move(imported));
    });
}

void export_maze(App& app, const MazeDraft& draft) {
    reporting_failure(app, "CANNOT EXPORT", [&] {
        const std::string file = file_stem_for(draft.layout.name) + ".maze";
        const std::string text = write_maze(draft.layout, draft.mode);
        app.toast(fmt::format("Saved as {}", app.backend().transfer().export_file(file, text)));
    });
}

void copy_maze(App& app, const MazeDraft& draft) {
    const bool is_copied = app.backend().copy_text(write_maze(draft.layout, draft.mode));
    app.toast(is_copied ? "The maze is on the clipboard."
                        : "The browser would not copy it. Export it instead.");
}

}  // namespace pacman::client
