#pragma once

#include <optional>
#include <vector>

#include "client/netcode/local_seats.hpp"
#include "common/game/game.hpp"
#include "protocol/messages/notice.hpp"

namespace pacman::client {

inline constexpr std::chrono::seconds team_mark_lifetime{3};

struct ShownMark {
    SeatId seat{};
    TeamMarkKind kind = TeamMarkKind::HeIsHere;
    Tile tile;
    Direction way = Direction::Left;
    Duration age{};
};

/// The latest mark of each seat.
class TeamMarks {
public:
    void add(const notice::TeamMark& mark, Time now) { latest_[mark.seat] = {mark.mark, now}; }
    [[nodiscard]] std::vector<ShownMark> shown(Time now) const;

private:
    struct Received {
        request::PlaceMark mark;
        Time at;
    };
    PerSeat<std::optional<Received>> latest_;
};

/// Whether a person drives the seat, and another is on its team.
[[nodiscard]] bool has_teammate(const Game& game, const World& world, SeatId seat);

/// Whether the seat is under fog, but shares its screen with one that is not. Its marks would give
/// Pac-Man away.
[[nodiscard]] bool sees_through_fog(const Game& game, const World& world, SeatId seat,
                                    const LocalSeats& screen);

/// A mark made from nothing but `seen`, the sender's own view, in which the seat must have an
/// actor. With no tile, HeIsHere goes on the nearest enemy in sight, or else on Pac-Man's freshest
/// footprint; failing those, and for GoThisWay, it goes on the sender.
[[nodiscard]] request::PlaceMark make_mark(const World& seen, SeatId seat, TeamMarkKind kind,
                                           std::optional<Tile> tile);

}  // namespace pacman::client
