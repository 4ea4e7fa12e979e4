#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "client/bot/figures.hpp"
#include "client/netcode/session.hpp"
#include "common/bots/bot.hpp"

namespace pacman::client {

/// A Session with a Bot at the keys. If it joins ready, it is ready again after each match.
class BotPlayer {
public:
    BotPlayer(SessionOptions options, Skill skill, Link& link, Entropy& entropy, Time now);

    /// One frame: polls, plays and builds the scene, which is null outside a match.
    const Scene* frame(Time now);

    /// Steers in the Bot's place.
    void take_controls(Controls controls) { controls_ = std::move(controls); }

    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Figures& figures() const { return figures_.figures(); }

private:
    [[nodiscard]] SessionOptions observed(SessionOptions options);
    void get_ready();
    Input decide(const World& world, ActorIndex self);

    Skill skill_;
    Entropy& entropy_;
    FigureKeeper figures_;
    Session session_;
    Controls controls_;
    std::unique_ptr<Bot> bot_;
    std::uint64_t bot_match_ = 0;
    bool asked_to_be_ready_ = false;
};

}  // namespace pacman::client
