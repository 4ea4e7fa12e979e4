#include "client/screens/room/maze_cards.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/room/game_text.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/generator/generator.hpp"
#include "common/modes/custom_rules.hpp"
#include "common/modes/maze_fit.hpp"
#include "common/modes/maze_review.hpp"

namespace pacman::client {
namespace {

MazeCard rotation_card(const ModeInfo& info, std::vector<std::string> names, MazePtr maze,
                       std::string note, std::string help) {
    const std::string title = rotation_title(info, names);
    return {title, title, std::move(note), std::move(help), std::move(maze), {std::move(names)}};
}

void add_generated_cards(std::vector<MazeCard>& cards, const MazeOffer& offer,
                         const Records& records) {
    const Mode& mode = mode_of(offer.rules);
    if (mode.why_unsuitable(*generated_stand_in())) return;
    cards.push_back(rotation_card(mode.info(), {std::string(random_maze_name)},
                                  review_maze(generate_maze(0)).maze, "New each level",
                                  "A newly generated maze for each level."));
    MazeCard& daily = cards.emplace_back(
        rotation_card(mode.info(), {std::string(daily_maze_name)}, nullptr, "No score yet",
                      "The same for everyone until midnight UTC, with its own high scores."));
    if (!offer.list) return;
    daily.maze = review_maze(daily_maze(offer.list->today)).maze;
    const std::string table =
        custom_rules(mode, offer.rules, {.maze_table = daily_maze_table(offer.list->today)});
    if (const int best = records.best_score(offer.rules.mode, table); best > 0)
        daily.note = fmt::format("Best: {}", best);
}

MazeCard named_card(const MazeOffer& offer, const std::string& name) {
    MazePtr maze = builtin_maze_titled(name);
    bool is_builtin = maze != nullptr;
    for (std::size_t i = 0; offer.list && i < offer.list->names.size(); ++i) {
        if (offer.list->names[i] != name) continue;
        maze = review_maze(offer.list->mazes[i]).maze;
        is_builtin = false;
    }
    MazeCard card =
        rotation_card(mode_of(offer.rules).info(), {name}, maze,
                      is_builtin ? "Built in" : "This server's", maze ? maze_summary(*maze) : "");
    card.id = "maze " + name;
    return card;
}

MazeCard own_card(const MazeOffer& offer, const SavedMaze& saved) {
    MazeCard card{"file " + saved.file,
                  saved.name,
                  "Yours",
                  fmt::format("{}: {} It has high scores of its own.", isolated(saved.name),
                              maze_summary(*saved.maze)),
                  saved.maze,
                  {.own = saved.maze}};
    const Mode& mode = mode_of(offer.rules);
    if (const std::optional<std::string> reason = mode.why_unsuitable(*saved.maze)) {
        card.note = "Another mode";
        card.help = fmt::format("This maze does not suit {}: {}.", mode.info().title, *reason);
        card.can_be_chosen = false;
    } else if (offer.list && !offer.list->takes_uploads) {
        card.note = "Not allowed";
        card.help = "This server's host has turned off players' own mazes.";
        card.can_be_chosen = false;
    }
    return card;
}

}  // namespace

MazeOffer solo_maze_offer(const std::string& mode, std::chrono::sys_days today) {
    MazeOffer offer{.rules = {mode},
                    .list = notice::MazeList{.today = today, .takes_uploads = true}};
    for (const std::string_view name : builtin_maze_names()) {
        const MazePtr maze = builtin_maze(name);
        if (!mode_of(offer.rules).why_unsuitable(*maze)) offer.names.push_back(maze->layout().name);
    }
    return offer;
}

std::vector<MazeCard> maze_cards(const MazeOffer& offer, const std::vector<SavedMaze>& saved,
                                 const Records& records) {
    const ModeInfo& info = mode_of(offer.rules).info();
    std::vector<MazeCard> cards;
    add_generated_cards(cards, offer, records);
    if (info.mazes.size() > 1) {
        cards.push_back(rotation_card(info, {}, builtin_maze(info.mazes.front()), "Built in",
                                      "The mode's own mazes, in order."));
    }
    for (const std::string& name : offer.names) cards.push_back(named_card(offer, name));
    if (offer.names.size() > 1) {
        std::vector<std::string> all = offer.names;
        all.resize(std::min(all.size(), max_rotation));
        cards.push_back(rotation_card(info, std::move(all), cards.back().maze, "One a level",
                                      "Each level is in the next maze of the list."));
    }
    const auto first_own = std::ssize(cards);
    for (const SavedMaze& each : saved) {
        if (each.maze) cards.push_back(own_card(offer, each));
    }
    std::stable_partition(cards.begin() + first_own, cards.end(),
                          [](const MazeCard& card) { return card.can_be_chosen; });
    return cards;
}

}  // namespace pacman::client
