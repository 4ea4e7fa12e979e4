#include "protocol/messages/match_game.hpp"

#include <fmt/format.h>

#include "common/base/error.hpp"
#include "common/modes/mode.hpp"
#include "protocol/transport/connection.hpp"

namespace pacman {

Game game_of(const notice::MatchStart& start) {
    Game game{find_mode(start.rules.mode), start.rules, {}, start.maze_table};
    if (game.mode == nullptr || start.revision > game.mode->info().revision) {
        throw UserError{std::string{describe(CloseReason::ClientTooOld)}};
    }
    if (start.revision < game.mode->info().revision) {
        throw UserError{std::string{describe(CloseReason::ServerTooOld)}};
    }
    for (const Layout& layout : start.mazes) {
        std::optional<std::string> fault;
        try {
            game.mazes.push_back(std::make_shared<const Maze>(layout));
            fault = game.mode->why_unsuitable(*game.mazes.back());
        } catch (const UserError& error) {
            fault = error.what();
        }
        if (fault)
            throw UserError{
                fmt::format("The server sent a maze that cannot be played: {}.", *fault)};
    }
    return game;
}

}  // namespace pacman
