#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/messages/notice.hpp"
#include "protocol/transport/keys.hpp"

namespace pacman::server {

/// A match's result, as it is stored and logged.
struct MatchRecord {
    struct Entry {
        Placing placing;
        std::optional<PublicKey> key;  ///< Nothing for the computer or a bot.
    };

    std::string room;
    std::string mode;
    std::string rules;  ///< From custom_rules(): empty for the standard game.
    std::string maze;   ///< The first of the rotation.
    Ticks length{};
    Outcome outcome = Outcome::Undecided;  ///< Stays so if everyone left or the server stopped.
    int level = 1;
    /// Best first, then the people who left before the end.
    std::vector<Entry> entries;
    std::size_t seated = 0;  ///< How many of the entries were there at the end.
    /// Anyone may read the high scores, so a private room's players are left out of them.
    bool is_private = false;
};

/// As the database, the log and `replay info` write it.
constexpr std::string_view word_for(Outcome outcome) {
    switch (outcome) {
        case Outcome::Lost: return "lost";
        case Outcome::Won: return "won";
        case Outcome::Undecided: break;
    }
    return "undecided";
}

}  // namespace pacman::server
