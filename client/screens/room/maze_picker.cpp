#include "client/screens/room/maze_picker.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/editor/editor.hpp"
#include "client/screens/room/game_text.hpp"
#include "client/screens/room/maze_cards.hpp"
#include "client/screens/room/room_text.hpp"
#include "client/screens/ui/widgets.hpp"
#include "client/view/maze_preview.hpp"
#include "common/base/error.hpp"
#include "common/base/words.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/generator/generator.hpp"
#include "protocol/messages/maze_upload.hpp"

namespace pacman::client {
namespace {

constexpr Vec2 largest_picker{900, 720};
constexpr float narrowest_maze_card = 106;
constexpr float maze_card_words = 38;

/// A button that saves the room's maze among the player's own.
Item keep_copy_button(App& app, const Lobby& lobby, Rect box, std::function<void()> on_kept = {}) {
    const auto keep = [&app, maze = lobby.preview, mode = lobby.room->settings.rules.mode,
                       on_kept = std::move(on_kept)] {
        try {
            // Without dots or an exit, a file must name its mode.
            const bool needs_mode = maze->dots().empty() && !has_exit(maze->layout());
            const SavedMaze saved = app.mazes.keep_copy(maze->layout(), needs_mode ? mode : "");
            app.toast(fmt::format("{} is among your mazes.", isolated(saved.name)));
            if (on_kept) on_kept();
        } catch (const UserError& error) {
            app.toast(as_sentence(fmt::format("the maze was not saved: {}", error.what())));
        }
    };
    Item item = button("KEEP A COPY", box, keep);
    const MazePtr builtin =
        lobby.preview ? builtin_maze_titled(lobby.preview->layout().name) : nullptr;
    item.enabled = lobby.preview && (!builtin || builtin->layout() != lobby.preview->layout());
    item.help = "Saves the room's maze among yours, to play or edit.";
    return item;
}

/// A grid of cards, each with a preview.
class MazePicker : public Menu {
public:
    explicit MazePicker(App& app) : Menu(app), saved_(app.mazes.list()) {}

    void update() override {
        // The editor may have been open above it.
        const bool is_covered = !is_on_top();
        if (std::exchange(was_covered_, is_covered) && !is_covered) reload();
    }

    Page page() override {
        if (MazeOffer latest = offer(); latest != offer_) {
            offer_ = std::move(latest);
            cards_ = maze_cards(*offer_, saved_, app_.records());
            previews_.resize(cards_.size());
        }
        Page page;
        Rect room = add_heading(page, "MAZES", largest_picker);
        const Rect buttons = centred(cut_bottom(room, touch_target), 520, touch_target);
        add_cards(page, room);
        page.add(extra_item(page, column_of(buttons, 0, 2))).in_grid = true;
        Item& edit =
            page.add(button("EDITOR", column_of(buttons, 1, 2), [this] { open_mazes(app_); }));
        edit.help = "Draw or import a maze of your own.";
        edit.in_grid = true;
        return page;
    }

protected:
    [[nodiscard]] virtual MazeOffer offer() const = 0;
    [[nodiscard]] virtual bool is_chosen(const MazeCard& /*card*/) const { return false; }
    virtual void pick(const MazeChoice& choice) = 0;
    /// What goes beside the editor's button.
    [[nodiscard]] virtual Item extra_item(Page& page, Rect box) = 0;

    void reload() {
        saved_ = app_.mazes.list();
        offer_.reset();
    }

private:
    void add_cards(Page& page, Rect room) {
        const float pitch = narrowest_maze_card + gap;
        const auto columns =
            std::max(static_cast<std::size_t>((room.width + gap) / pitch), std::size_t{1});
        const float height =
            std::min(column_of(room, 0, columns).width + maze_card_words - gap, room.height);
        List list(page, room, gap);
        Rect row;
        for (std::size_t i = 0; i < cards_.size(); ++i) {
            if (i % columns == 0) row = list.row(height);
            const MazeCard& card = cards_[i];
            const bool chosen = is_chosen(card);
            const auto paint = [this, i, chosen](Canvas& canvas, Rect box) {
                draw_card(canvas, box, i, chosen);
            };
            Item& item = list.add(icon_button(card.id, column_of(row, i % columns, columns), paint,
                                              [this, i] { activate(cards_[i]); }));
            item.in_grid = true;
            item.help = card.help;
            item.value = joined({card.note, chosen ? "Chosen" : ""}, ". ");
            if (chosen) page.focus = card.id;
        }
    }

    void draw_card(Canvas& canvas, Rect box, std::size_t index, bool chosen) {
        const MazeCard& card = cards_[index];
        box = inset(box, 4);
        const Colour colour = card.can_be_chosen ? ink::text : ink::faint;
        draw_two_lines(canvas, cut_bottom(box, maze_card_words - 2, 0), isolated(card.title),
                       plain(12, chosen ? ink::green : colour, Align::Centre), card.note);
        canvas.panel(box, ink::black, ink::transparent);
        if (card.maze)
            previews_[index].draw(canvas.painter(), canvas.pixels(inset(box, 2)), card.maze,
                                  offer_->rules);
        const std::vector<std::string>& names = card.choice.names;
        const bool is_surprise = !names.empty() && names.front() == random_maze_name;
        if (is_surprise || names.size() > 1 || !card.can_be_chosen)
            canvas.panel(box, faded(ink::black, 0.65F), ink::transparent);
        if (is_surprise || names.size() > 1) {
            canvas.text(is_surprise ? "?" : fmt::format("x{}", names.size()), box,
                        arcade(32, ink::yellow, Align::Centre));
        }
        if (chosen) draw_tick_mark(canvas, {box.left + 14, box.top + 14});
    }

