#include <algorithm>

#include "client/screens/menus/menus.hpp"

namespace pacman::client {
namespace {

constexpr int volume_step = 10;

class SettingsScreen final : public Menu {
public:
    explicit SettingsScreen(App& app) : Menu(app), name_(max_name_characters, app.player_name()) {}

    void handle(const Gesture& gesture) override {
        const std::string before = name_.text();
        Menu::handle(gesture);
        if (name_.text() != before) app_.rename_player(name_.text());
    }

    Page page() override {
        Page page;
        Settings& settings = app_.settings;
        const auto next_box = [&] { return below(centred(92, 440, 28), page.items.size(), 6); };
        const auto add_switch = [&](std::string label, bool& value, std::string help) -> Item& {
            Item& item = page.add(choice(std::move(label), value ? "On" : "Off", next_box(),
                                         [&value](int) { value = !value; }));
            item.help = std::move(help);
            return item;
        };
        page.add(field("Name", name_, next_box(), [this] { form_.focus("Volume"); })).help =
            "What others see, from the next server that you join.";
        page.add(choice(
            "Volume", std::to_string(settings.volume) + "%", next_box(), [&settings](int step) {
                settings.volume = std::clamp(settings.volume + step * volume_step, 0, max_volume);
            }));
        add_switch("Full screen", settings.full_screen, "F11 does the same, anywhere.");
        add_switch("Turns", settings.remember_turns,
                   "Whether a turn pressed early waits for its corner after you let go.")
            .value = settings.remember_turns ? "Remembered" : "Only while held";
        add_switch("Colour-blind palette", settings.colour_blind,
                   "Colours that stay apart, and a mark on each ghost.");
        add_switch("Reduced flashing", settings.reduced_flashing,
                   "Whatever would blink stays steady or fades slowly.");
        page.add(
            button("KEYS AND GAMEPAD", centred(358, 340, 30), [this] { open_controls(app_); }));
        page.add(back_button());
        return page;
    }

private:
    void decorate(Canvas& canvas) override {
        draw_heading(canvas, "SETTINGS");
        canvas.panel(centred(76, 480, 330));
        for (const SeatId seat : all_seats) {
            canvas.seat({194 + 36 * static_cast<float>(index_of(seat)), 320}, 26, seat);
        }
    }

    TextBox name_;
};

}  // namespace

void open_settings(App& app) {
    app.open<SettingsScreen>();
}

}  // namespace pacman::client
