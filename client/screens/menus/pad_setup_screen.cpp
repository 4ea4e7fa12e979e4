#include <array>

#include <fmt/core.h>

#include "client/screens/menus/menus.hpp"

namespace pacman::client {
namespace {

struct PadSetupStep {
    Pad::Button button;
    const char* request;
    Vec2 place;  ///< From the middle of the picture.
};

constexpr std::array pad_setup_steps{
    PadSetupStep{Pad::A, "the bottom one of the four buttons on the right", {66, 22}},
    PadSetupStep{Pad::B, "the right one of the four", {84, 4}},
    PadSetupStep{Pad::X, "the left one of the four", {48, 4}},
    PadSetupStep{Pad::Y, "the top one of the four", {66, -14}},
    PadSetupStep{Pad::Back, "Back, Select or Share", {-15, 4}},
    PadSetupStep{Pad::Start, "Start or Options", {15, 4}},
    PadSetupStep{Pad::Up, "up on the d-pad", {-66, -14}},
    PadSetupStep{Pad::Down, "down on the d-pad", {-66, 22}},
    PadSetupStep{Pad::Left, "left on the d-pad", {-84, 4}},
    PadSetupStep{Pad::Right, "right on the d-pad", {-48, 4}},
};
constexpr float pad_picture_height = 76;

void draw_pad_picture(Canvas& canvas, Rect box, Pad::Button wanted) {
    const Vec2 middle = box.centre() - Vec2{0, 4};
    canvas.panel(centred(box, 220, pad_picture_height), ink::black);
    for (const PadSetupStep& step : pad_setup_steps) {
        const Colour colour = step.button == wanted ? ink::yellow : ink::edge;
        const Vec2 at = middle + step.place;
        if (step.button <= Pad::Y) {
            canvas.disc(at, 18, colour);
        } else {
            const Vec2 size = step.button < Pad::Up ? Vec2{20, 8} : Vec2{16, 16};
            canvas.fill({at - size / 2, size}, colour);
        }
    }
}

/// Asks for each button in turn, on whichever pad answers first.
class PadSetupScreen final : public Menu {
public:
    explicit PadSetupScreen(App& app) : Menu(app) { app.gamepads.is_setting_up = true; }
    ~PadSetupScreen() override { app_.gamepads.is_setting_up = false; }

    void handle(const UiEvent& event) override {
        if (event.device != Device::Gamepad) return Menu::handle(event);
        if (event.released || event.repeated || pad_.value_or(event.pad) != event.pad) return;
        if (event.button) {
            pad_ = event.pad;
            setup_.try_emplace(event.button_number, step().button);
            app_.play(Sound::MenuSelect);
            advance();
        } else if (step().button == Pad::Up && event.command == Command::Up) {
            finish();  // Its d-pad is a pair of axes, which need no setting up.
        }
    }

    Page page() override {
        Page page;
        Rect room = add_card(page, "GAMEPAD", {card_width(440), 190});
        const Rect row = cut_bottom(room, touch_target);
        page.add(button("CANCEL", column_of(row, 0, 2), [this] { app_.close(); }));
        page.add(button("SKIP", column_of(row, 1, 2), [this] { advance(); }));
        const std::string request = fmt::format("Press {}.", step().request);
        page.title = request;
        page.draw(cut_bottom(room, 44),
                  paint_paragraph(request, plain(14, ink::text, Align::Centre)));
        if (room.height >= pad_picture_height) {
            page.draw(room, [wanted = step().button](Canvas& canvas, Rect box) {
                draw_pad_picture(canvas, box, wanted);
            });
        }
        page.hint = setup_.empty() ? "Use the gamepad that you want to set up."
                                   : "If it has no such button, press one that you already have.";
        return page;
    }

private:
    [[nodiscard]] const PadSetupStep& step() const { return pad_setup_steps.at(step_); }

    void advance() {
        if (step_ + 1 == pad_setup_steps.size()) return finish();
        ++step_;
    }

    void finish() {
        if (pad_) {
            app_.settings.pads[app_.gamepads.model_of(*pad_)] = setup_;
            app_.toast("This model of gamepad is set up.");
        }
        app_.close();
    }

    std::size_t step_ = 0;
    std::optional<int> pad_;
    PadSetup setup_;
};

}  // namespace

void open_pad_setup(App& app) {
    app.open<PadSetupScreen>();
}

}  // namespace pacman::client
