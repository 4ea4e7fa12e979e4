#include <algorithm>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/app/dialog.hpp"
#include "client/screens/menus/dates.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/room/game_text.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

using Replays = std::vector<ListedReplay>;

constexpr std::size_t most_scores_shown = 8;

std::string replay_mode(const ReplaySummary& summary) {
    return mode_title(summary.header.start.rules.mode);
}

/// Who won or, if nobody did, the best score.
std::string replay_result(const ListedReplay& replay, const ReplaySummary& summary) {
    const std::vector<std::string>& winners = replay.winners;
    if (winners.size() > 2)
        return fmt::format("{} and {} others won", isolated(winners[0]), winners.size() - 1);
    if (!winners.empty()) return fmt::format("{} won", listed_names(winners));
    const std::vector<ReplayScore>& players = summary.standing.players;
    if (players.empty()) return "Nobody won";
    if (players.front().score == 0) return "Nobody scored";
    const bool is_over = summary.standing.outcome != Outcome::Undecided;
    if (!is_over && players.size() > 1) return "Not finished";
    return fmt::format("{} scored {}", isolated(players.front().name), players.front().score);
}

void draw_replay_row(Canvas& canvas, Rect box, const App& app, const ListedReplay& replay) {
    box = inset(box, item_padding, 0);
    if (!replay.summary)
        return draw_two_lines(canvas, box, replay.name, plain(14, ink::faint),
                              "This file cannot be read", ink::red);
    const ReplaySummary& summary = *replay.summary;
    box = centred(box, box.width, 38);
    Rect first = cut_top(box, 22, 0);
    cut_right(first, canvas.text(length_text(to_duration(summary.length)), first,
                                 plain(13, ink::text, Align::Right)));
    canvas.text(replay_result(replay, summary), first, plain(14));
    if (replay.keeping != Keeping::No)
        cut_right(box, canvas.text("Kept", box, plain(12, ink::green, Align::Right)));
    cut_left(box, canvas.text(replay_mode(summary), box, plain(12, ink::cyan)), 2 * gap);
    canvas.text(date_and_time_text(app, summary.header.began), box, plain(12, ink::faint));
}

void watch_listed(App& app, const ListedReplay& replay) {
    reporting_failure(app, "CANNOT PLAY", [&] {
        watch_replay(app,
                     std::make_unique<ReplayPlayer>(app.backend().replays().open(replay.name)));
    });
}

/// One replay's scores, and what can be done with it. It changes the list to match.
class ReplayOptionsScreen final : public Menu {
public:
    ReplayOptionsScreen(App& app, Replays& replays, std::size_t index)
        : Menu(app), replays_(replays), index_(index) {}

    Page page() override {
        const ListedReplay& replay = replays_.at(index_);
        return options_page("REPLAY", details(replay), 420, choices(replay), 2);
    }

private:
    [[nodiscard]] std::string details(const ListedReplay& replay) const {
        if (!replay.summary) return fmt::format("{} cannot be read.", replay.name);
        const ReplaySummary& summary = *replay.summary;
        std::vector<std::string> scores;
        for (const ReplayScore& player : summary.standing.players) {
            if (scores.size() < most_scores_shown)
                scores.push_back(fmt::format("{}: {}", isolated(player.name), player.score));
        }
        return joined(
            {joined({replay_mode(summary), date_and_time_text(app_, summary.header.began)}, " · "),
             joined(scores, ", "), summary.complete ? "" : "The recording stops before the end."},
            "\n");
    }

    [[nodiscard]] std::vector<Item> choices(const ListedReplay& replay) {
        std::vector<Item> items;
        items.push_back(button("WATCH", {}, [this, &replay] { watch_listed(app_, replay); }));
        const bool is_kept = replay.keeping != Keeping::No;
        Item& keep = items.emplace_back(
            button(is_kept ? "DON'T KEEP" : "KEEP", {}, [this, is_kept] { set_kept(!is_kept); }));
        keep.id = "KEEP";
        keep.help = is_kept ? "It is kept: it stays until you delete it."
                            : "Old replays make way for new ones, unless you keep them.";
        keep.enabled = replay.keeping != Keeping::Renamed;
        if (!keep.enabled) keep.label = "KEPT";
        add_button(items, "EXPORT", "Saves a copy in your downloads, to send to a friend.",
                   [this] { export_file(); });
        items.push_back(button("DELETE", {}, [this] { ask_to_delete(); }));
        items.push_back(button("BACK", {}, [this] { back(); }));
        return items;
    }

