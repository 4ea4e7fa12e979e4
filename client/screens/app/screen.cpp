#include "client/screens/app/screen.hpp"

#include "client/screens/app/app.hpp"

namespace pacman::client {

void Menu::handle(const Gesture& gesture) {
    const Reaction reaction = form_.handle(page(), gesture);
    if (reaction == Reaction::Moved) app_.play(Blip::Move);
    if (reaction == Reaction::Chose) app_.play(Blip::Select);
    if (reaction != Reaction::Back) return;
    app_.play(Blip::Back);
    back();
}

void Menu::draw(Canvas& canvas) {
    canvas.dim(menu_shade);
    // The stage has small print of its own where the hint goes.
    const Box edges = canvas.edges();
    canvas.fill({edges.left, page_height - 36, edges.width, bottom_of(edges) - page_height + 36},
                ink::night);
    decorate(canvas);
    Page shown = page();
    if (shown.hint.empty()) {
        shown.hint = app_.device() == Device::Gamepad ? "A chooses  ·  B goes back"
                                                      : "Enter chooses  ·  Esc goes back";
    }
    form_.draw(canvas, std::move(shown));
}

void Menu::back() {
    app_.close();
}

Item Menu::back_button() {
    return button("BACK", centred(418, 160, 30), [this] { back(); });
}

}  // namespace pacman::client
