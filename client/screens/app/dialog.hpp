#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/screens/app/screen.hpp"

namespace pacman::client {

struct Answer {
    std::string label;
    std::function<void()> act;
};

/// A few sentences and what can be done about them. The first answer is the safe one, which
/// Escape gives too.
class Dialog : public Menu {
public:
    Dialog(App& app, std::string title, std::string text, std::vector<Answer> answers);

    [[nodiscard]] Page page() override;

protected:
    void decorate(Canvas& canvas) override;
    void back() override { answers_.front().act(); }

private:
    std::string title_;
    std::string text_;
    std::vector<Answer> answers_;
};

/// Opens a dialog with a failure's sentence and a way back.
void show_failure(App& app, std::string title, std::string_view problem);

}  // namespace pacman::client
