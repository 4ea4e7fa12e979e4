#include "client/screens/menus/menus.hpp"
#include "client/screens/room/visit_screen.hpp"
#include "client/screens/room/words.hpp"
#include "client/view/maze_art.hpp"
#include "common/maze/builtin.hpp"

namespace pacman::client {
namespace {

class ExtrasScreen final : public Menu {
public:
    using Menu::Menu;

    Page page() override {
        Page page;
        for (const Mode* mode : all_modes()) {
            if (!mode->info().extra) continue;
            const std::string name{mode->info().name};
            Item& item = page.add(button(std::string(mode->info().title),
                                         below({40, 90, 180, 30}, page.items.size(), 8),
                                         [this, name] { play_alone(app_, name); }));
            item.id = name;
            item.help = "To play it with friends, choose Host and set the mode in the lobby.";
        }
        page.add(back_button());
        return page;
    }

private:
    void decorate(Canvas& canvas) override {
        draw_heading(canvas, "EXTRAS");
        const Page shown = page();
        if (const Mode* mode = find_mode(form_.focused(shown)->id)) described_ = mode;
        if (described_ == nullptr) return;
        const ModeInfo& info = described_->info();
        canvas.panel({236, 90, 364, 310});
        if (const MazePtr maze = info.mazes.empty() ? nullptr : builtin_maze(info.mazes.front())) {
            draw_maze_preview(canvas.painter(), canvas.pixels(Box{252, 102, 332, 140}), *maze);
        }
        canvas.paragraph(rules_text(info, app_.settings.bindings), {252, 254, 332, 136}, plain(14));
    }

    const Mode* described_ = nullptr;
};

}  // namespace

void open_extras(App& app) {
    app.open<ExtrasScreen>();
}

}  // namespace pacman::client
