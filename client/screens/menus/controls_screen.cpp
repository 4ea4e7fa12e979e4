#include <fmt/core.h>

#include "client/screens/app/dialog.hpp"
#include "client/screens/menus/menus.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

/// The columns are an action's keys, and then this.
constexpr std::size_t pad_column = max_keys_per_action;

/// Takes the row's first part for the action's name, and leaves its cells.
Rect cut_name(Rect& row) {
    return inset(cut_left(row, row.width * 0.29F, 0), 4, 0);
}

std::string action_title(Action action) {
    return action == Action::Button ? "Action and ready" : capitalised(name_of(action));
}

std::string cell_text(const App& app, Action action, std::size_t column) {
    const Binding& binding = app.settings.bindings.of(action);
    if (column < binding.keys.size()) return app.label_of(binding.keys[column]);
    if (column != pad_column) return "-";
    if (binding.button) return pad_button_name(*binding.button);
    return action <= Action::Right ? "Stick" : "-";
}

class ControlsScreen final : public Menu {
public:
    using Menu::Menu;

    void handle(const UiEvent& event) override {
        capturing_ ? capture(event) : Menu::handle(event);
    }

    Page page() override {
        Page page;
        Rect room = page.add_panel(add_heading(page, "CONTROLS", {600, 610}));
        Rect titles = cut_top(room, 18);
        cut_name(titles);
        std::size_t column = 0;
        for (const char* title : {"Key", "Other key", "Gamepad"}) {
            page.draw(column_of(titles, column++, pad_column + 1),
                      paint_line(title, plain(12, ink::faint, Align::Centre)));
        }
        List list(page, room, gap);
        for (const Action action : all_actions) add_row(list, action);
        list.add(button("SET UP A GAMEPAD", list.row(), [this] { open_pad_setup(app_); })).help =
            "For a gamepad whose buttons do the wrong things, or nothing.";
        list.add(button("RESET ALL", list.row(), [this] { app_.settings.bindings = {}; }));
        if (capturing_) {
            page.hint =
                fmt::format("Press the new {}  ·  Delete to leave it empty  ·  {} to cancel",
                            capturing_->second == pad_column ? "gamepad button" : "key",
                            app_.device() == Device::Touch ? "Tap" : app_.back_label());
        } else {
            page.hint = "Choose a box, then press the key or button that you want there.";
        }
        return page;
    }

private:
    void add_row(List& list, Action action) {
        const Bindings& bindings = app_.settings.bindings;
        const std::string name = action_title(action);
        Rect row = list.row();
        const Colour colour = bindings.of(action).keys.empty() ? ink::red : ink::text;
        list.draw(cut_name(row), paint_paragraph(name, plain(14, colour)));
        for (std::size_t column = 0; column <= pad_column; ++column) {
            const std::pair cell{action, column};
            Item& item = list.add(key_button(
                cell == capturing_ ? "Press one" : cell_text(app_, action, column),
                column_of(row, column, pad_column + 1), [this, cell] { capturing_ = cell; }));
            item.id = fmt::format("{} {}", name, column);
            item.in_grid = true;
        }
    }

    void capture(const UiEvent& event) {
        if (event.finger) {
            if (event.finger->phase == Finger::Phase::Up) capturing_.reset();
            return;
        }
        if (event.repeated || (!event.key && !event.button && event.command == Command::None))
            return;
        const auto [action, column] = *capturing_;
        capturing_.reset();
        if (event.command == Command::Delete) return clear(action, column);
        if (event.command == Command::Back) return app_.play(Sound::MenuBack);
        if (column == pad_column && event.button)
            return bind_button(action, *event.button, event.button_number);
        if (column != pad_column && event.key && !is_reserved(*event.key))
            return bind_key(action, column, *event.key);
        app_.play(Sound::MenuRefuse);
    }

    void bind_key(Action action, std::size_t slot, Key key) {
        Bindings after = app_.settings.bindings;
        const Action holder = after.action_of(key).value_or(action);
        after.swap_key(action, slot, key);
        if (holder == action) return apply(after);
        std::vector<std::string> left;
        for (const Key each : after.of(holder).keys) left.push_back(app_.label_of(each));
        offer_swap(after, app_.label_of(key), holder, left.empty() ? "no key" : listed(left));
    }

    void bind_button(Action action, int button, int number) {
        Bindings after = app_.settings.bindings;
        const Action holder = after.action_of_button(button, number).value_or(action);
        after.swap_button(action, button, number);
        if (holder == action) return apply(after);
        const std::optional<int> left = after.of(holder).button;
        offer_swap(after, pad_button_name(button), holder,
                   left ? pad_button_name(*left) : "no button");
    }

    /// `left` is what `holder` has after the swap.
    void offer_swap(const Bindings& after, const std::string& pressed, Action holder,
                    const std::string& left) {
        ask_to_confirm(
            app_, "SWAP?",
            fmt::format("{0} is already used for \"{1}\".\nIf you swap, \"{1}\" will use {2}.",
                        pressed, action_title(holder), left),
            "CANCEL", {"SWAP", [this, after] { app_.settings.bindings = after; }});
    }

    void apply(const Bindings& bindings) {
        app_.settings.bindings = bindings;
        app_.play(Sound::MenuSelect);
    }

    void clear(Action action, std::size_t column) {
        Bindings& bindings = app_.settings.bindings;
        if (column == pad_column) return bindings.set_button(action, std::nullopt);
        std::vector<Key> keys = bindings.of(action).keys;
        if (column < keys.size()) keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(column));
        bindings.set_keys(action, keys);
    }

    std::optional<std::pair<Action, std::size_t>> capturing_;
};

}  // namespace

void open_controls(App& app) {
    app.open<ControlsScreen>();
}

}  // namespace pacman::client
