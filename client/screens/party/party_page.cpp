#include "client/screens/party/party_page.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/screens/party/party.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr Vec2 stage_size{640, 360};
constexpr Vec2 largest_stage{760, 420};
constexpr Vec2 overscan{16, 10};
constexpr float smallest_text = 12;
constexpr const char* sound_hint = "Click or press a key for sound";

PageFit television_fit(PageFit fit) {
    const float zoom =
        std::max(std::min(fit.safe.width / stage_size.x, fit.safe.height / stage_size.y), 0.01F);
    fit.scale *= zoom;
    fit.edges = scaled_by(fit.edges, 1 / zoom);
    fit.safe = scaled_by(fit.safe, 1 / zoom);
    return fit;
}

}  // namespace

PartyPage::PartyPage(App& app, ServerScreen& screen) : Screen(app), screen_(screen) {
    PartyPage::update();
}

void PartyPage::handle(const UiEvent& event) {
    const bool is_tap = event.finger && event.finger->phase == Finger::Phase::Up;
    const bool accepts = (is_tap || event.command == Command::Accept) && !awaits_sound_;
    if (event.repeated || (!accepts && event.command != Command::Back)) return;
    open_party_menu(app_, screen_);
}

void PartyPage::update() {
    awaits_sound_ = app_.backend().sound_awaits_input();
    join_code_.update(app_, screen_);
}

bool PartyPage::draw_match(Canvas& window) {
    Canvas canvas(window.painter(), television_fit(window.fit()), window.seconds());
    const Rect stage = centred(canvas.safe(), largest_stage.x, largest_stage.y);
    draw_stage(canvas, inset(stage, overscan.x, overscan.y));
    return true;
}

std::string PartyPage::description() const {
    return joined(
        {"PARTY SCREEN", summary(), awaits_sound_ ? sound_hint : "", join_code_.description()},
        ". ");
}

void PartyPage::draw_hint(Canvas& canvas, Rect box, Align align) const {
    if (awaits_sound_) return canvas.paragraph(sound_hint, box, plain(12, ink::yellow, align));
    const std::string key = app_.device() == Device::Touch ? "Tap" : app_.back_label();
    canvas.text(fmt::format("{}: menu", key), box, plain(12, ink::faint, align));
}

void draw_fitted_line(Canvas& canvas, Rect box, std::string_view text, TextStyle style) {
    while (style.size > smallest_text && canvas.width_of(text, style) > box.width)
        style.size = std::max(style.size - 2, smallest_text);
    canvas.text(text, box, style);
}

std::vector<Rect> grid_cells(Rect box, std::size_t count, std::size_t columns, float tallest) {
    const std::size_t rows = std::max<std::size_t>((count + columns - 1) / columns, 1);
    const float height =
        std::min((box.height + grid_gap) / static_cast<float>(rows) - grid_gap, tallest);
    std::vector<Rect> cells;
    Rect row;
    for (std::size_t i = 0; i < count; ++i) {
        if (i % columns == 0) row = cut_top(box, height, grid_gap);
        cells.push_back(column_of(row, i % columns, columns));
    }
    return cells;
}

}  // namespace pacman::client
