// The pages for a connection that is not yet in a room, or has failed.

#include <fmt/core.h>

#include "client/screens/app/dialog.hpp"
#include "client/screens/room/joining.hpp"
#include "client/screens/room/pages.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

class ConnectingPage final : public Menu {
public:
    ConnectingPage(App& app, ServerScreen& screen)
        : Menu(app), screen_(screen), since_(app.now()) {}

    Page page() override {
        Page page;
        if (app_.device() != Device::Touch)
            page.hint = fmt::format("{} cancels", app_.back_label());
        Rect room = add_card(page, "CONNECTING", {400, 140});
        page.add(button("CANCEL", cut_bottom(room, touch_target), [this] { back(); }));
        page.draw(cut_bottom(room, touch_target), draw_waiting);
        page.draw(room, paint_paragraph(screen_.connection().options().server,
                                        plain(14, ink::text, Align::Centre)));
        return page;
    }

    void handle(const UiEvent& event) override {
        // Enter or Space is a second press of what led here, or is meant for the lobby to come.
        if (event.command == Command::Back || (event.pointer && is_slow())) Menu::handle(event);
    }

    void draw(Canvas& canvas) override {
        if (is_slow()) return Menu::draw(canvas);
        canvas.dim(menu_shade);
    }

private:
    /// Most connections take a moment, in which this page would only flicker.
    [[nodiscard]] bool is_slow() const {
        return app_.now() - since_ > std::chrono::milliseconds{400};
    }

    void back() override { screen_.leave(); }

    ServerScreen& screen_;
    Time since_;
};

class PasswordPage final : public Menu {
public:
    PasswordPage(App& app, ServerScreen& screen) : Menu(app), screen_(screen) {}

    Page page() override {
        const std::string problem = screen_.connection().problem();
        const TextStyle style = plain(14, ink::text, Align::Centre);
        const float width = card_width(440);
        const float text_height = app_.canvas().height_of(problem, width, style);
        Page page;
        Rect room = add_card(page, "PASSWORD", {width, text_height + 2 * gap + height_of_rows(3)});
        page.title = fmt::format("PASSWORD. {}", problem);
        Rect rows = cut_bottom(room, height_of_rows(3));
        page.draw(room, paint_paragraph(problem, style));
        Item& entry =
            page.add(field("", password_, cut_top(rows, touch_target), [this] { submit(); }));
        entry.id = "password";
        entry.value = "Password";
        page.add(on_off_switch("Remember it on this device", screen_.linked().remembers_password,
                               cut_top(rows, touch_target)));
        page.add(button("BACK", column_of(rows, 0, 2), [this] { back(); }));
        page.add(button("JOIN", column_of(rows, 1, 2), [this] { submit(); }));
        return page;
    }

private:
    void submit() {
        if (!password_.text().empty()) screen_.connection().retry(password_.text());
    }

    void back() override { screen_.leave(); }

    ServerScreen& screen_;
    TextBox password_{max_password_bytes, "", true};
};

}  // namespace

std::unique_ptr<Screen> connecting_page(App& app, ServerScreen& screen) {
    return std::make_unique<ConnectingPage>(app, screen);
}

std::unique_ptr<Screen> password_page(App& app, ServerScreen& screen) {
    return std::make_unique<PasswordPage>(app, screen);
}

std::unique_ptr<Screen> key_changed_page(App& app, ServerScreen& screen) {
    const auto trust = [&screen] { screen.connection().trust_new_key(); };
    return std::make_unique<Dialog>(
        app, "SERVER'S KEY CHANGED",
        fmt::format("{} Your name and password have not been sent.", screen.connection().problem()),
        std::vector<DialogButton>{{"BACK", [&screen] { screen.leave(); }},
                                  {"TRUST NEW KEY", trust}});
}

std::unique_ptr<Screen> failure_page(App& app, ServerScreen& screen) {
    const auto& ended = std::get<connection::Ended>(screen.connection().state());
    const std::string problem = as_sentence(ended.reason);
    std::vector<DialogButton> buttons{{"BACK", [&screen] { screen.leave(); }}};
    if (ended.is_impostor) {
        return std::make_unique<Dialog>(
            app, "WRONG SERVER",
            fmt::format("{} Your name and password have not been sent.", problem), buttons);
    }
    if (ended.refusal == RefusalCode::RoomClosed) {
        const ConnectionOptions& tried = screen.connection().options();
        buttons.push_back({"OTHER ROOMS", [&app, &screen, server = server_of(screen.linked())] {
                               screen.leave();
                               join_server(app, server);
                           }});
        const bool was_code = tried.room.join && !tried.room.join->code.empty();
        return std::make_unique<Dialog>(app, was_code ? "NO SUCH ROOM" : "ROOM CLOSED", problem,
                                        buttons);
    }
    buttons.push_back({"TRY AGAIN", [&screen] { screen.connection().retry(); }});
    return std::make_unique<Dialog>(app, screen.lobby().room ? "DISCONNECTED" : "CANNOT JOIN",
                                    problem, buttons);
}

}  // namespace pacman::client