    void activate(const MazeCard& card) {
        card.can_be_chosen ? pick(card.choice) : app_.toast(card.help);
    }

    std::vector<SavedMaze> saved_;
    std::optional<MazeOffer> offer_;  ///< Of `cards_`.
    std::vector<MazeCard> cards_;
    std::vector<MazePreview> previews_;
    bool was_covered_ = false;
};

bool chooses_mazes(const ServerScreen& screen) {
    return screen.owns_room() || screen.is_party();
}

class RoomMazePicker final : public MazePicker {
public:
    RoomMazePicker(App& app, ServerScreen& screen) : MazePicker(app), screen_(screen) {
        screen.send(request::ListMazes{});
    }

    void update() override {
        if (!chooses_mazes(screen_) && is_on_top()) return app_.close();
        MazePicker::update();
    }

    Page page() override { return lobby().room ? MazePicker::page() : Page{}; }

private:
    [[nodiscard]] const Lobby& lobby() const { return screen_.lobby(); }

    [[nodiscard]] MazeOffer offer() const override {
        MazeOffer offer{.rules = lobby().room->settings.rules, .list = lobby().maze_list};
        if (lobby().maze_menu) offer.names = lobby().maze_menu->names;
        return offer;
    }

    [[nodiscard]] bool is_chosen(const MazeCard& card) const override {
        const RoomSettings& settings = lobby().room->settings;
        const bool is_on_show =
            card.maze && lobby().preview && card.maze->layout() == lobby().preview->layout();
        if (card.choice.own) return is_on_show && lobby().has_uploaded_maze();
        const bool is_modes_own = settings.mazes.empty() && card.choice.names.size() == 1 &&
                                  mode_of(settings.rules).info().mazes.size() == 1;
        return is_modes_own ? is_on_show : card.choice.names == settings.mazes;
    }

    void pick(const MazeChoice& choice) override {
        if (choice.own) {
            for (const request::UploadMaze& piece : maze_upload_pieces(choice.own->layout()))
                screen_.send(piece);
        } else {
            RoomSettings settings = lobby().room->settings;
            settings.mazes = choice.names;
            screen_.send(request::Configure{std::move(settings)});
        }
        app_.close(*this);
    }

    Item extra_item(Page& /*page*/, Rect box) override {
        return keep_copy_button(app_, lobby(), box, [this] { reload(); });
    }

    ServerScreen& screen_;
};

class SoloMazePicker final : public MazePicker {
public:
    using MazePicker::MazePicker;

private:
    [[nodiscard]] MazeOffer offer() const override {
        return solo_maze_offer(mode_, std::chrono::floor<std::chrono::days>(app_.utc_now()));
    }

    void pick(const MazeChoice& choice) override { play_alone(app_, mode_, {}, choice); }

    Item extra_item(Page& page, Rect box) override {
        page.add_panel(box);
        Item item = choice("Mode", mode_title(mode_), box,
                           [this](int step) { mode_ = cycled(mode_names(), mode_, step); });
        item.help = "Choose a maze above to play it in this mode.";
        return item;
    }

    std::string mode_ = Rules{}.mode;
};

/// The room's maze, as large as it goes.
class GuestMazePage final : public Menu {
public:
    GuestMazePage(App& app, ServerScreen& screen) : Menu(app), lobby_(screen.lobby()) {}

    void update() override {
        if (!lobby_.room) app_.close(*this);
    }

    Page page() override {
        Page page;
        Rect room = add_heading(page, "MAZE");
        if (!lobby_.room || !lobby_.preview) return page;
        page.add(keep_copy_button(app_, lobby_,
                                  centred(cut_bottom(room, touch_target), 260, touch_target)));
        page.title = joined({page.title, maze_title(lobby_)}, ". ");
        page.draw(room, [this](Canvas& canvas, Rect box) {
            draw_two_lines(canvas, cut_bottom(box, 40, 0), maze_title(lobby_),
                           plain(16, ink::text, Align::Centre), maze_summary(*lobby_.preview));
            canvas.panel(box, ink::black);
            preview_.draw(canvas.painter(), canvas.pixels(inset(box, gap)), lobby_.preview,
                          lobby_.room->settings.rules);
        });
        return page;
    }

private:
    const Lobby& lobby_;
    MazePreview preview_;
};

}  // namespace

void open_room_mazes(App& app, ServerScreen& screen) {
    chooses_mazes(screen) ? app.open<RoomMazePicker>(screen) : app.open<GuestMazePage>(screen);
}

void open_solo_mazes(App& app) {
    app.open<SoloMazePicker>();
}

}  // namespace pacman::client
