#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/screens/app/screen.hpp"

namespace pacman::client {

struct DialogButton {
    std::string label;
    std::function<void()> act;
};

/// A message with a row of buttons. The first is the safe one, which Escape presses too.
class Dialog : public Menu {
public:
    Dialog(App& app, std::string title, std::string text, std::vector<DialogButton> buttons);

    [[nodiscard]] Page page() override { return page_with(std::nullopt); }

protected:
    /// With `entry` between the message and the buttons.
    [[nodiscard]] Page page_with(std::optional<Item> entry);
    void back() override { buttons_.front().act(); }

private:
    std::string title_;
    std::string text_;
    std::vector<DialogButton> buttons_;
};

/// Opens a dialog whose first button, `cancel`, only closes it. The other closes it and then acts.
void ask_to_confirm(App& app, std::string title, std::string text, std::string cancel,
                    DialogButton confirm);
/// Opens a dialog with a failure's sentence and a way back.
void show_failure(App& app, std::string title, std::string_view problem);
/// Calls `act`, and opens such a dialog if it throws UserError.
void reporting_failure(App& app, const char* title, const std::function<void()>& act);

}  // namespace pacman::client
