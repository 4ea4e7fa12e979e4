#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "client/screens/menus/dates.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/room/game_text.hpp"
#include "client/screens/room/linked_connection.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/error.hpp"
#include "common/base/words.hpp"
#include "common/modes/custom_rules.hpp"
#include "protocol/transport/invitation.hpp"

namespace pacman::client {
namespace {

constexpr std::string_view local_source = "This device";
constexpr std::string_view hosted_source = "Games that you hosted";

/// Scores compete only with those of the same mode and rules.
std::string table_title(const HighScore& score) {
    return joined({mode_title(score.mode), score.rules}, ": ");
}

/// The standard games' tables first, in the order of the modes, and a later day before an earlier.
std::vector<std::string> table_titles(std::vector<HighScore> scores) {
    std::ranges::stable_sort(scores, {}, [](const HighScore& score) {
        const ScoreKind kind = score_kind(score.rules);
        return std::tuple(
            kind, kind == ScoreKind::DailyMaze ? -score.date.time_since_epoch().count() : 0,
            std::ranges::find(all_modes(), find_mode(score.mode)) - all_modes().begin());
    });
    std::vector<std::string> titles;
    for (const HighScore& score : scores) {
        if (std::ranges::count(titles, table_title(score)) == 0)
            titles.push_back(table_title(score));
    }
    return titles;
}

/// "Level 3" or "Room 3", in the modes where getting further is the aim.
std::string level_text(const HighScore& score) {
    const Mode* mode = find_mode(score.mode);
    if (score.level == 0 || mode == nullptr || !mode->info().uses_lives) return "";
    const std::string_view plural = mode->info().target_unit;
    return fmt::format("{} {}", capitalised(plural.substr(0, plural.size() - 1)), score.level);
}

void draw_score(Canvas& canvas, Rect box, std::size_t rank, const HighScore& score,
                const std::string& date) {
    const Colour colour = seat_colour(
        rank == 0 ? pacman_seat(0) : ghost_seat(static_cast<int>(rank - 1) % seats_per_side),
        canvas.appearance());
    box = inset(box, item_padding, 0);
    canvas.text(std::to_string(rank + 1), cut_left(box, 32, 12), arcade(16, colour, Align::Right));
    const std::string where = joined({level_text(score), score.maze}, " · ");
    if (!where.empty() || !date.empty()) {
        box = centred(box, box.width, 38);
        Rect below = cut_bottom(box, 16, 0);
        cut_right(below, canvas.text(date, below, plain(12, ink::faint, Align::Right)));
        canvas.text(where, below, plain(12, ink::faint));
    }
    cut_right(box, canvas.text(std::to_string(score.score), box, arcade(16, colour, Align::Right)));
    canvas.text(score.name, box, plain(15, colour));
}

class ScoresScreen final : public Menu {
public:
    ScoresScreen(App& app, ServerConnection* current) : Menu(app), current_(current) {
        app.reload_records();
        if (current != nullptr) add_source(current->options().server);
        app.hosting ? add_source(to_string(app.hosting->own_address())) : add_hosted_scores();
        for (const HostPort& server : app.recent_servers()) add_source(to_string(server));
        if (current == nullptr) return;
        show(sources_[1]);
        if (const auto& room = current->lobby().room)
            table_ = mode_title(room->settings.rules.mode);
    }

    void poll(Time now) override {
        if (!own_) return;
        own_->connection().poll(now);
        own_->update();
    }

    void update() override {
        poll(app_.now());
        if (shown_ == nullptr || has_asked_ || !connection::is_admitted(shown_->state())) return;
        shown_->send(request::ListScores{});
        has_asked_ = true;
    }

