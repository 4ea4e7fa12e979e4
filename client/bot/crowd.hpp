#pragma once

#include <csignal>
#include <deque>
#include <optional>
#include <string>

#include "client/bot/bot_player.hpp"
#include "client/bot/terminal.hpp"
#include "client/netcode/udp_link.hpp"

namespace pacman::client {

struct CrowdOptions {
    SessionOptions session;  ///< Its name and room are numbered for each player and room.
    Skill skill = Skill::Normal;
    int rooms = 1;
    int players = 1;  ///< In each room.
    std::optional<LinkProfile> simulated_link;
    std::optional<Duration> length;
    bool accept_new_key = false;
};

/// One bot or thousands, each on a socket of its own, all on one thread.
class Crowd {
public:
    struct Player {
        Player(const CrowdOptions& options, SessionOptions session, SocketGroup& group,
               std::size_t tag, Time now);

        UdpLink link;
        BotPlayer bot;
    };

    /// Throws UserError.
    explicit Crowd(CrowdOptions options);
    /// Says goodbye.
    ~Crowd();

    /// Plays until the time is up, every session has ended or `stop` is set. The terminal, if
    /// there is one, shows the first player's view.
    void run(Terminal* terminal, const volatile std::sig_atomic_t& stop);

    [[nodiscard]] const std::deque<Player>& players() const { return players_; }
    [[nodiscard]] Time started() const { return started_; }

private:
    /// Once all have been admitted.
    [[nodiscard]] int size() const { return options_.rooms * options_.players; }
    [[nodiscard]] SessionOptions options_of(int number) const;
    void admit_more(Time now);
    void wait_until(Time deadline);
    /// False once the player's session cannot go on.
    bool run_frame(Player& player, Terminal* terminal) const;

    CrowdOptions options_;
    SocketGroup group_;
    std::deque<Player> players_;
    Time started_;
};

}  // namespace pacman::client
