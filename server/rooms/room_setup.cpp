#include "server/rooms/room_setup.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/modes/custom_rules.hpp"

namespace pacman::server {

RoomSetup::RoomSetup(ServerContext& context)
    : context_(context),
      settings_{context.options.rules},
      mode_(find_mode(settings_.rules.mode)),
      mazes_(context, *mode_),
      inbox_(context) {
    follow_mazes(true);
}

Game RoomSetup::game() const {
    return {mode_, settings_.rules, mazes_.rotation(), mazes_.table()};
}

bool RoomSetup::repeats(const Game& game) const {
    return game.rules == settings_.rules && mazes_.are_those_of(game);
}

int RoomSetup::high_score() const {
    if (context_.store == nullptr) return high_score_;
    const std::string rules = custom_rules(*mode_, settings_.rules, {.maze_table = mazes_.table()});
    return std::max(high_score_, context_.store->high_score(settings_.rules.mode, rules));
}

void RoomSetup::note_score(const Game& game, int score) {
    if (game.rules != settings_.rules || game.maze_table != mazes_.table()) return;
    high_score_ = std::max(high_score_, score);
}

bool RoomSetup::differs_only_in_mazes(const RoomSettings& settings) const {
    return settings.rules == settings_.rules && settings.locked == settings_.locked;
}

bool RoomSetup::configure(const Mode& mode, RoomSettings settings) {
    // An upload that is still on its way is the earlier choice.
    if (differs_only_in_mazes(settings)) inbox_.cancel();
    settings.rules.bots = std::min(settings.rules.bots, mode.info().max_bots);
    if (settings.rules != settings_.rules) high_score_ = 0;
    mode_ = &mode;
    const std::vector<std::string> wanted = std::exchange(settings.mazes, mazes_.names());
    settings_ = std::move(settings);
    return follow_mazes(mazes_.configure(mode, wanted));
}

bool RoomSetup::accept(const Client& sender, const MazeUpload& upload) {
    if (!upload.maze) {
        context_.refuse(sender, upload.refusal);
        return false;
    }
    if (const std::optional<std::string> reason = mode_->why_unsuitable(*upload.maze)) {
        context_.refuse(sender,
                        fmt::format("The maze does not suit {}: {}.", mode().title, *reason));
        return false;
    }
    mazes_.choose(upload.maze);
    return follow_mazes(true);
}

bool RoomSetup::follow_mazes(bool have_changed) {
    if (!have_changed) return false;
    settings_.mazes = mazes_.names();
    if (std::exchange(high_score_mazes_, mazes_.table()) != mazes_.table()) high_score_ = 0;
    return true;
}

}  // namespace pacman::server