    Page page() override {
        Page page;
        Rect room = add_heading(page, "HIGH SCORES");
        const bool has_tables = !scores().empty();
        // Side by side, they leave the table more of a low window.
        const bool shares_row = has_tables && !app_.fit().is_upright();
        const Rect first = cut_top(room, touch_target);
        const Rect source_box = shares_row ? column_of(first, 0, 2) : first;
        page.add_panel(source_box);
        const bool welcomed = shown_ != nullptr && shown_->lobby().welcome;
        Item& source = page.add(
            choice("", welcomed ? shown_->lobby().welcome->server_name : source_, source_box,
                   [this](int step) { show(cycled(sources_, source_, step)); }));
        source.id = "source";
        source.enabled = sources_.size() > 1 || !app_.backend().is_page();
        source.help = sources_.size() > 1
                          ? "The arrows show the scores of servers that you have joined."
                          : "Join a server to see its scores here too.";
        if (has_tables) {
            const Rect table_box =
                shares_row ? column_of(first, 1, 2) : cut_top(room, touch_target);
            add_table(page, table_box, room);
        } else {
            page.draw(inset(page.add_panel(room), item_padding),
                      paint_paragraph(why_empty(), plain(14, ink::faint, Align::Centre)));
        }
        return page;
    }

private:
    void add_table(Page& page, Rect title_box, Rect room) {
        const std::vector<HighScore> all = scores();
        const std::vector<std::string> titles = table_titles(all);
        page.add_panel(title_box);
        List list(page, page.add_panel(room));
        const std::string title = cycled(titles, table_, 0);
        Item& table = page.add(choice("", title, title_box, [this, titles, title](int step) {
            table_ = cycled(titles, title, step);
        }));
        table.id = "table";
        table.help =
            titles.size() > 1 ? fmt::format("{}. The arrows show other games.", title) : title;
        std::size_t rank = 0;
        for (const HighScore& score : all) {
            if (table_title(score) != title) continue;
            const std::string date = date_text(app_, score.date);
            const auto paint = [rank, score, date](Canvas& canvas, Rect box) {
                draw_score(canvas, box, rank, score, date);
            };
            list.add(list_row(std::to_string(rank + 1), list.row(), paint)).value = joined(
                {score.name, std::to_string(score.score), level_text(score), score.maze, date},
                ", ");
            ++rank;
        }
    }

    void add_source(const std::string& server) {
        if (std::ranges::count(sources_, server) == 0) sources_.push_back(server);
    }

    void add_hosted_scores() {
        try {
            hosted_scores_ = app_.backend().hosted_scores();
        } catch (const UserError& error) {
            hosted_problem_ = as_sentence(error.what());
        }
        if (!hosted_scores_.empty() || !hosted_problem_.empty())
            sources_.emplace_back(hosted_source);
    }

    void show(const std::string& source) {
        source_ = source;
        own_.reset();
        has_asked_ = false;
        shown_ = current_ != nullptr && current_->options().server == source ? current_ : nullptr;
        if (source == local_source || source == hosted_source || shown_ != nullptr) return;
        try {
            shown_ =
                &own_.emplace(app_, Destination{parse_invitation(source).address()}).connection();
        } catch (const UserError& error) {
            app_.toast(as_sentence(error.what()));
        }
    }

    [[nodiscard]] std::vector<HighScore> scores() const {
        if (source_ == local_source) return app_.records().scores;
        if (source_ == hosted_source) return hosted_scores_;
        if (shown_ == nullptr) return {};
        return shown_->lobby().scores.value_or(notice::ScoreList{}).scores;
    }

    [[nodiscard]] std::string why_empty() const {
        if (source_ == hosted_source) return hosted_problem_;
        if (shown_ == nullptr || shown_->lobby().scores)
            return "No scores yet. Play a game to set one.";
        if (shown_->is<connection::NeedsPassword>()) {
            return "This server needs a password. Join it, and open High scores from its menu.";
        }
        return connection::is_stopped(shown_->state()) ? as_sentence(shown_->problem())
                                                       : "Fetching the scores from the server.";
    }

    ServerConnection* current_;  ///< The one that the player is in a room on, or null.
    std::vector<std::string> sources_{std::string(local_source)};
    std::string source_{local_source};
    std::string table_;
    std::vector<HighScore> hosted_scores_;
    std::string hosted_problem_;
    std::optional<LinkedConnection> own_;  ///< Opened only to fetch scores.
    ServerConnection* shown_ = nullptr;    ///< To the server whose scores are shown.
    bool has_asked_ = false;
};

}  // namespace

void open_scores(App& app, ServerConnection* current) {
    app.open<ScoresScreen>(current);
}

}  // namespace pacman::client
