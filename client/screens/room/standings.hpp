#pragma once

#include <string>
#include <vector>

#include "client/netcode/scene.hpp"
#include "protocol/messages/notice.hpp"

namespace pacman::client {

/// Those who share a place.
struct PodiumStep {
    int place = 1;  ///< After two in first place, the next is third.
    std::vector<Placing> placings;
    std::string achievement;  ///< "1200 points", or "2 rounds".
};

/// A match's result, as a player's page and a party screen show it.
class Standings {
public:
    /// `last` is the match's last scene, or null for someone who arrived after it.
    Standings(const notice::MatchResult& result, const Scene* last);

    /// All but the arcade's own ghosts, best first.
    [[nodiscard]] const std::vector<Placing>& placings() const { return placings_; }
    [[nodiscard]] bool has_rivals() const { return placings_.size() > 1; }
    /// Null if only the arcade's ghosts won, or nobody did.
    [[nodiscard]] const Placing* winner() const;
    /// Who won, or "Game over".
    [[nodiscard]] const std::string& headline() const { return headline_; }
    /// Everyone in first, second or third place, best first.
    [[nodiscard]] std::vector<PodiumStep> podium() const;

private:
    std::vector<Placing> placings_;
    std::string headline_;
    bool counts_rounds_;
};

}  // namespace pacman::client
