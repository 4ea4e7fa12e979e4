#include "client/screens/import/legend_screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/screens/app/app.hpp"
#include "common/base/words.hpp"
#include "common/modes/maze_review.hpp"

namespace pacman::client {
namespace {

constexpr float verdict_height = 36;
constexpr float symbols_width = 300;

/// Those from wall to fruit, and any other that the symbol had at first.
std::vector<const Meaning*> meanings_on_offer(const SymbolUse& use) {
    std::vector<const Meaning*> offered;
    for (const Meaning& each : meanings) {
        if (&each <= meaning_named("fruit") || &each == use.meaning) offered.push_back(&each);
    }
    return offered;
}

}  // namespace

LegendScreen::LegendScreen(App& app, std::string text, std::string name, const SymbolSurvey& survey,
                           MazeImported imported)
    : Menu(app),
      text_(std::move(text)),
      name_(std::move(name)),
      symbols_(survey.symbols),
      imported_(std::move(imported)) {
    for (const SymbolUse& use : symbols_) legend_[spelling(use.symbol)] = use.meaning;
    read_again();
}

void LegendScreen::read_again() {
    try {
        draft_ = read_draft(text_, {.legend = legend_}, name_);
    } catch (const UserError& error) {
        draft_.reset();
        verdict_ = as_sentence(error.what());
        return;
    }
    const Layout& layout = draft_->layout;
    art_ = DraftArt(layout);
    faults_ = review_maze(layout, draft_->mode).faults;
    const auto dots = static_cast<int>(std::ranges::count(layout.cells, Cell::Dot));
    verdict_ = faults_.empty() ? fmt::format("{} by {}, with {}. It can be played.", layout.width,
                                             layout.height, counted(dots, "dot"))
                               : as_sentence(faults_.front().text);
}

Page LegendScreen::page() {
    Page page;
    Rect room = add_heading(page, "SYMBOLS", {960, 720});
    const bool is_upright = room.height > room.width;
    const float wanted = height_of_rows(symbols_.size() + 1) + gap;
    Rect side = is_upright ? cut_bottom(room, std::min(wanted, room.height * 0.55F))
                           : cut_right(room, std::min(symbols_width, room.width / 2));
    const Rect confirm_box = cut_bottom(side, touch_target);
    List list(page, page.add_panel(side));
    for (const SymbolUse& use : symbols_) list.add(choice_for(use, list.row()));

    const bool can_be_played = draft_ && faults_.empty();
    Item& confirm = page.add(button("IMPORT", confirm_box, [this] {
        app_.close(*this);
        if (draft_) imported_(*draft_);
    }));
    confirm.enabled = draft_.has_value();
    confirm.help = can_be_played ? "Opens the maze in the editor."
                                 : "Opens the maze in the editor, where you can mend it.";
    page.title = fmt::format("Say what each symbol is. {}", verdict_);
    page.hint = "Say what each symbol in the file is.";
    page.draw(room, [](Canvas& canvas, Rect box) { canvas.fill(box, ink::black); });
    page.draw(
        cut_bottom(room, verdict_height),
        paint_paragraph(verdict_, plain(12, can_be_played ? ink::green : ink::red, Align::Centre)));
    page.draw(room, [this](Canvas& canvas, Rect box) { draw_preview(canvas, box); });
    return page;
}

Item LegendScreen::choice_for(const SymbolUse& use, Rect box) {
    const std::string symbol = spelling(use.symbol);
    const std::string_view name = legend_[symbol]->name;
    Item item = choice(fmt::format("{}   ({})", symbol, counted(use.tiles, "tile")),
                       name == "pacman" ? "Pac-Man" : capitalised(name), box,
                       [this, &use, symbol](int step) {
                           legend_[symbol] = cycled(meanings_on_offer(use), legend_[symbol], step);
                           read_again();
                       });
    item.id = fmt::format("Symbol {}", symbol);
    return item;
}

void LegendScreen::draw_preview(Canvas& canvas, Rect box) const {
    if (!draft_) return;
    const Board board = fit_board(canvas.pixels(box), draft_->layout.width, draft_->layout.height);
    for (const Diagnostic& fault : faults_) {
        if (fault.tile) canvas.painter().fill(board.box_of(*fault.tile), faded(ink::red, 0.5F));
    }
    art_.draw(canvas.painter(), board);
}

}  // namespace pacman::client
