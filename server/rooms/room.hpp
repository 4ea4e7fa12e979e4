#pragma once

#include <optional>
#include <set>
#include <string>

#include "server/rooms/countdown.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/occupant.hpp"
#include "server/rooms/services.hpp"

namespace pacman::server {

/// A group of people and the matches they play, one after another: lobby, play, results.
/// room.cpp has its life cycle, room_requests.cpp what its people can ask of it, and
/// room_notices.cpp what it tells them.
class Room {
public:
    Room(Services& services, std::string name, Time first_update);
    /// Stores the scores of a match that was still on.
    ~Room();
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    /// Why they cannot come in, if they cannot.
    [[nodiscard]] std::optional<std::string> objection(const Player& player,
                                                       std::optional<Role> role) const;
    [[nodiscard]] std::optional<SeatId> free_seat(std::optional<Role> role) const;
    void enter(Player& player, std::optional<Role> role, bool ready, Time now);
    void leave(Player& player);
    /// Gives the place of `gone`, with its name, seat and score, to the same person's new client.
    /// False, with nothing changed, if it is not the role that they now ask for.
    bool pass_place(Player& gone, Player& heir, const request::Join& request, Time now);
    /// Their connection has gone, or they are back on a new one.
    void connection_changed(Player& player, Time now);

    void receive(Player& from, const InputPacket& packet, Time now);
    void handle(Player& from, const request::TakeSeat& request, Time now);
    void handle(Player& from, const request::SetReady& request, Time now);
    void handle(Player& from, const request::SetPause& request, Time now);
    void handle(Player& from, const request::Say& request, Time now);
    void handle(Player& from, const request::Configure& request, Time now);
    void handle(Player& from, const request::SetHandicap& request, Time now);
    void handle(Player& from, const request::Remove& request, Time now);
    void handle(Player& from, const request::Abandon& request, Time now);

    /// Runs the ticks that are due.
    void update(Time now);
    [[nodiscard]] Time next_update() const { return next_update_; }

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] RoomPhase phase() const { return phase_; }
    [[nodiscard]] const Occupants& occupants() const { return occupants_; }
    /// Null in the lobby.
    [[nodiscard]] const Match* match() const { return match_ ? &*match_ : nullptr; }
    [[nodiscard]] RoomSummary summary() const;

private:
    /// A finished match whose result is on its way to the disk.
    struct Saving {
        notice::MatchResult result;
        Receipt receipt;
        Time deadline;
    };

    /// The mode whose seats people are in.
    [[nodiscard]] const Mode& seating_mode() const;
    [[nodiscard]] bool is_held(SeatId seat) const;
    [[nodiscard]] Occupant& occupant_of(const Player& player);
    [[nodiscard]] Occupant* find_occupant(PlayerId id);
    [[nodiscard]] bool check_owner(const Player& player) const;
    void choose_owner();
    void reseat();
    void catch_up(Occupant& occupant, Time now);

    void run_tick(Time now);
    void begin_match(Time now);
    void save_unfinished_match();
    void save_result(Time now);
    void announce_result(Time now);

    [[nodiscard]] notice::MazeMenu maze_menu() const;
    void tell_all(const Notice& notice) const;
    [[nodiscard]] notice::RoomState state(Time now) const;
    void send_state(Time now);
    void send_changes(Time now);
    void explain_bench(const Player& player) const;
    void send_pings(Time now);

    Services& services_;
    std::string name_;
    RoomSettings settings_;
    const Mode* mode_;
    RoomPhase phase_ = RoomPhase::Lobby;
    Occupants occupants_;
    PlayerId owner_{};
    std::set<PublicKey> removed_;
    Countdown countdown_;
    std::optional<Match> match_;
    Epoch epoch_;
    std::optional<Saving> saving_;
    std::optional<notice::MatchResult> result_;
    int high_score_ = 0;
    bool state_changed_ = false;
    TokenBucket changes_;
    Time next_update_;
    Time next_pings_;
};

}  // namespace pacman::server