    void set_kept(bool is_kept) {
        reporting_failure(app_, "CANNOT KEEP", [&] {
            ListedReplay& replay = replays_.at(index_);
            replay.name = app_.backend().replays().set_kept(replay.name, is_kept);
            replay.keeping = is_kept ? Keeping::Kept : Keeping::No;
        });
    }

    void export_file() {
        reporting_failure(app_, "CANNOT EXPORT", [this] {
            app_.toast(fmt::format("Saved as {}",
                                   app_.backend().replays().export_file(replays_.at(index_).name)));
        });
    }

    void ask_to_delete() {
        const auto remove = [this] {
            app_.close(*this);
            reporting_failure(app_, "CANNOT DELETE", [this] {
                app_.backend().replays().remove(replays_.at(index_).name);
                replays_.erase(replays_.begin() + static_cast<std::ptrdiff_t>(index_));
            });
        };
        ask_to_confirm(app_, "DELETE IT?", "This replay will be gone for good.", "CANCEL",
                       {"DELETE", remove});
    }

    Replays& replays_;
    std::size_t index_;
};

class ReplaysScreen final : public Menu {
public:
    explicit ReplaysScreen(App& app) : Menu(app) { app.backend().replays().start_listing(); }

    void update() override {
        if (!is_listed_) {
            std::optional<Replays> listing = app_.backend().replays().take_listing();
            is_listed_ = listing.has_value();
            replays_ = std::move(listing).value_or(Replays{});
        }
        if (!is_on_top()) return;
        reporting_failure(app_, "CANNOT PLAY", [this] {
            if (auto opened = app_.backend().replays().take_opened())
                watch_replay(app_, std::make_unique<ReplayPlayer>(std::move(*opened)));
        });
    }

    Page page() override {
        Page page;
        Rect room = add_heading(page, "REPLAYS");
        const bool is_page = app_.backend().is_page();
        const Rect open_box = is_page ? cut_bottom(room, touch_target) : Rect{};
        room = page.add_panel(room);
        List list(page, room, 4);
        for (std::size_t index = 0; index < replays_.size(); ++index) add_row(list, index);
        if (!is_listed_) {
            page.draw(room, draw_waiting);
        } else if (replays_.empty()) {
            page.draw(inset(room, item_padding),
                      paint_paragraph("No replays yet. Every match that you play or watch is "
                                      "recorded, and will be listed here.",
                                      plain(14, ink::faint, Align::Centre)));
        }
        if (!is_page) return page;
        page.add(
                button("OPEN A FILE", open_box, [this] { app_.backend().replays().ask_to_open(); }))
            .help = "Plays a replay that you exported, or that a friend sent.";
        return page;
    }

private:
    /// Rows go by their place, so the focus stays put when one is renamed or deleted.
    void add_row(List& list, std::size_t index) {
        const ListedReplay& replay = replays_[index];
        Rect row = list.row();
        const Rect options_box = cut_right(row, touch_target, 2);
        const auto paint = [this, &replay](Canvas& canvas, Rect box) {
            draw_replay_row(canvas, box, app_, replay);
        };
        Item& watch = list.add(list_row(fmt::format("Replay {}", index + 1), row, paint,
                                        [this, &replay] { watch_listed(app_, replay); }));
        if (replay.summary) watch.value = replay_result(replay, *replay.summary);
        watch.help = "Choose a match to watch it again.";
        watch.in_grid = true;
        Item& options = list.add(icon_button(
            fmt::format("Options for replay {}", index + 1), options_box, draw_more_icon,
            [this, index] { app_.open<ReplayOptionsScreen>(replays_, index); }));
        options.help = "Keep, export or delete this replay.";
        options.in_grid = true;
    }

    Replays replays_;
    bool is_listed_ = false;
};

}  // namespace

void open_replays(App& app) {
    app.open<ReplaysScreen>();
}

}  // namespace pacman::client
