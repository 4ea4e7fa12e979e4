#include "client/screens/app/dialog.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/screens/app/app.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/error.hpp"
#include "common/base/words.hpp"

namespace pacman::client {

Dialog::Dialog(App& app, std::string title, std::string text, std::vector<DialogButton> buttons)
    : Menu(app), title_(std::move(title)), text_(std::move(text)), buttons_(std::move(buttons)) {}

Page Dialog::page_with(std::optional<Item> entry) {
    Canvas canvas = app_.canvas();
    const TextStyle style = plain(14, ink::text, Align::Centre);
    const float width = card_width(480);
    const bool stacks = std::ranges::any_of(buttons_, [&](const DialogButton& each) {
        return canvas.width_of(each.label, arcade(16)) + 2 * item_padding >
               column_of({0, 0, width, 0}, 0, buttons_.size()).width;
    });
    const float buttons_height = height_of_rows(stacks ? buttons_.size() : 1);
    const float text_height = canvas.height_of(text_, width - 2 * item_padding, style) + 4 * gap;

    Page page;
    Rect room = add_card(page, title_,
                         {width, text_height + buttons_height + (entry ? touch_target + gap : 0)});
    page.title = fmt::format("{}. {}", title_, text_);
    Rect row = cut_bottom(room, buttons_height);
    if (entry) {
        entry->box = cut_bottom(room, touch_target);
        page.add(std::move(*entry));
    }
    List(page, room).add_paragraph(canvas, text_, style);
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        const Rect box = stacks ? cut_top(row, touch_target) : column_of(row, i, buttons_.size());
        page.add(button(buttons_[i].label, box, buttons_[i].act));
    }
    return page;
}

void ask_to_confirm(App& app, std::string title, std::string text, std::string cancel,
                    DialogButton confirm) {
    confirm.act = [&app, act = std::move(confirm.act)] {
        app.close();
        act();
    };
    app.open<Dialog>(std::move(title), std::move(text),
                     std::vector<DialogButton>{{std::move(cancel), [&app] { app.close(); }},
                                               std::move(confirm)});
}

void show_failure(App& app, std::string title, std::string_view problem) {
    app.play(Sound::MenuRefuse);
    app.open<Dialog>(std::move(title), as_sentence(problem),
                     std::vector<DialogButton>{{"BACK", [&app] { app.close(); }}});
}

void reporting_failure(App& app, const char* title, const std::function<void()>& act) {
    try {
        act();
    } catch (const UserError& error) {
        show_failure(app, title, error.what());
    }
}

}  // namespace pacman::client
