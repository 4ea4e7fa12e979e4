#include <algorithm>
#include <cmath>

#include "client/screens/menus/menus.hpp"
#include "client/screens/room/visit_screen.hpp"
#include "common/modes/mode.hpp"
#include "common/version.hpp"

namespace pacman::client {
namespace {

void draw_logo(Canvas& canvas) {
    canvas.panel(centred(20, 440, 122), ink::night, ink::edge);
    canvas.text("PAC-MAN", {page_middle + 4, 68}, arcade(56, {200, 70, 20}, Align::Centre));
    canvas.text("PAC-MAN", {page_middle, 64}, arcade(56, ink::yellow, Align::Centre));
    for (int ghost = 0; ghost < seats_per_side; ++ghost) {
        canvas.seat({278 - 28 * static_cast<float>(ghost), 117}, 22, ghost_seat(ghost));
    }
    // The dots come to him, so that he runs on the spot.
    for (int dot = 0; dot < 8; ++dot) {
        canvas.fill({336 + 16 * (static_cast<float>(dot) - canvas.cycle(2.5)), 115, 4, 4},
                    ink::dot);
    }
    canvas.pacman({page_middle, 117}, 22, ink::yellow, true);
}

class TitleScreen final : public Menu {
public:
    using Menu::Menu;

    Page page() override {
        Page page;
        const auto add = [&](std::string label, std::string_view hotkey, std::string help,
                             std::function<void()> act) {
            const Box box = below(centred(162, 264, 30), page.items.size(), 4);
            Item& item = page.add(button(std::move(label), box, std::move(act)));
            if (!hotkey.empty()) item.hotkey = key_named(hotkey);
            item.help = std::move(help);
        };
        add("PLAY", "P", "Play alone, right now.", [this] { play_alone(app_); });
        add("HOST", "H", "Start a game that friends can join.", [this] { open_host(app_); });
        if (app_.hosting) {
            page.items.back().label = "YOUR SERVER";
            page.items.back().help =
                "It is still running, with " + counted(app_.guests(), "player") + ".";
        }
        add("JOIN", "J", "Join a game on this network or the internet.",
            [this] { open_join(app_); });
        add("REPLAYS", "R", "Watch your matches again.", [this] { open_replays(app_); });
        add("HIGH SCORES", "", "Yours, and a server's.", [this] { open_scores(app_); });
        if (std::ranges::any_of(all_modes(), [](const Mode* mode) { return mode->info().extra; })) {
            add("EXTRAS", "E", "Other games with the same cast.", [this] { open_extras(app_); });
        }
        add("SETTINGS", "", "Name, keys, sound and looks.", [this] { open_settings(app_); });
        add("QUIT", "", "", [this] { app_.ask_to_quit(); });
        return page;
    }

    void draw(Canvas& canvas) override {
        canvas.dim(0.45F);
        decorate(canvas);
        form_.draw(canvas, page());
    }

private:
    void decorate(Canvas& canvas) override {
        draw_logo(canvas);
        const auto rows = static_cast<float>(page().items.size());
        canvas.panel(centred(152, 284, 16 + 34 * rows), ink::night, ink::edge);
        const Box edges = canvas.edges();
        canvas.fill({edges.left, page_height - 28, edges.width, 28}, faded(ink::night, 0.9F));
        canvas.text("v" + std::string(program_version), {right_of(edges) - 8, page_height - 14},
                    plain(10, ink::edge, Align::Right));
    }

    /// Escape leads here from everywhere, so one too many must not quit.
    void back() override { form_.focus("QUIT"); }
};

}  // namespace

void open_title(App& app) {
    app.open<TitleScreen>();
}

}  // namespace pacman::client
