#include "client/screens/party/party.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/screens/app/dialog.hpp"
#include "client/screens/room/joining.hpp"
#include "common/base/error.hpp"

namespace pacman::client {
namespace {

void show_party(App& app, Destination destination) {
    join_server(app, as_party_screen(app, std::move(destination)));
}

class ReopeningPage final : public Screen {
public:
    ReopeningPage(App& app, ServerScreen& screen) : Screen(app), screen_(screen) {}

    void handle(const UiEvent& /*event*/) override {}
    void draw(Canvas& canvas) override { canvas.dim(1); }

    void update() override {
        Destination server = server_of(screen_.linked());
        server.on_invitation = screen_.connection().options().on_invitation;
        screen_.leave();
        app_.toast("The party's room had closed, so this is a new one with a new code.");
        show_party(app_, std::move(server));
    }

private:
    ServerScreen& screen_;
};

}  // namespace

bool can_open_party(const App& app) {
    return app.backend().can_host() || app.backend().page_server();
}

void open_party(App& app) {
    if (app.backend().is_page()) return show_party(app, {.server = app.backend().page_server()});
    try {
        if (!app.hosting)
            app.hosting = app.backend().host(fmt::format("{}'s party", app.player_name()), "");
    } catch (const UserError& error) {
        return show_failure(app, "CANNOT HOST", error.what());
    }
    show_party(app, {.server = app.hosting->own_address()});
}

Destination as_party_screen(const App& app, Destination destination) {
    request::Join join = destination.join.value_or(request::Join{});
    const bool is_hosted = app.hosting && app.hosting->is_at(destination.server.value());
    if (!is_hosted && join.secret.empty() && join.code.empty()) join.make_private = true;
    if (join.make_private && join.room.empty()) join.room = "Party";
    join.party_screen = true;
    destination.join = std::move(join);
    return destination;
}

std::unique_ptr<Screen> party_reopening_page(App& app, ServerScreen& screen) {
    return std::make_unique<ReopeningPage>(app, screen);
}

}  // namespace pacman::client
