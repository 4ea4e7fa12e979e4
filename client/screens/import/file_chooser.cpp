#include "client/screens/import/file_chooser.hpp"

#include <utility>

#include "client/screens/app/app.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/error.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr std::size_t longest_path = 1000;

Paint paint_entry(const FolderEntry& entry) {
    return [&entry](Canvas& canvas, Rect box) {
        box = inset(box, item_padding, 0);
        if (entry.is_folder)
            cut_right(box, canvas.text("Folder", box, plain(12, ink::faint, Align::Right)));
        canvas.text(entry.name, box, plain(14, entry.is_folder ? ink::cyan : ink::text));
    };
}

}  // namespace

FileChooser::FileChooser(App& app, std::size_t max_bytes, Chosen chosen)
    : Menu(app), max_bytes_(max_bytes), chosen_(std::move(chosen)), path_(longest_path) {
    open("");
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the path may be in the listing it replaces.
void FileChooser::open(std::string path) {
    Transfer& transfer = app_.backend().transfer();
    try {
        std::optional<FolderListing> listing = transfer.list_folder(path, max_bytes_);
        if (!listing) return chosen_(*this, transfer.read(path, max_bytes_));
        folder_ = std::move(*listing);
        path_ = TextBox(longest_path, folder_.path);
        form_.focus("");
    } catch (const UserError& error) {
        app_.toast(as_sentence(error.what()));
    }
}

Page FileChooser::page() {
    Page page;
    Rect room = add_heading(page, "IMPORT");
    Rect top = cut_top(room, touch_target);
    Item& up = page.add(button("UP", cut_left(top, 64), [this] { open(folder_.parent); }));
    up.enabled = !folder_.parent.empty();
    up.help = "Goes to the folder that holds this one.";
    Item& path = page.add(field("", path_, top, [this] { open(path_.text()); }));
    path.id = path.value = "Path";
    path.help = "Type or paste the path of a file or a folder.";

    room = page.add_panel(room);
    List list(page, room);
    for (const FolderEntry& entry : folder_.entries) {
        list.add(list_row(entry.name, list.row(), paint_entry(entry),
                          [this, &entry] { open(entry.path); }));
    }
    if (!folder_.entries.empty()) page.focus = folder_.entries.front().name;
    if (folder_.entries.empty() || folder_.is_cut_short) {
        list.add_paragraph(app_.canvas(),
                           folder_.is_cut_short ? "There is more here. Type the path of any other."
                                                : "Nothing here is small enough to be a maze.",
                           plain(14, ink::faint, Align::Centre));
    }
    return page;
}

}  // namespace pacman::client
