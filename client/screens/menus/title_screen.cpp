#include <algorithm>

#include <fmt/core.h>

#include "client/screens/editor/editor.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/party/party.hpp"
#include "client/screens/room/server_screen.hpp"
#include "common/base/version.hpp"
#include "common/base/words.hpp"
#include "common/modes/mode.hpp"

namespace pacman::client {
namespace {

constexpr float logo_height = 96;
constexpr float one_column_width = 260;
constexpr float two_columns_width = 376;

/// The name, above a chase if there is room.
void draw_logo(Canvas& canvas, Rect box) {
    const bool has_chase = box.height >= 80;
    const float size = box.width >= 320 && box.height >= logo_height ? 40 : 32;
    box = centred(box, box.width, has_chase ? size + 42 : size);
    const Vec2 name = cut_top(box, size).centre();
    canvas.text("PAC-MAN", name + Vec2{3, 3}, arcade(size, {200, 70, 20}, Align::Centre));
    canvas.text("PAC-MAN", name, arcade(size, ink::yellow, Align::Centre));
    if (!has_chase) return;
    const auto [middle, y] = box.centre();
    for (int ghost = 0; ghost < seats_per_side; ++ghost) {
        canvas.seat({middle - 16 - 26 * static_cast<float>(ghost), y}, 22, ghost_seat(ghost));
    }
    // The dots scroll towards Pac-Man, who stays in place.
    for (int dot = 0; dot < 5; ++dot) {
        canvas.fill({middle + 38 + 16 * (static_cast<float>(dot) - canvas.cycle(2.5)), y - 2, 4, 4},
                    ink::dot);
    }
    canvas.pacman({middle + 22, y}, 22, ink::yellow, true);
}

class TitleScreen final : public Menu {
public:
    using Menu::Menu;

    Page page() override {
        Page page{.title = "PAC-MAN", .hint = fmt::format("Version {}", program_version)};
        std::vector<Item> items = buttons();
        const bool is_upright = app_.fit().is_upright();
        Rect room = frame(page, is_upright ? Vec2{520, 900} : Vec2{860, 620});
        const bool is_high = room.height >= logo_height + height_of_rows(items.size());
        const std::size_t columns = is_high && !is_upright ? 1 : 2;
        const float height = height_of_rows((items.size() + columns - 1) / columns);
        Rect menu;
        if (is_upright) {
            page.draw(cut_top(room, logo_height), draw_logo);
            menu = cut_bottom(room, std::min(height, room.height), 2 * gap);
        } else {
            menu = cut_left(room, columns == 1 ? one_column_width : two_columns_width, 2 * gap);
            menu = centred(menu, menu.width, height + logo_height + 3 * gap);
            page.draw(cut_top(menu, std::max(menu.height - height, 36.0F), 0), draw_logo);
        }
        if (app_.backend().is_page() && !app_.backend().page_server()) {
            const std::string note = "This page has no game server, so all play at this screen.";
            const TextStyle style = plain(13, ink::cyan, Align::Centre);
            page.draw(cut_bottom(room, app_.canvas().height_of(note, room.width, style)),
                      paint_paragraph(note, style));
        }
        maze_ = room;
        List(page, menu, gap).add_grid(std::move(items), columns);
        return page;
    }

    [[nodiscard]] Rect attract_area(const Canvas& canvas) override {
        static_cast<void>(page());
        return canvas.pixels(maze_);
    }

    void draw(Canvas& canvas) override { form_.draw(canvas, page(), app_.device()); }

private:
    [[nodiscard]] std::vector<Item> buttons() {
        std::vector<Item> items;
        const auto add = [&](std::string label, std::string_view hotkey, std::string help,
                             std::function<void()> act) {
            Item& item = add_button(items, std::move(label), std::move(help), std::move(act));
            if (!hotkey.empty()) item.hotkey = key_named(hotkey);
        };
        add("QUICK PLAY", "", "Play classic Pac-Man on your own, right now.",
            [this] { play_alone(app_); });
        add("PLAY", "P",
            fmt::format("Choose one of {} games, alone or up to four at this screen.",
                        all_modes().size()),
            [this] { open_play(app_); });
        if (app_.hosting) {
            add("YOUR SERVER", "H",
                fmt::format("The game that you host is still running, with {}.",
                            counted(app_.guests(), "player")),
                [this] { open_host(app_); });
        } else if (app_.backend().can_host() || app_.backend().page_server()) {
            add("HOST", "H", "Start a game that friends can join.", [this] { open_host(app_); });
        }
        if (!app_.backend().is_page() || app_.backend().page_server()) {
            add("JOIN", "J", "Join a friend's game, nearby or over the internet.",
                [this] { open_join(app_); });
        }
        if (can_open_party(app_)) {
            add("PARTY SCREEN", "", "Show the game on a television. Everyone plays on a phone.",
                [this] { open_party(app_); });
        }
        add("MAZE EDITOR", "M", "Draw mazes of your own, and play them anywhere.",
            [this] { open_mazes(app_); });
        add("HOW TO PLAY", "", "Learn each game's rules and controls, and how the ghosts think.",
            [this] { open_how_to_play(app_); });
        add("REPLAYS", "R", "Watch your matches again.", [this] { open_replays(app_); });
        add("HIGH SCORES", "", "See the best scores on this device, or on a server.",
            [this] { open_scores(app_); });
        add("SETTINGS", "", "Change your name, the controls, the sound and the display.",
            [this] { open_settings(app_); });
        if (!app_.backend().is_page()) add("QUIT", "", "", [this] { app_.ask_to_quit(); });
        return items;
    }

    /// Escape leads here from everywhere, so one too many must not quit.
    void back() override { form_.focus("QUIT"); }

    Rect maze_;  ///< Where page() left room for the attract mode.
};

}  // namespace

void open_title(App& app) {
    app.open<TitleScreen>();
}

}  // namespace pacman::client
