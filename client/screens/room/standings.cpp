#include "client/screens/room/standings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "common/base/words.hpp"
#include "common/modes/mode.hpp"

namespace pacman::client {
namespace {

constexpr int podium_places = 3;

/// "Ann wins", "Ann and Bob win".
std::string winners_line(const notice::MatchResult& result) {
    std::vector<std::string> people;
    std::vector<std::string> computers;
    bool all_ghosts = true;
    for (const Placing& placing : result.placings) {
        if (!placing.won) continue;
        (placing.person ? people : computers).push_back(placing.name);
        all_ghosts = all_ghosts && is_ghost_seat(placing.seat);
    }
    if (people.empty() && computers.size() > 1 && all_ghosts) return "The ghosts (bots) win";
    const std::vector<std::string>& winners = people.empty() ? computers : people;
    if (winners.empty()) return "Game over";
    return fmt::format("{} {}", listed_names(winners), winners.size() == 1 ? "wins" : "win");
}

bool is_won_by_rounds(std::string_view mode_name) {
    const Mode* mode = find_mode(mode_name);
    return mode != nullptr && mode->info().target_unit == "rounds";
}

}  // namespace

Standings::Standings(const notice::MatchResult& result, const Scene* last)
    : counts_rounds_(is_won_by_rounds(result.mode)) {
    for (const Placing& placing : result.placings) {
        const bool is_arcade = !placing.person && last != nullptr &&
                               last->world.seats[placing.seat].driver == Driver::Arcade;
        if (!is_arcade) placings_.push_back(placing);
    }
    headline_ = has_rivals() || winner() != nullptr ? winners_line(result) : "Game over";
}

const Placing* Standings::winner() const {
    const auto found = std::ranges::find(placings_, true, &Placing::won);
    return found != placings_.end() ? &*found : nullptr;
}

std::vector<PodiumStep> Standings::podium() const {
    std::vector<PodiumStep> steps;
    int place = 0;
    for (const Placing& placing : placings_) {
        ++place;
        std::string achievement =
            counts_rounds_ ? counted(placing.standing, "round") : counted(placing.score, "point");
        if (!steps.empty() && steps.back().achievement == achievement &&
            steps.back().placings.front().won == placing.won) {
            steps.back().placings.push_back(placing);
        } else if (place <= podium_places) {
            steps.push_back({place, {placing}, std::move(achievement)});
        } else {
            break;
        }
    }
    return steps;
}

}  // namespace pacman::client
